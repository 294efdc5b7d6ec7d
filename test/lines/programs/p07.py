from collections import Counter


def to_set(matrix):
    alive = set()
    for y, row in enumerate(matrix):
        for x, v in enumerate(row):
            if v:
                alive.add((x, y))
    return alive


def around(x, y):
    return {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} - {(x, y)}


def evolve(matrix):
    height = len(matrix)
    width = len(matrix)
    alive = to_set(matrix)
    hits = Counter(p for x, y in alive for p in around(x, y))
    born = {p for p in hits if hits[p] == 3}
    kept = {p for p in alive if hits[p] == 2}
    answer = []
    for y in range(height):
        answer.append([1 if (x, y) in born | kept else 0 for x in range(width)])
    return answer
