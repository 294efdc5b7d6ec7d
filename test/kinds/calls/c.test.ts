import { expect, it } from 'vitest';
import { cellOf, stepLoops, WIDE } from '../../helpers/c-step.ts';
import { graded } from '../../helpers/called.ts';
import { describeWith } from '../../helpers/needs.ts';
import { solvedCourse } from '../../helpers/solved.ts';

const grade = (files, more = {}, top = {}) =>
  graded({ accepts: ['function'], function: { name: 'step', ...more }, ...top }, files, WIDE);

describeWith(['gcc', 'addr2line'], 'a C function', () => {
  it('may take arrays of variable length and fill a second grid, beside a main that could not be linked', async () => {
    const result = await grade({
      'life.c': `static void step(int rows, int columns, int next[rows][columns], const int now[rows][columns]) {
        ${stepLoops(cellOf('now'), 'next[r][c] = lives')} }
        int main(void) { open_window(); }`,
    });
    expect(result.status).toBe('passed');
  });

  it('may span files, with a typedef that has room to spare and a second grid that is only scratch', async () => {
    const result = await grade({
      'include/life.h':
        '#define MOST 40\ntypedef enum { DEAD, ALIVE } Cell;\ntypedef Cell Grid[MOST][MOST];\nvoid fill(Grid, Grid, int, int);',
      'src/rules.c': `#include "life.h"\nextern int steps;
        void fill(Grid to, Grid from, int rows, int columns) { steps++; ${stepLoops(cellOf('from'), 'to[r][c] = lives')} }`,
      'src/main.c': 'int steps;\nint main(void) { return 0; }',
      'src/step.c': `#include <string.h>\n#include "life.h"
        void step(Grid grid, Grid temp, int width, int height) {
          fill(temp, grid, height, width); memcpy(grid, temp, sizeof(Grid)); memset(temp, 0, sizeof(Grid)); }`,
    });
    expect(result.status).toBe('passed');
  });

  it('may return a flat array of characters, from a board that another function reads from its file', async () => {
    const result = await grade(
      {
        'life.c': `#include <stdio.h>\n#include <stdlib.h>
          char *read(const char *path) { char *all = malloc(99), *at = all; FILE *file = fopen(path, "r");
            while (fscanf(file, " %c", at) == 1) at++;
            return all; }
          char *step(char grid[], int rows, int columns) { char *next = malloc(rows * columns);
            ${stepLoops((i, j) => `(grid[${i} * columns + ${j}] == '#')`, "next[r * columns + c] = lives ? '#' : '-'")}
            free(grid); return next; }`,
      },
      { load: 'read', characters: { alive: '#', dead: '-' } },
      { input: { format: 'grid', alive: '#', dead: '-', header: '' } },
    );
    expect(result.status).toBe('passed');
  });

  it("runs in an online judge's form, with a ring around the board", async () => {
    const result = await grade(
      {
        'life.c': `void step(int** board, int boardSize, int* boardColSize) {
          int rows = boardSize, columns = boardColSize[rows - 1]; bool old[rows][columns];
          for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) old[r][c] = board[r][c];
          ${stepLoops(cellOf('old'), 'if (r && c && r < rows - 1 && c < columns - 1) board[r][c] = lives')} }`,
      },
      { padded: true },
    );
    expect(result.status).toBe('passed');
  });

  it('is told the line and the cause of a crash', async () => {
    const result = await grade({
      'life.c': 'void step(int **grid, int rows, int columns) {\n  grid[0][0] = grid[-1][0];\n}',
    });
    expect(result.check('block/text')).toMatchObject({ reason: 'crashed', place: { file: 'life.c', line: 2 } });
    expect(result.diagnosis?.mistakes.map(({ key }) => key)).toEqual(['crash/bad-index']);
    expect(JSON.stringify(result.checks)).not.toContain('lifecheck-');
  });

  it('fails one case alone by exiting or by never ending', async () => {
    const result = await grade(
      {
        'life.c': `#include <stdlib.h>\nvoid step(int **grid, int **next, int rows, int columns) {
          if (rows == 4) exit(0);
          while (rows == 6) {}
          ${stepLoops(cellOf('grid'), 'next[r][c] = lives')} }`,
      },
      { result: 'returned' },
      { limits: { cpuSeconds: 0.1 }, feedback: 'nothing' },
    );
    expect(result.lost).toEqual(['block/text', 'crowded/text']);
    expect(result.check('block/text')).toMatchObject({ reason: 'crashed', place: { line: 3 } });
    expect(result.check('crowded/text')).toMatchObject({ reason: 'timeout', place: { line: 4 } });
  });

  it.each([
    [
      'a struct',
      'struct world { int size; }; void step(struct world *world, int times) {}',
      'does not know how to call',
    ],
    [
      'a type that the compiler cannot describe',
      'struct world; void step(struct world *world) {}',
      'does not know how',
    ],
    ['unnamed characters', "void step(char **grid, int rows, int columns) { grid[0][0] = '*'; }", '"characters"'],
    ['an odd enum', 'enum cell { ALIVE, DEAD }; void step(enum cell **grid, int rows, int columns) {}', 'enum'],
    ['a size of its own', 'void step(int grid[20][20]) {}', 'a size of its own'],
  ])('is left for a person with %s', async (_, source, words) => {
    const result = await grade({ 'life.c': source });
    expect(new Set(result.checks.map(({ reason }) => reason))).toEqual(new Set(['needs-person']));
    expect(result.checks[0]?.message).toContain(words);
  });

  it('has its other functions compared by what they give, print and change', async () => {
    const right = `#include <stdio.h>
      void step(int **grid, int **next, int rows, int columns) { ${stepLoops(cellOf('grid'), 'next[r][c] = lives')} }
      int at(int **grid, int rows, int columns, int r, int c) { return grid[r][c]; }
      void describe(int **grid, int rows, int columns) { printf("%d by %d", rows, columns); }
      void clear(int **grid, int rows, int columns) { while (rows--) for (int c = 0; c < columns; c++) grid[rows][c] = 0; }`;
    const members = ['at(grid, row, column)', 'describe', 'clear'];
    const course = await solvedCourse(
      { accepts: ['function'], function: { name: 'step' }, members },
      { 'life.c': right },
    );
    const wrong = right.replace('%d by', '%d x').replace('while (rows--)', 'while (--rows)');
    const { lost, check } = await course.grade({ 'life.c': wrong });
    expect(lost).toEqual(['member/describe', 'member/clear']);
    expect(check('member/describe')?.message).toMatch(/prints "\d x \d"/);
  });

  it('does not build, with errors of its own alone', async () => {
    const [check] = (await grade({ 'life.c': 'void step(Grid grid) {\n  grid[0][0] = 1\n}' })).checks;
    expect(check).toMatchObject({ reason: 'build-failed', detail: expect.stringContaining('life.c:1') });
    expect(check?.detail).not.toContain('lifecheck');
  });
});

