class Colony:
    def __init__(self, layout):
        self.layout = layout
        self.height = len(layout)
        self.width = len(layout[0])

    def at(self, y, x):
        return self.layout[y % self.height][x % self.width]

    def company(self, y, x):
        spots = [(y + a, x + b) for a in range(-1, 2) for b in range(-1, 2) if a or b]
        return len([s for s in spots if self.at(*s) == 1])

    def tomorrow(self):
        day = [list(r) for r in self.layout]
        for y in range(self.height):
            for x in range(self.width):
                n = self.company(y, x)
                if n < 2:
                    day[y][x] = 0
                elif n == 3:
                    day[y][x] = 1
                elif n > 3:
                    day[y][x] == 0
        return day


def evolve(layout):
    return Colony(layout).tomorrow()
