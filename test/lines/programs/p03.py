def evolve(b):
    R = len(b) - 1
    C = len(b[0]) - 1
    out = [row[:] for row in b]
    for i in range(R + 1):
        for j in range(C + 1):
            # corners
            if i == 0 and j == 0:
                s = b[0][1] + b[1][0] + b[1][1]
            elif i == 0 and j == C:
                s = b[0][C-1] + b[1][C] + b[1][C-1]
            elif i == R and j == 0:
                s = b[R-1][0] + b[R-1][1] + b[R][1]
            elif i == R and j == C:
                s = b[R-1][C] + b[R-1][C-1] + b[R][C-1]
            # sides
            elif i == 0:
                s = b[i][j-1] + b[i][j+1] + b[i+1][j-1] + b[i+1][j] + b[i+1][j+1]
            elif i == R:
                s = b[i][j-1] + b[i][j-1] + b[i-1][j-1] + b[i-1][j] + b[i-1][j+1]
            elif j == 0:
                s = b[i-1][j] + b[i+1][j] + b[i-1][j+1] + b[i][j+1] + b[i+1][j+1]
            elif j == C:
                s = b[i-1][j] + b[i+1][j] + b[i-1][j-1] + b[i][j-1] + b[i+1][j-1]
            # middle
            else:
                s = b[i-1][j-1] + b[i-1][j] + b[i-1][j+1]
                s += b[i][j-1] + b[i][j+1]
                s += b[i+1][j-1] + b[i+1][j] + b[i+1][j+1]

            if b[i][j] == 1:
                if s < 2:
                    out[i][j] = 0
                if s > 4:
                    out[i][j] = 0
            else:
                if s == 3:
                    out[i][j] = 1
    return out
