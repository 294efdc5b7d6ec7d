def is_valid(grid, row, col):
    row_ok = row >= 0 and row < len(grid)
    col_ok = col > 0 and col < len(grid[0])
    return row_ok and col_ok


def num_alive(grid, row, col):
    num = 0
    for r in [row - 1, row, row + 1]:
        for c in [col - 1, col, col + 1]:
            if is_valid(grid, r, c) and [r, c] != [row, col]:
                num += grid[r][c]
    return num


def will_live(current, num):
    if num == 3:
        return True
    if num == 2:
        return True
    return False
