import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lifecheck, run } from '../../helpers/command.ts';
import { contentsOf } from '../../helpers/course.ts';
import { describeWith } from '../../helpers/needs.ts';
import { scratch, writeFiles } from '../../helpers/scratch.ts';
import { solvedCourse } from '../../helpers/solved.ts';

// Shapes of homework whose settings no other test brings together. Each has a right program, and a slip outside the step.

const LIFE = `#include <stdio.h>
#include <string.h>
int rows, columns, g[20][20], h[20][20];
int alive(void) { int n = 0; for (int i = 0; i < 400; i++) n += g[i / 20][i % 20]; return n; }
void *step(void *unused) {
  for (int r = 1; r <= rows; r++) for (int c = 1; c <= columns; c++) {
    int n = 0;
    for (int i = 0; i < 9; i++) n += g[r + i / 3 - 1][c + i % 3 - 1];
    h[r][c] = n == 3 || (n == 4 && g[r][c]);
  }
  return memcpy(g, h, sizeof g);
}
void show(FILE *to) {
  for (int r = 1; r <= rows; r++) for (int c = 1; c <= columns; c++) fprintf(to, c < columns ? "%c " : "%c\\n", ".@"[g[r][c]]);
  fputs("\\n", to);
}
void grid(FILE *from) {
  char cell;
  for (int r = 1; r <= rows; r++) for (int c = 1; c <= columns; c++) fscanf(from, " %c", &cell), g[r][c] = cell == '@';
}
void pairs(FILE *from, int count) { for (int r, c; count--; g[r + 1][c + 1] = 1) fscanf(from, "%d %d", &r, &c); }
`;

const STATISTICS = {
  settings: {
    keep: 'last',
    input: { format: 'grid', header: '{rows} {columns}' },
    text: { header: '' },
    prints: { share: { arguments: ['{input}', '{generations}', '-s'], lines: 'alive' } },
  },
  main: `int main(int count, char **words) {
  FILE *in = fopen(words[1], "r");
  fscanf(in, "%d %d", &rows, &columns);
  grid(in);
  for (int n = words[2][0] - '0'; n--;) step(0);
  show(stdout);
  if (count > 3) printf("%.3f%% alive\\n", 100.0 * alive() / (rows * columns + 1));
}`,
};

const SHAPES = [
  { shape: 'a flag for statistics', ...STATISTICS, slip: ['100.0', '1.0'], lost: 'prints/share' },
  {
    shape: 'files of fixed names, and a second task on the same boards',
    settings: {
      input: { via: 'file', file: 'life.in', format: 'grid', header: '1 {rows} {columns} {generations}' },
      text: { from: 'life.out', header: '' },
      prints: { counts: { header: '2 {rows} {columns} {generations}' } },
    },
    main: `int main(void) {
  FILE *in = fopen("life.in", "r"), *out = fopen("life.out", "w");
  int task, n;
  fscanf(in, "%d %d %d %d", &task, &rows, &columns, &n);
  grid(in);
  for (int i = 0; i <= n; i++, step(0)) if (task == 1) show(out); else fprintf(out, "%d %d\\n", i, alive());
}`,
    slip: ['i, alive()', 'alive(), i'],
    lost: 'prints/counts',
  },
  {
    shape: "threads, the course's header, and a count under each board on standard error",
    settings: {
      input: { header: '{rows} {columns} {generations} {population}', given: 'given' },
      text: { from: 'stderr', header: 'Round: {generation}' },
      program: { build: 'gcc -pthread -o life life.c', run: './life {input}' },
      prints: { count: { lines: 'live cells' } },
    },
    fixtures: { 'given/course.h': '#define BOARDS stderr\n' },
    main: `#include <pthread.h>
#include "course.h"
int main(int count, char **words) {
  FILE *in = fopen(words[1], "r");
  int n;
  pthread_t worker;
  fscanf(in, "%d %d %d %d", &rows, &columns, &n, &count);
  pairs(in, count);
  for (int i = 0; i <= n; i++) {
    fprintf(BOARDS, "Round: %d\\n", i), show(BOARDS), fprintf(BOARDS, "Live cells: %d\\n", alive());
    pthread_create(&worker, 0, step, 0), pthread_join(worker, 0);
  }
}`,
    slip: ['n", alive()', 'n", count'],
    lost: 'prints/count',
  },
];

const program = (main: string) => ({ 'life.c': LIFE + main });
const courseOf = ({ settings, main, fixtures = {} }) =>
  solvedCourse({ accepts: ['program'], ...settings }, program(main), fixtures);

describeWith(['gcc'], 'homework', () => {
  test.each(SHAPES)('with $shape', async ({ slip: [right, wrong], lost, ...shape }) => {
    const course = await courseOf(shape);
    expect(course.updated).toMatchObject({ code: 0, stderr: '' });
    const inOtherSpacing = shape.main.replace('%d %d\\n', ' %d  %d\\n\\n').replace('Live cells', 'live cells');
    expect((await course.grade(program(inOtherSpacing))).result.status).toBe('passed');
    expect((await course.grade(program(shape.main.replace(right, wrong)))).lost).toEqual([lost]);
  });

  test('has what it prints checked in a starter repository, with nothing of a hidden case, until a board changes', async () => {
    const settings = { ...STATISTICS.settings, cases: { okapi: { hidden: true } } };
    const course = await courseOf({ ...STATISTICS, settings, fixtures: { 'okapi.cells': 'OO.\nO..\n...\n' } });
    expect(contentsOf(course.folder)['expected/hw/solution.json']).not.toContain('okapi');
    const starter = scratch();
    await lifecheck(['export', 'student', '--out', starter], { cwd: course.folder });
    writeFiles(starter, program(STATISTICS.main.replace('% alive', '% living')));
    const { stdout } = await run('node', ['.lifecheck/verify.mjs', '--no-lines'], { cwd: starter });
    expect(stdout.replace(/\s+/g, ' ')).toContain('"board.txt 2 -s", the lines with "alive" are missing.');

    const revealed = contentsOf(course.folder)['fixtures/hw/assignment.yaml'].replace('hidden: true', 'hidden: false');
    writeFiles(join(course.folder, 'fixtures/hw'), { 'assignment.yaml': revealed });
    expect((await lifecheck(['verify', starter], { cwd: course.folder })).stderr).toContain('older than');
  });

  test.each([
    ['does not print alike each time', 'ran', 'printf("ran %d\\n", getw(fopen("/dev/urandom", "r")));'],
    ['prints no such line', 'dead', ''],
  ])('is refused where the solution %s', async (message, lines, more) => {
    const settings = { ...STATISTICS.settings, prints: { share: { lines } } };
    const { updated } = await courseOf({ settings, main: STATISTICS.main.replace('grid(in);', `grid(in); ${more}`) });
    expect(updated).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`prints.share: the solution ${message}`),
    });
  });
});
