import { expect, test } from 'vitest';
import { audit } from '../../src/diagnosis/audit/audit.ts';
import { type Grid, gridOf, valueAt } from '../../src/life/grid.ts';
import { scratch } from '../helpers/scratch.ts';
import { diagnosisOf, firstPartOf, type Subject } from './subjects.ts';

const BUSY = 'OO.O.O\n.OOO..\nO.OO.O\n.OOOO.\nO..O.O\nOO...O\n';

function partWith(edges: string, board = BUSY) {
  const settings = `accepts: [function]\nfunction: { name: f }\ngenerations: 2\npicture: { shown: off }\nworld: { edges: ${edges} }`;
  return firstPartOf('life', scratch({ 'fixtures/life/assignment.yaml': settings, 'fixtures/life/a.cells': board }));
}

/** What a cell finds when it looks down and to the right by so much. */
type Look = (grid: Grid, row: number, column: number, down: number, right: number) => number;

const at = (grid: Grid, row: number, column: number) =>
  row >= 0 && column >= 0 && row < grid.rows && column < grid.columns ? valueAt(grid, row, column) : 0;
const rightly: Look = (grid, row, column, down, right) => at(grid, row + down, column + right);

function looking(look: Look, births = [3]): Subject {
  const offsets = [0, 1, 2, 3, 5, 6, 7, 8].map((place) => [Math.floor(place / 3) - 1, (place % 3) - 1] as const);
  const next = (grid: Grid) =>
    gridOf(grid, (row, column) => {
      const count = offsets.reduce((sum, [down, right]) => sum + look(grid, row, column, down, right), 0);
      return (at(grid, row, column) ? [2, 3] : births).includes(count);
    });
  return ({ start, generations }) => {
    const boards = [{ generation: 0, grid: start.grid }];
    for (let generation = 1; generation <= generations; generation++)
      boards.push({ generation, grid: next(boards[generation - 1].grid) });
    return { boards };
  };
}

test('a guard that is wrong for one neighbour is named beside a wrong rule', async () => {
  const strict: Look = (grid, row, column, down, right) =>
    row === 1 && down < 0 && right < 0 ? 0 : rightly(grid, row, column, down, right);
  expect(await diagnosisOf(looking(strict, [2, 3]), await partWith('dead'))).toMatchObject({
    verdict: 'explained',
    mistakes: [{ key: 'rule/B23/S23' }, { message: 'In row 1, the upper left neighbour is not counted.' }],
  });
});

test('where no model fits, the rule in the middle and the side that goes wrong are still named', async () => {
  const far: Look = (grid, row, column, down, right) =>
    rightly(grid, row, column, down, column === 0 && right > 0 ? 3 : right);
  expect(await diagnosisOf(looking(far, [3, 4]), await partWith('dead'))).toMatchObject({
    verdict: 'unexplained',
    mistakes: [
      { key: 'rule/B34/S23', reach: 'middle' },
      { kind: 'edges', reach: 'edges', sides: ['left'] },
    ],
  });
});

test('a wrap that comes early is one mistake, and not three of which two cancel', async () => {
  const moved = (line: number, by: number, length: number) =>
    by > 0 && line + 2 >= length ? 0 : (line + by + length) % length;
  const early: Look = (grid, row, column, down, right) =>
    at(grid, moved(row, down, grid.rows), moved(column, right, grid.columns));
  expect((await diagnosisOf(looking(early), await partWith('torus'))).mistakes).toMatchObject([
    { label: 'wraps one line early' },
  ]);
});

test('where either kind of edge is accepted, neither is asserted', async () => {
  const negative: Look = (grid, row, column, down, right) =>
    at(grid, row + down < 0 ? grid.rows - 1 : row + down, column + right < 0 ? grid.columns - 1 : column + right);
  const [mistake] = (await diagnosisOf(looking(negative), await partWith('[dead, torus]'))).mistakes;
  expect(mistake.why).toContain('either is accepted');
  expect(mistake.lookFor).toContain('an index of −1');
});

test.each([
  ['wallSeconds', 'probe-timeout'],
  ['cpuSeconds', undefined],
])('a probe that passes %s leaves cutShort as %s', async (cause, cutShort) => {
  const subject: Subject = (request) =>
    request.name === 'probe'
      ? { failure: { reason: 'timeout', message: 'Slow.', cause } }
      : looking(rightly, [2, 3])(request);
  expect((await diagnosisOf(subject, await partWith('dead'))).cutShort).toBe(cutShort);
});

test('the smallest board of a crash is drawn', async () => {
  const subject: Subject = () => ({ failure: { reason: 'crashed', message: 'IndexError' } });
  expect((await diagnosisOf(subject, await partWith('dead'))).counterexample?.drawing).toMatch(/^[. ]+\n[. ]+\n[. ]+$/);
});

test('an audit finds a wide board too empty to catch a program that takes it for square', async () => {
  const survivorsOn = async (board: string) =>
    audit(await partWith('dead', board)).survivors.flatMap(({ mistakes }) => mistakes.map(({ key }) => key));
  expect(await survivorsOn('OO...\nOO...\n.....\n')).toContain('edges/assumes-square');
  expect(await survivorsOn('...OO\n...OO\n.....\n')).not.toContain('edges/assumes-square');
});

test('a column that is never written is not taken for life beyond the edge, which would overcrowd it', async () => {
  const lopsided: Look = (grid, row, column, down, right) =>
    column === grid.columns - 1
      ? 0
      : valueAt(
          grid,
          (row + down + grid.rows) % grid.rows,
          (column + (down ? right : 1) + grid.columns) % grid.columns,
        );
  const { mistakes } = await diagnosisOf(looking(lopsided), await partWith('torus'));
  expect(mistakes.at(-1)?.message).toBe('Cells in the last column are always dead after a step.');
});
