DIRECTIONS = [
    (-1, -1), (-1, 0), (-1, 1),
    (0, -1), (0, 1),
    (1, 1), (1, 0), (1, 1),
]


def inside(world, row, col):
    return 0 <= row < len(world) and 0 <= col < len(world[row])


def living_around(world, row, col):
    return sum(world[row + dr][col + dc]
               for dr, dc in DIRECTIONS
               if inside(world, row + dr, col + dc))


def fate(cell, around):
    if cell:
        return int(2 <= around <= 3)
    return int(around == 3)


def evolve(world):
    return [[fate(cell, living_around(world, r, c)) for c, cell in enumerate(row)]
            for r, row in enumerate(world)]