describeWith(['g++', 'addr2line'], 'C++', () => {
  it("runs an online judge's class, and names the line of an exception", async () => {
    const result = await grade({
      'life.cpp': `class Solution { public: void step(vector<vector<int>>& board) {
        auto old = board; int rows = old.size(), columns = old[0].size();
        if (rows == 4) board.at(rows);
        ${stepLoops(cellOf('old'), 'board[r][c] = lives')} } };`,
    });
    expect(result.lost).toEqual(['block/text']);
    expect(result.check('block/text')).toMatchObject({
      cause: 'std::out_of_range',
      place: { file: 'life.cpp', line: 3 },
    });
  });

  it('checks each member of an object, at any visibility, and misses one that is only declared', async () => {
    const object = {
      ...{ class: 'Life', extends: 'Automaton', otherConstructors: '(size)' },
      ...{ step: 'step', steps: 'run', read: 'getBoard', neighbours: 'neighbors' },
    };
    const files = {
      'Life.h': `#include <vector>\nnamespace hw {
        struct Automaton { virtual void step() = 0; void run(int times) { while (times--) step(); } };
        class Life : public Automaton { using Row = std::vector<bool>; std::vector<Row> cells; void step() override;
        public: Life(const std::vector<Row> &); explicit Life(int size = 3) : cells(size, Row(size)) {}
          const std::vector<Row> &getBoard() const { return cells; } int neighbors(int, int) const; }; }`,
      'Life.cpp': `#include "Life.h"\nhw::Life::Life(const std::vector<Row> &start) : cells(start) {}
        void hw::Life::step() { auto old = cells; int rows = old.size(), columns = old[0].size();
        ${stepLoops(cellOf('old'), 'cells[r][c] = lives')} }`,
    };
    const result = await graded({ accepts: ['object'], object }, files, WIDE);
    expect(result.lost).toEqual(['object/neighbours']);
    expect(result.check('object/neighbours')?.reason).toBe('missing');
    expect(result.checks).toHaveLength(10);
  });
});
