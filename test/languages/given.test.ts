import { describe, expect, test } from 'vitest';
import { graded, rightStep } from '../helpers/called.ts';

describe('given files', () => {
  const given = {
    'kit/fate.h': 'int fate(int cell, int block);\n',
    'kit/fate.c': '#include "fate.h"\nint fate(int cell, int block) { return block == 3 || (cell && block == 4); }\n',
  };
  const code = `#include <fate.h>
#include <stdio.h>
int g[9][9];
int main(int argc, char **argv) {
  int side, r, c;
  FILE *in = fopen(argv[1], "r");
  fscanf(in, "%d %d", &r, &side);
  while (fscanf(in, "%d %d", &r, &c) == 2) g[r + 1][c + 1] = 1;
  puts("generation 1:");
  for (r = 1; r <= side; r++)
    for (c = 1; c <= side; c++) {
      int block = 0;
      for (int k = 0; k < 9; k++) block += g[r - 1 + k / 3][c - 1 + k % 3];
      printf("%c%c", fate(g[r][c], block) ? '@' : '.', c < side ? ' ' : '\\n');
    }
  return 0;
}
`;

  test.each([{}, { build: 'gcc -I. -o life life.c fate.c', run: './life {input}' }])(
    'are there for a C build: %j',
    async (program) => {
      const settings = { accepts: ['program'], generations: 1, keep: 'last', input: { given: 'kit' }, program };
      expect((await graded(settings, { 'work/life.c': code }, given)).status).toBe('passed');
    },
  );

  test("can be imported by a function, and replace the student's own", async () => {
    const settings = { accepts: ['function'], function: { name: 'step' }, input: { given: 'kit' } };
    const files = { 'work/life.py': 'import kit\ndef step(g):\n    return kit.following(g)\n', 'work/kit.py': '' };
    expect((await graded(settings, files, { 'kit/kit.py': rightStep.python })).status).toBe('passed');
  });
});

describe('code from an online judge', () => {
  const settings = { accepts: ['function'], function: { name: 'gameOfLife' } };
  const python = (name: string, copied: string) => ({
    'life.py': `${rightStep.python}
class ${name}:
    def gameOfLife(self, board: List[List[int]]) -> None:
        board[:] = following(${copied})
`,
  });

  test('has the usual names in Python', async () => {
    expect((await graded(settings, python('Solution', 'copy.deepcopy(deepcopy(board))'))).status).toBe('passed');
  });

  test('is told by its class: other code has only the types for its annotations', async () => {
    const { checks } = await graded(settings, python('Life', 'deepcopy(board)'));
    expect(checks[0]?.message).toContain("name 'deepcopy' is not defined");
  });

  test('has the usual imports in Java', async () => {
    const code = `class Solution {${rightStep.java}
  public void gameOfLife(int[][] board) {
    List<int[]> rows = Arrays.asList(following(board));
    rows.toArray(board);
  }
}`;
    expect((await graded(settings, { 'Solution.java': code })).status).toBe('passed');
  });
});
