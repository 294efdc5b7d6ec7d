import sys
from rules import Conway, Fredkin


def read_world(name):
    with open(name) as handle:
        records = [line.split() for line in handle if line.strip()]
    code, length = records[0]
    if code == 0:
        rule = Conway()
    else:
        rule = Fredkin()
    length = int(length)
    world = {(r, c): False for r in range(length) for c in range(length)}
    for r, c in records[1:]:
        world[int(r), int(c)] = True
    return rule, length, world


def run(name, last):
    rule, length, world = read_world(name)
    for gen in range(last + 1):
        print(f"generation {gen}:")
        for r in range(length):
            print(" ".join("@" if world[r, c] else "." for c in range(length)))
        later = {}
        for (r, c), alive in world.items():
            count = sum(world.get((r + a, c + b), False) for a, b in rule.offsets)
            later[r, c] = rule.lives(alive, count)
        world = later


if __name__ == "__main__":
    run(sys.argv[1], int(sys.argv[2]))
