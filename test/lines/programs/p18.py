import sys


def load(path):
    with open(path) as f:
        kind, size = map(int, f.readline().split())
        board = [[False] * size for _ in range(size)]
        for line in f:
            if line.strip():
                x, y = map(int, line.split())
                board[y][x] = True
    return kind, board


def step(kind, board):
    size = len(board)
    moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    if kind == 0:
        moves += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    new = [[False] * size for _ in range(size)]
    for r in range(size):
        for c in range(size):
            n = 0
            for a, b in moves:
                if 0 <= r + a < size and 0 <= c + b < size and board[r + a][c + b]:
                    n += 1
            if kind == 0:
                new[r][c] = n == 3 or (n == 2 and board[r][c])
            else:
                new[r][c] = n % 2 == 1
    return new


kind, board = load(sys.argv[1])
for g in range(int(sys.argv[2]) + 1):
    print(f"generation {g}:")
    for row in board:
        print(" ".join("@" if cell else "." for cell in row))
    board = step(kind, board)
