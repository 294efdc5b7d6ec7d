def add_border(g):
    width = len(g[0]) + 2
    big = [[0] * width]
    for row in g:
        big.append([0] + list(row) + [0])
    big.append([0] * width)
    return big


def evolve(g):
    m, n = len(g), len(g[0])
    p = add_border(g)
    ans = [[0 for _ in range(n)] for _ in range(m)]
    for i in range(1, m):
        for j in range(1, n + 1):
            above = p[i - 1][j - 1] + p[i - 1][j] + p[i - 1][j + 1]
            beside = p[i][j - 1] + p[i][j + 1]
            below = p[i + 1][j - 1] + p[i + 1][j] + p[i + 1][j + 1]
            live = above + beside + below
            if p[i][j] == 0:
                if live >= 3:
                    ans[i - 1][j - 1] = 1
            else:
                if live == 2 or live == 3:
                    ans[i - 1][j - 1] = 1
    return ans
