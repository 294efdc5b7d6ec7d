import copy


def get(board, a, b):
    """value of a cell, 0 if it is off the board"""
    if a < 0 or b < 0:
        return 0
    try:
        return board[a][b]
    except IndexError:
        return 0


def evolve(board):
    future = copy.copy(board)
    for a in range(len(board)):
        for b in range(len(board[a])):
            friends = -board[a][b]
            for da in [-1, 0, 1]:
                for db in [-1, 0, 1]:
                    friends = friends + get(board, a + da, b + db)
            if friends < 2 or friends > 3:
                future[a][b] = 0
            if friends == 3:
                future[a][b] = 1
    return future
