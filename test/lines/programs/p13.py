def neighbours_of(x, y, field):
    found = []
    for nx in range(max(0, x - 1), min(len(field), x + 2)):
        for ny in range(max(0, y - 1), min(len(field[0]), y + 2)):
            if nx != x or ny != y:
                found.append(field[nx][ny])
    return found


def evolve(field):
    to_kill = []
    to_revive = []
    for x in range(1, len(field) - 1):
        for y in range(1, len(field[0]) - 1):
            ones = neighbours_of(x, y, field).count(1)
            if field[x][y] == 1 and ones not in [2, 3]:
                to_kill.append((x, y))
            if field[x][y] == 0 and ones == 3:
                to_revive.append((x, y))

    for x, y in to_kill:
        field[x][y] = 0
    for x, y in to_revive:
        field[x][y] = 1
    return field
