import { describe, expect, test } from 'vitest';
import type { Part } from '../../src/assignment/assignment.ts';
import { gridOf, valueAt } from '../../src/life/grid.ts';
import { BIOGRAPHIES } from '../../src/model/colours.ts';
import { type Edit, inCells, withPart, withSides, withUpdate, withWeights } from '../../src/model/edits.ts';
import { SHAPES } from '../../src/model/family.ts';
import { SIDES } from '../../src/model/model.ts';
import { scratch } from '../helpers/scratch.ts';
import { diagnosisOf, firstPartOf, following, kindsIn, modelWith, type Subject } from './subjects.ts';

const classic = await firstPartOf('classic');
const conrad = await firstPartOf('conrad');
const inPlace = inCells(withUpdate({ sweep: 'rows' }));
const wrong = (part: Part, ...edits: Edit[]): Subject => following(modelWith(part, ...edits), part);
const liveCellsIn = (board = ''): number => board.trim().split('\n').length - 1;

async function ownPart(settings: string, boards: Record<string, string>): Promise<Part> {
  const files = Object.entries({ 'assignment.yaml': settings, ...boards });
  return firstPartOf('life', scratch(Object.fromEntries(files.map(([name, text]) => [`fixtures/life/${name}`, text]))));
}

describe('a mistake is named', () => {
  test('on the blinker, for a board that is updated in place', async () => {
    expect(await diagnosisOf(wrong(classic, inPlace), classic)).toMatchObject({
      verdict: 'explained',
      mistakes: [{ kind: 'update-order', message: 'Your board changes while it is still being read.' }],
      counterexample: {
        board: '0 3\n1 0\n1 1\n1 2\n',
        generations: 1,
        confirmed: true,
        explanation: 'Row 0, column 2 is dead with 2 live neighbours, so it stays dead. Your program shows it alive.',
      },
    });
  });

  test.each<[string, Edit]>([
    ['neighbours/self', inCells(withWeights({ 4: 1 }))],
    [
      'neighbours/Fredkin:eight',
      inCells((cell) => ({ ...cell, weights: SHAPES.eight, birth: [1, 3], survival: [1, 3] }), 1),
    ],
    ['rule/Conway:B3/S234', inCells((cell) => ({ ...cell, survival: [2, 3, 4] }), 0)],
    ['edges/no-diagonals:left', inCells(withSides(['left'], { rim: 'no-diagonals' }))],
    ['update-order/Conway:deaths-first', inCells(withUpdate({ passes: 'deaths-first-once' }), 0)],
    ['update-order/stale-unchanged', inCells(withUpdate({ unwritten: 'unchanged' }))],
    ['generations/numbers-boards-one-too-low', withPart('timing', { header: 'from-minus-one' })],
    ['generations/stops-when-stable', withPart('timing', { stops: 'at-stable' })],
    ['cell-type/always-Conway', (model) => ({ ...model, builds: { 0: 0, 1: 0 } })],
  ])('once, as %s', async (key, edit) => {
    expect((await diagnosisOf(wrong(classic, edit), classic)).mistakes).toMatchObject([{ key }]);
  });

  test('as one idea, where two others together give the same boards', async () => {
    const { mistakes } = await diagnosisOf(wrong(conrad, inCells(withSides(SIDES, { rim: 'cleared' }))), conrad);
    expect(mistakes).toMatchObject([{ message: 'Cells in the outer ring are always dead after a step.' }]);
  });

  test('as a wrong kind of cell, and not as double weights that spell its rule', async () => {
    const edits: Edit[] = [inCells(withWeights(SHAPES.diagonals)), (model) => ({ ...model, builds: { 0: 0, 1: 0 } })];
    expect(kindsIn(await diagnosisOf(wrong(classic, ...edits), classic))).toEqual(['cell-type', 'neighbours']);
  });

  test('as two colours swapped, and not as a story about which cells have them', async () => {
    const negative: Edit = (model) => ({ ...model, colours: model.colours.map((colour) => 0xffffff - colour) });
    const model = modelWith(conrad, negative, withPart('timing', { pace: 'frozen' }));
    const { mistakes } = await diagnosisOf(following(model, conrad, ['pictures']), conrad);
    expect(mistakes.map(({ key }) => key)).toEqual(['generations/never-changes-the-board', 'colours/swapped']);
  });

  test('beside a layout of its own', async () => {
    const subject: Subject = (request) => ({ text: wrong(classic, inPlace)(request).text?.replaceAll('@', '0') });
    expect(kindsIn(await diagnosisOf(subject, classic))).toEqual(['layout', 'update-order']);
  });

  test('beside a 0 that means alive, where no start is shown in its place', async () => {
    const swapped = wrong(classic, withPart('placement', { down: -1, right: -1 }));
    const subject: Subject = (request) => ({ text: swapped(request).text?.replaceAll('@', '0').replaceAll('.', '1') });
    const { mistakes } = await diagnosisOf(subject, classic);
    expect(mistakes).toMatchObject([
      { kind: 'orientation' },
      { message: expect.stringContaining('live cells are printed as "0"') },
    ]);
  });

  test('beside a second array that is never cleared', async () => {
    const slips = [withUpdate({ unwritten: 'dead' }), withWeights({ 4: 1 }), withSides(SIDES, { beyond: 'wrap' })];
    const subject = wrong(conrad, ...slips.map((slip) => inCells(slip)));
    expect(kindsIn(await diagnosisOf(subject, conrad))).toEqual(['edges', 'neighbours', 'update-order']);
  });

  test('behind three steps for each board', async () => {
    const rule = inCells((cell) => ({ ...cell, birth: [1, 3, 7], survival: [2, 3, 4] }));
    const { mistakes } = await diagnosisOf(wrong(conrad, rule, withPart('timing', { pace: 'triple' })), conrad);
    expect(mistakes.map(({ key }) => key)).toEqual(['rule/B137/S234', 'generations/steps-three-times']);
  });

  test('for both kinds of cell, where every board of one dies before it can show', async () => {
    const rule = inCells((cell) => ({ ...cell, birth: [], survival: [4] }), 1);
    const late = inCells(withUpdate({ sweep: 'backwards', leaks: 'deaths', delayed: true }));
    const { mistakes } = await diagnosisOf(wrong(classic, rule, late), classic);
    expect(mistakes.map(({ key }) => key)).toContain('update-order/in-place-later');
  });

  test('for a board whose rows are all one array', async () => {
    const subject: Subject = ({ start: { grid }, keep }) => {
      const lastRow = gridOf(grid, (_, column) => valueAt(grid, grid.rows - 1, column));
      return { boards: keep.map((generation) => ({ generation, grid: generation > 0 ? lastRow : grid })) };
    };
    expect(await diagnosisOf(subject, classic)).toMatchObject({
      mistakes: [{ key: 'update-order/shared-rows' }],
      counterexample: { confirmed: true },
    });
  });

  test('against the accepted reading that the program follows', async () => {
    const part = await ownPart('world: { cells: B36/S23, edges: [dead, torus] }', {
      'a.txt': '0 6x9\n0 0\n0 1\n0 2\n',
    });
    const subject = wrong(part, inPlace, inCells(withSides(SIDES, { beyond: 'wrap' })));
    expect(kindsIn(await diagnosisOf(subject, part))).toEqual(['update-order']);
  });

  test('for a program that takes the board for square', async () => {
    const part = await ownPart('{}', { 'a.txt': '0 5\n2 1\n2 2\n2 3\n', 'b.txt': '0 4x9\n1 5\n1 6\n1 7\n' });
    const subject: Subject = (request) => {
      const { grid } = request.start;
      const square = gridOf({ rows: grid.rows, columns: grid.rows }, (row, column) => valueAt(grid, row, column));
      return wrong(part)({ ...request, start: { ...request.start, grid: square } });
    };
    expect((await diagnosisOf(subject, part)).mistakes).toMatchObject([{ key: 'edges/assumes-square' }]);
  });
});

