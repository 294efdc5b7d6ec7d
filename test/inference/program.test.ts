import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeWith } from '../helpers/needs.ts';
import { initFrom, step } from './solutions.ts';

describeWith(['python3'], 'a course from a program', () => {
  test('takes its order of arguments and its layout, and leaves out boards on which it stops early', async () => {
    const { settings, stdout, folder } = await initFrom({
      'life.py': `import sys
${step()}
steps = int(sys.argv[1])
g = [[int(cell == '#') for cell in line.strip()] for line in open(sys.argv[2])]
for t in range(1, steps + 1):
    before, g = g, step(g)
    print(f'=== Round {t} ===')
    for row in g: print(''.join('-#'[cell] for cell in row))
    if g == before: break
`,
    });
    expect(settings).toMatchObject({
      accepts: ['program'],
      program: { arguments: ['{generations}', '{input}'] },
      world: { cells: 'B3/S23', edges: 'dead' },
      keep: [1, 2, 3, 4],
      input: { format: 'grid', alive: '#', dead: '-', separator: '' },
      text: { alive: '#', dead: '-', separator: '', header: '=== Round {generation} ===' },
    });
    expect(settings.generated).toBeUndefined();
    expect(stdout).toMatch(/left out: block, .*all random boards/);
    expect(readdirSync(folder)).toContain('wide.txt');
    expect(readdirSync(folder)).not.toContain('block.txt');
  });

  test('does not take a type of cell for a size', async () => {
    const { settings } = await initFrom({
      'life.py': `import sys
${step(undefined, '(3, 6) if mode else (3,)')}
mode, size, *places = [*map(eval, open(sys.argv[1]).read().split())]
g = [[0] * size for _ in range(size)]
for r, c in zip(places[::2], places[1::2]): g[r][c] = 1
for t in range(int(sys.argv[2])): g = step(g)
for row in g: print(*row)
`,
    });
    expect(settings).toMatchObject({
      input: { format: 'pairs', header: '{type} {size}' },
      world: { cells: { 0: 'B3/S23', 1: 'B36/S23' } },
      keep: 'last',
    });
  });
});

describeWith(['cc'], 'a course from a C program with fixed files', () => {
  test('has its size and its ring, and finds the number of generations among what it reads', async () => {
    const { settings } = await initFrom({
      'life.c': `#include <stdio.h>
#include <string.h>
#define ROWS 8
#define COLS 11
char g[ROWS][COLS], h[ROWS][COLS], ch;
int main(void) {
  FILE *in = fopen("life.in", "r"), *out = fopen("life.out", "w");
  int k;
  if (fscanf(in, "%d", &k) != 1) return 1;
  for (int i = 0; i < ROWS * COLS; i++) {
    if (fscanf(in, " %c", &ch) != 1) return 1;
    g[i / COLS][i % COLS] = ch == 'X';
  }
  while (k--) {
    for (int r = 1; r < ROWS - 1; r++) for (int c = 1; c < COLS - 1; c++) {
      int n = 0;
      for (int i = 0; i < 9; i++) n += g[r + i / 3 - 1][c + i % 3 - 1];
      h[r][c] = n == 3 || n - g[r][c] == 3;
    }
    memcpy(g, h, sizeof h);
    for (int r = 0; r < ROWS; r++, fputc(10, out)) for (int c = 0; c < COLS; c++) fputc(g[r][c] ? 'X' : '+', out);
    fputc(10, out);
  }
  return fclose(out);
}
`,
    });
    expect(settings).toMatchObject({ world: { edges: 'dead-ring', size: '8x11' }, generations: 4 });
    expect(settings.input).toEqual({
      via: 'file',
      file: 'life.in',
      format: 'grid',
      alive: 'X',
      dead: '+',
      separator: '',
      header: '{generations}',
    });
    expect(settings.text.from).toBe('life.out');
  });
});
