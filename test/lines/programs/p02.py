def evolve(state):
    h = len(state)
    w = len(state[0])
    nxt = []
    for y in range(h):
        line = []
        for x in range(w):
            k = 0
            if y - 1 >= 0 and x - 1 >= 0:
                k += state[y - 1][x - 1]
            if y - 1 >= 0:
                k += state[y - 1][x]
            if y - 1 > 0 and x + 1 < w:
                k += state[y - 1][x + 1]
            if x - 1 >= 0:
                k += state[y][x - 1]
            if x + 1 < w:
                k += state[y][x + 1]
            if y + 1 < h and x - 1 >= 0:
                k += state[y + 1][x - 1]
            if y + 1 < h:
                k += state[y + 1][x]
            if y + 1 < h and x + 1 < w:
                k += state[y + 1][x + 1]
            # decide
            if k == 3:
                line.append(1)
            elif k == 2:
                line.append(state[y][x])
            else:
                line.append(0)
        nxt.append(line)
    return nxt
