def create_board(width, height):
    return [[0] * width for _ in range(height)]


def inner_cells(width, height):
    return [[int(0 < r < height - 1 and 0 < c < width - 1) for c in range(width)] for r in range(height)]


def inside(board, value):
    made = create_board(len(board[0]), len(board))
    for r in range(1, len(board) - 1):
        for c in range(1, len(board[0]) - 1):
            made[r][c] = value(r, c)
    return made


def copy(board):
    return inside(board, lambda r, c: board[r][c])


def inner_reverse(board):
    return inside(board, lambda r, c: 1 - board[r][c])


def count_neighbors(row, column, board):
    return sum(board[row + i][column + j] for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)


def print_board(board):
    for line in board:
        print("".join(map(str, line)))


def next_generation(board):
    return inside(board, lambda r, c: int(count_neighbors(r, c, board) | board[r][c] == 3))
