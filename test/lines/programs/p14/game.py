from helpers import num_alive, will_live


def evolve(grid):
    next_gen = [[0] * len(row) for row in grid]
    for row in range(len(grid)):
        for col in range(len(grid)):
            if will_live(grid[row][col], num_alive(grid, row, col)):
                next_gen[row][col] = 1
    return next_gen
