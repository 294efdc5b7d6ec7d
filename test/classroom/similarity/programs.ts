/** Right programs for the small class's course. `DISGUISED` is a copy of `ORIGINAL`. */
export const ORIGINAL = `import sys

def neighbours(grid, row, column):
    total = 0
    for r in range(row - 1, row + 2):
        for c in range(column - 1, column + 2):
            if r >= 0 and c >= 0 and r < len(grid) and c < len(grid):
                total += grid[r][c]
    return total - grid[row][column]

def step(grid):
    after = [row[:] for row in grid]
    for r in range(len(grid)):
        for c in range(len(grid)):
            count = neighbours(grid, r, c)
            if count == 3:
                after[r][c] = 1
            else:
                after[r][c] = int(count == 2 and grid[r][c] == 1)
    return after

def main():
    numbers = [int(word) for word in open(sys.argv[1]).read().split()]
    grid = [[0] * numbers[1] for _ in range(numbers[1])]
    for r, c in zip(numbers[2::2], numbers[3::2]):
        grid[r][c] = 1
    for generation in range(int(sys.argv[2]) + 1):
        print(f"generation {generation}:")
        for row in grid:
            print(" ".join(".@"[cell] for cell in row))
        grid = step(grid)

main()
`;

export const DISGUISED = `"""All my own work. </code><script>alert(1)</script>"""
import sys
def run():
  data = [int(w) for w in open(sys.argv[1]).read().split()]  # read
  b = [[0] * data[1]
       for i in range(data[1])]
  for y, x in zip(data[2::2], data[3::2]): b[y][x] = 1
  t = 0
  while int(sys.argv[2]) + 1 > t:
    print('generation %d:' % t)
    for line in b:
      print(' '.join('.@'[v] for v in line))
    b = advance(b)
    t += 1
def advance(b: list) -> list:
  """One tick."""
  new = [line[:] for line in b]
  for y in range(0, len(b)):
    for x in range(0, len(b)):
      n = around(b, y, x)
      if n != 3:
        new[y][x] = int(1 == b[y][x] and n == 2)
      else:
        new[y][x] = 1
  return new
def around(b, y, x):
  s = 0
  for i in range(y - 1, y + 2):
    for j in range(x - 1, x + 2):
      if (0 <= i) and (0 <= j) and (len(b) > i) and (len(b) > j):
        s = s + b[i][j]
  return s - b[y][x]
run()
`;

export const STARTER = `import sys

def step(cells, size):
    # TODO: work out the next generation
    return cells

with open(sys.argv[1]) as file:
    kind, size = map(int, file.readline().split())
    cells = {tuple(map(int, line.split())) for line in file if line.strip()}
if size < 1 or any(min(cell) < 0 or max(cell) >= size for cell in cells):
    sys.exit("The board file is wrong: " + sys.argv[1])
for turn in range(int(sys.argv[2]) + 1):
    rows = [["@" if (y, x) in cells else "." for x in range(size)] for y in range(size)]
    sys.stdout.write("generation " + str(turn) + ":\\n" + "\\n".join(map(" ".join, rows)) + "\\n")
    cells = step(cells, size)
`;

const completed = (body: string) => STARTER.replace('    return cells\n', body);

export const FROM_STARTER = [
  completed(`    near = lambda y, x: sum((y + i, x + j) in cells for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)
    return {(y, x) for y in range(size) for x in range(size) if near(y, x) == 3 or near(y, x) == 2 and (y, x) in cells}
`),
  completed(`    seen = {}
    for y, x in cells:
        for k in range(9):
            place = (y + k // 3 - 1, x + k % 3 - 1)
            seen[place] = seen.get(place, 0) + 1
    return {p for p, n in seen.items() if 0 <= min(p) <= max(p) < size and (n == 3 or n == 4 and p in cells)}
`),
];
