class Conway:
    offsets = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if (a, b) != (0, 0)]

    def lives(self, alive, count):
        return count in (2, 3) if alive else count == 3


class Fredkin:
    offsets = [(-1, 0), (1, 0), (0, -1), (0, 1)]

    def lives(self, alive, count):
        return count % 2 != 0
