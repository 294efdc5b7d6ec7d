import sys


class Life:
    def __init__(self, filename):
        lines = open(filename).read().strip().split("\n")
        first = lines[0].split()
        self.fredkin = first[0] == "1"
        self.n = int(first[1])
        self.age = 0
        self.grid = [[0] * self.n for i in range(self.n)]
        for text in lines[1:]:
            p = text.split()
            self.grid[int(p[0])][int(p[1])] = 1

    def peek(self, i, j):
        if i < 0 or i >= self.n - 1:
            return 0
        if j < 0 or j >= self.n:
            return 0
        return self.grid[i][j]

    def next_value(self, i, j):
        plus = self.peek(i-1, j) + self.peek(i+1, j) + self.peek(i, j-1) + self.peek(i, j+1)
        if self.fredkin:
            return 1 if plus % 2 == 0 else 0
        cross = self.peek(i-1, j-1) + self.peek(i-1, j+1) + self.peek(i+1, j-1) + self.peek(i+1, j+1)
        if plus + cross == 2:
            return self.grid[i][j]
        return 1 if plus + cross == 3 else 0

    def tick(self):
        self.grid = [[self.next_value(i, j) for j in range(self.n)] for i in range(self.n)]
        self.age += 1

    def __str__(self):
        s = "generation " + str(self.age) + ":\n"
        for row in self.grid:
            s += " ".join(["@" if v else "." for v in row]) + "\n"
        return s


if __name__ == "__main__":
    game = Life(sys.argv[1])
    print(game)
    for _ in range(int(sys.argv[2])):
        game.tick()
        print(game)
