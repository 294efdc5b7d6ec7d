import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verify } from '../helpers/command.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch } from '../helpers/scratch.ts';
import { initFrom, step } from './solutions.ts';

describeWith(['python3'], 'a course from a function', () => {
  test('has its rule and edges, says what was guessed, and fails a student with other edges', async () => {
    const solution = `${step('g[(r+a) % h][(c+b) % w]', '3, 6')}\ndef step_twice(g, log):\n    return step(step(g))\n`;
    const { stdout, settings, text, cwd } = await initFrom({ 'life.py': solution });
    expect(settings).toMatchObject({
      accepts: ['function'],
      function: { name: 'step', result: 'returned' },
      world: { cells: 'B36/S23', edges: 'torus' },
    });
    expect(text.split('\n').length).toBeLessThan(40);
    expect(stdout).toMatch(/The fixtures catch (\d+) of \1 wrong programs/);
    expect(stdout).toContain("If the handout asks for Conway's");
    expect(stdout).toContain('not step_twice');
    const student = scratch({ 'life.py': step(undefined, '3, 6') });
    expect((await verify([student, '--course', join(cwd, 'course')])).code).toBe(1);
  });
});

test('a course from a class names its members, with a ring that never changes', async () => {
  const { settings } = await initFrom({
    'pond.js': `module.exports.Pond = class Pond {
  constructor(width, height) { this.cells = Array.from({ length: height }, () => Array(width).fill(0)); }
  spawn(x, y) { this.cells[y][x] = 1; }
  isAlive(x, y) { return this.cells[y][x]; }
  tick() {
    const old = this.cells;
    this.cells = old.map((row, y) => row.map((cell, x) => {
      if (!y || !x || y === old.length - 1 || x === row.length - 1) return cell;
      const nine = [-1, 0, 1].flatMap((a) => old[y + a].slice(x - 1, x + 2)).filter(Boolean).length;
      return Number(nine === 3 || nine - cell === 3);
    }));
  }
};`,
  });
  expect(settings).toMatchObject({
    object: {
      class: 'Pond',
      construct: '(columns, rows)',
      place: 'spawn(column, row)',
      step: 'tick',
      read: 'isAlive(column, row)',
    },
    world: { cells: 'B3/S23', edges: 'frozen-ring' },
  });
});
