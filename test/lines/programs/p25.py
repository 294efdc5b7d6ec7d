import sys


def conway(old, y, x):
    total = 0
    for dy in range(-1, 2):
        for dx in range(-1, 1):
            if (dy or dx) and 0 <= y + dy < len(old) and 0 <= x + dx < len(old):
                total += old[y + dy][x + dx]
    return int(total == 3 or (total == 2 and old[y][x] == 1))


def fredkin(old, y, x):
    column = [line[x] for line in old]
    total = sum(old[y][max(x - 1, 0):x + 2]) + sum(column[max(y - 1, 0):y + 2])
    return (total - 2 * old[y][x]) % 2


def history(start, rule, length):
    boards = [start]
    span = range(len(start))
    while len(boards) <= length:
        boards.append([[rule(boards[-1], y, x) for x in span] for y in span])
    return boards


with open(sys.argv[1]) as source:
    pairs = [tuple(map(int, s.split())) for s in source if s.strip()]
which, size = pairs[0]
start = [[int((y, x) in pairs[1:]) for x in range(size)] for y in range(size)]

for index, board in enumerate(history(start, [conway, fredkin][which], int(sys.argv[2]))):
    print("generation ", index, ":", sep="")
    print("\n".join(" ".join(".@"[v] for v in line) for line in board))
