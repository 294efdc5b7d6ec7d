import { expect, it, vi } from 'vitest';
import { faultsIn, troubleIn } from '../../src/languages/c/memory/report.ts';
import { forStudent } from '../../src/result/disclosure.ts';
import { cellOf, stepLoops, WIDE } from '../helpers/c-step.ts';
import { graded, rightStep } from '../helpers/called.ts';
import { describeWith } from '../helpers/needs.ts';

vi.mock('../../src/diagnosis/diagnose.ts', () => import('../helpers/no-diagnosis.ts'));

const called = { accepts: ['function'], function: { name: 'step' }, memory: true };

/** `more` stands at line 4. */
const program = (
  more: string,
) => `#include <stdio.h>\n#include <stdlib.h>\nint grid[9][9], next[9][9], rows, columns, last;
void more(void) { ${more} }
int main(void) { scanf("%d %d %d", &rows, &columns, &last); more();
  for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) scanf("%d", &grid[r][c]);
  for (int at = 0; at <= last; at++) { printf("Generation %d\\n", at);
    ${stepLoops(cellOf('grid'), "next[r][c] = lives; printf(\"%c%c\", grid[r][c] ? '@' : '.', c + 1 < columns ? ' ' : 10)")}
    for (int k = 0; k < 81; k++) grid[k / 9][k % 9] = next[k / 9][k % 9];
    puts(""); } }`;
const run = {
  accepts: ['program'],
  memory: true,
  text: { header: 'Generation {generation}', alive: '@', dead: '.', separator: ' ' },
  input: {
    via: 'stdin',
    format: 'grid',
    header: '{rows} {columns} {generations}',
    alive: '1',
    dead: '0',
    separator: ' ',
  },
};

describeWith(['gcc', 'g++', 'make'], 'the checks of memory', () => {
  it('charge nothing of the driver, whoever frees or drops the grid', async () => {
    const source = `#include <stdlib.h>\nint **step(int **grid, int rows, int columns) {
      int **next = malloc(rows * sizeof *next);
      for (int r = 0; r < rows; r++) next[r] = malloc(columns * sizeof **next);
      ${stepLoops(cellOf('grid'), 'next[r][c] = lives')}
      free(grid[0]); grid[1] = NULL; return next; }`;
    const result = await graded(called, { 'life.c': source });
    expect(result.checks.map(({ id, status }) => `${id} ${status}`).slice(-2)).toEqual([
      'memory/errors passed',
      'memory/leaks passed',
    ]);
  });

  it('find a class without a destructor, though its getter gives the array away', async () => {
    const object = { class: 'Life', construct: '(rows, columns)', place: 'set', step: 'step', read: 'cells' };
    const source = `class Life final { int rows, columns; bool *grid;
      public: Life(int a, int b) : rows(a), columns(b), grid(new bool[a * b]()) {}
      void set(int r, int c) { grid[r * columns + c] = true; } bool *cells() { return grid; }
      void step() { bool old[99]; for (int k = 0; k < rows * columns; k++) old[k] = grid[k];
      ${stepLoops((i, j) => `old[${i} * columns + ${j}]`, 'grid[r * columns + c] = lives')} } };`;
    const result = await graded({ accepts: ['object'], object, memory: true }, { 'life.cpp': source });
    expect(result.lost).toEqual(['memory/leaks']);
    expect(result.check('memory/leaks')?.place).toEqual({ file: 'life.cpp', line: 2 });
  });

  it("reach a Makefile's own compiler, and tell nothing of a hidden case", async () => {
    const files = {
      'src/life.c': program(
        'volatile int seen = grid[1][-1]; if (rows == 3) { void *volatile lost = malloc(24); lost = 0; }',
      ),
      Makefile: 'life: src/life.c\n\t/usr/bin/gcc -O2 -w -c src/life.c\n\t/usr/bin/gcc -s -o life life.o\n',
    };
    const settings = {
      ...run,
      program: { build: 'make', run: './life' },
      cases: { wide: { hidden: true } },
      checks: { 'memory/*': 2 },
    };
    const result = await graded(settings, files, WIDE);
    expect(result.lost).toEqual(['memory/errors', 'memory/leaks']);
    expect([result.score, result.maxScore]).toEqual([3, 7]);
    const [errors, leaks] = forStudent(result, 'everything').checks.slice(-2);
    expect(errors).toMatchObject({
      place: { file: 'src/life.c', line: 4 },
      message: expect.stringContaining('out of bounds'),
    });
    expect(result.check('memory/leaks')?.message).toContain('src/life.c:4 is never freed: 24 bytes');
    expect(JSON.stringify(leaks)).not.toMatch(/life\.c|24/);
  });

  it('pass a clean program, and take a build that cannot have the sanitizer for our fault', async () => {
    const files = { 'life.c': program('free(malloc(8));') };
    expect((await graded(run, files)).score).toBe(4);
    const build = {
      build: 'gcc -w -fsanitize=leak,thread -fno-sanitize=leak -c life.c && gcc -w life.c',
      run: './a.out',
    };
    const result = await graded({ ...run, program: build }, files);
    expect(result.checks.slice(-2).map(({ reason }) => reason)).toEqual(['setup', 'setup']);
  });

  it('are skipped in another language', async () => {
    const result = await graded(called, { 'life.py': `${rightStep.python}step = following\n` });
    expect([result.status, result.check('memory/leaks')?.status]).toEqual(['passed', 'skipped']);
  });
});

it("charges no report in which none of the student's lines has a part", () => {
  const frames = (...places: string[]) => places.map((place, at) => `    #${at} 0x5a${at} in f ${place}\n`).join('');
  const mismatch = (allocatedAt: string) =>
    `==7==ERROR: AddressSanitizer: alloc-dealloc-mismatch (operator new [] vs free)\n${frames('/w/a.cpp:9')}\nallocated by thread T0 here:\n${frames(allocatedAt)}`;
  const leak = `Direct leak of 8 byte(s) in 1 object(s) allocated from:\n${frames('/usr/include/a.cpp:3', '/w/lifecheck-calls.hpp:2')}`;
  expect(faultsIn(leak + mismatch('/w/lifecheck-calls.hpp:2'), ['a.cpp'])).toEqual([]);
  expect(faultsIn(mismatch('/w/a.cpp:4'), ['a.cpp'])).toMatchObject([{ kind: 'errors', place: { line: 9 } }]);
  expect(troubleIn('==7==LeakSanitizer has encountered a fatal error.')).toBeDefined();
});
