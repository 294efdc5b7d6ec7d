ALIVE = 1
DEAD = 0


def evolve(gen):
    H = len(gen)
    W = len(gen[0])
    following = [[DEAD] * W for i in range(H)]

    for i in range(H):
        up = (i - 1) % H
        down = (i + 1) % H
        for j in range(W):
            left = (j - 1) % W
            right = (j + 1) % H

            t = gen[up][left] + gen[up][j] + gen[up][right]
            t = t + gen[i][left] + gen[i][right]
            t = t + gen[down][left] + gen[down][right]

            if gen[i][j] == ALIVE and 1 < t < 4:
                following[i][j] = ALIVE
            if gen[i][j] == DEAD and t == 3:
                following[i][j] = ALIVE

    return following
