def empty_grid(rows, columns):
    return [[0] * columns for _ in range(rows)]


def next_grid(grid):
    following = [list(line) for line in grid]
    for r, line in enumerate(grid):
        for c, cell in enumerate(line):
            block = sum(sum(near[max(c - 1, 0):c + 2]) for near in grid[max(r - 1, 0):r + 2])
            following[r][c] = int(block == 3 or (block == 4 and cell == 1))
    return following