describe('four-colour pictures of a fixed size', () => {
  const settings = `world: { edges: torus, size: 24 }
picture: { shown: required, colours: { dead: '#000000', died: '#ff0000', born: '#00ff00', alive: '#0000ff' } }`;
  const redStays: Edit = (model) => ({
    ...model,
    colours: BIOGRAPHIES.map(({ alive, past }, place) =>
      !alive && past !== 'unchanged' ? 0xff0000 : model.colours[place],
    ),
  });
  const ahead: Edit = (model) => ({ ...withPart('timing', { pace: 'ahead' })(model), remembers: 'boards-shown' });

  test.each<[string, Edit, number]>([
    ['A cell that dies stays red in the generations that follow.', redStays, 1],
    ['Every board has had one step more than its number says.', ahead, 1],
    ['Nothing is counted across the edges.', inCells(withSides(SIDES, { beyond: 'dead' })), 3],
  ])('%s', async (message, edit, liveCells) => {
    const part = await ownPart(settings, { 'glider.txt': '0 24\n0 1\n1 2\n2 0\n2 1\n2 2\n' });
    const { mistakes, counterexample } = await diagnosisOf(following(modelWith(part, edit), part, ['pictures']), part);
    expect(mistakes).toMatchObject([{ message }]);
    expect(counterexample).toMatchObject({ board: expect.stringMatching(/^0 24\n/), confirmed: true });
    expect(liveCellsIn(counterexample?.board)).toBe(liveCells);
  });
});

