def count_neighbors(grid, r, c):
    total = 0
    for i in range(r - 1, r + 2):
        for j in range(c - 1, c + 2):
            if i == r and j == c:
                continue
            if i < 0 or j < 0:
                continue
            if i >= len(grid) or j >= len(grid[0]):
                continue
            total += grid[i][j]
    return total


def evolve(grid):
    rows = len(grid)
    cols = len(grid[0])
    result = [[0] * rows for _ in range(cols)]
    for r in range(rows):
        for c in range(cols):
            n = count_neighbors(grid, r, c)
            if grid[r][c] == 1 and n in (2, 3):
                result[r][c] = 1
            elif grid[r][c] == 0 and n == 3:
                result[r][c] = 1
    return result
