import sys
from itertools import product


def touching(cell, diagonal):
    r, c = cell
    for dr, dc in product((-1, 0, 1), repeat=2):
        distance = abs(dr) + abs(dc)
        if distance == 1 or (diagonal and distance == 2):
            yield r + dr, c + dc


def advance(living, n, conway):
    survivors = set()
    for cell in product(range(n), repeat=2):
        k = len(living.intersection(touching(cell, conway)))
        if conway:
            if k == 3 or k == 2 and cell in living:
                survivors.add(cell)
        elif k in (1, 3):
            survivors.add(cell)
    return survivors


def main():
    nums = [int(t) for t in open(sys.argv[1]).read().split()]
    conway, n = nums[0] == 0, nums[1]
    living = set(zip(nums[2::2], nums[3::2]))
    for turn in range(int(sys.argv[2]) + 1):
        print("generation %d:" % turn)
        for r in range(n):
            print(*[".@"[(r, c) in living] for c in range(n)])
        advance(living, n, conway)


main()
