def spread(counts, r, c):
    for i in (r - 1, r, r + 1):
        for j in (c - 1, c, c + 1):
            if 0 <= i < len(counts) and 0 <= j < len(counts[0]):
                counts[i][j] += 1
    counts[r][c] -= 1


def evolve(seed):
    counts = [[0] * len(line) for line in seed]
    for r, line in enumerate(seed):
        for c, cell in enumerate(line):
            if cell:
                spread(counts, r, c)

    grown = []
    for line, numbers in zip(seed, counts):
        part = []
        for cell, number in zip(line, numbers):
            if number == 3:
                part.append(1)
            elif number == 2 and cell
                part.append(1)
            else:
                part.append(0)
        grown.append(part)
    return grown