describe('saved outputs', () => {
  test('are explained, and the counterexample is said to be untried', async () => {
    const diagnosis = await diagnosisOf(wrong(classic, inPlace), classic, { askable: false });
    expect(diagnosis).toMatchObject({ verdict: 'explained', probes: 0, counterexample: { confirmed: false } });
    expect(diagnosis.message).toContain('Your program could not be run on a new board to confirm this.');
  });

  test.each([
    ['a cell that lives on alone', '0 6\n1 1\n1 2\n2 1\n2 2\n4 4\n', [0, 2, 3]],
    ['two such cells', '0 7\n0 6\n1 1\n1 2\n2 1\n2 2\n4 4\n', [0, 2, 3]],
  ])('prove no mistake by %s, however many generations show it', async (_, board, survival) => {
    const still = await ownPart('generations: 6', { 'a.txt': board });
    const subject = wrong(
      still,
      inCells((stepping) => ({ ...stepping, survival })),
    );
    expect(await diagnosisOf(subject, still, { askable: false })).toMatchObject({
      verdict: 'unexplained',
      mistakes: [],
    });
    expect(kindsIn(await diagnosisOf(subject, still))).toEqual(['rule']);
  });

  test('leave readings open that a program can be asked about', async () => {
    const single = await ownPart('generations: 1', { 'a.txt': '0 4\n1 1\n1 2\n' });
    const ambiguous = wrong(single, withPart('placement', { flipped: 'rows' }));
    expect(await diagnosisOf(ambiguous, single, { askable: false })).toMatchObject({
      mistakes: [{ message: 'Every cell of the start is placed one row too low.' }],
      otherReadings: ['Your board is upside down.'],
    });
    const asked = await diagnosisOf(ambiguous, single);
    expect([asked.mistakes[0]?.message, asked.otherReadings]).toEqual(['Your board is upside down.', undefined]);
  });
});

test('a fault outside the model is unexplained, and shrunk by asking the program', async () => {
  const part = await ownPart('generations: 1', { 'a.txt': '0 7\n0 0\n2 2\n2 3\n2 4\n3 3\n6 5\n' });
  const subject: Subject = (request) => {
    const { grid } = request.start;
    const lost = gridOf(grid, (row, column) => !(row === 2 && column === 2) && valueAt(grid, row, column));
    return wrong(part)({ ...request, start: { ...request.start, grid: lost } });
  };
  expect(await diagnosisOf(subject, part)).toMatchObject({
    verdict: 'unexplained',
    mistakes: [],
    counterexample: { board: '0 3\n2 2\n', confirmed: true },
  });
});

test('a program that hit a limit is not run again', async () => {
  const subject: Subject = (request) =>
    request.name === 'conway_glider'
      ? { failure: { reason: 'timeout', message: 'Slow.' } }
      : wrong(classic, inPlace)(request);
  expect(await diagnosisOf(subject, classic)).toMatchObject({ probes: 0, mistakes: [{ kind: 'update-order' }] });
});

test('a run of thousands of generations is explained', async () => {
  const part = await ownPart('generations: 2000', { 'a.txt': '0 8\n0 1\n1 2\n2 0\n2 1\n2 2\n' });
  const subject = wrong(part, inCells(withSides(SIDES, { beyond: 'wrap' })));
  expect(kindsIn(await diagnosisOf(subject, part))).toEqual(['edges']);
});
