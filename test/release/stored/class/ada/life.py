"""A right program: it prints generations 0 to N of a board.

Usage: python3 life.py BOARD GENERATIONS
"""

import sys

Board = list[list[bool]]

CONWAY = 0
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
BESIDE = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def read_board(path: str) -> tuple[int, Board]:
    with open(path) as file:
        cell_type, size, *pairs = map(int, file.read().split())
    board = [[False] * size for _ in range(size)]
    for row, column in zip(pairs[::2], pairs[1::2]):
        board[row][column] = True
    return cell_type, board


def next_state(board: Board, row: int, column: int, cell_type: int) -> bool:
    size = len(board)
    offsets = AROUND if cell_type == CONWAY else BESIDE
    count = sum(
        board[row + down][column + right]
        for down, right in offsets
        if 0 <= row + down < size and 0 <= column + right < size
    )
    if cell_type == CONWAY:
        return count == 3 or (count == 2 and board[row][column])
    return count % 2 == 1


def step(board: Board, cell_type: int) -> Board:
    size = len(board)
    return [[next_state(board, row, column, cell_type) for column in range(size)] for row in range(size)]


def main() -> None:
    cell_type, board = read_board(sys.argv[1])
    for generation in range(int(sys.argv[2]) + 1):
        if generation > 0:
            board = step(board, cell_type)
            print()
        print(f"generation {generation}:")
        for row in board:
            print(" ".join("@" if alive else "." for alive in row))


if __name__ == "__main__":
    main()
