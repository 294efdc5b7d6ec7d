import { expect, test } from 'vitest';
import { ConwayCell } from '../../src/life/conway-cell.ts';
import { FredkinCell } from '../../src/life/fredkin-cell.ts';
import { drawnGrid } from '../../src/life/grid.ts';
import { BLACK_ON_WHITE } from '../../src/life/phase.ts';
import type { World } from '../../src/life/world.ts';
import { withPart } from '../../src/model/edits.ts';
import { intendedModel } from '../../src/model/intended.ts';
import { commonExhibit, commonMistakesIn } from '../../src/player/mistake/common.ts';
import { SideBySide } from '../../src/player/mistake/side-by-side.ts';
import { packed } from '../../src/player/packed.ts';

const world: World = {
  cells: new Map([
    [0, ConwayCell],
    [1, FredkinCell],
  ]),
  edges: 'dead',
  order: 'row-first',
};
const right = intendedModel(world);
const board = packed({ grid: drawnGrid('...', '@@@', '...'), cellType: 0 });

test.each([
  [withPart('placement', { swapped: true }), 0, '4 cells differ. Row 0, column 1 should be dead, but is alive.'],
  [withPart('view', { swapsText: true }), 0, '4 cells differ. Row 0, column 1 should be dead, but is alive.'],
  [withPart('view', { margins: { ...right.view.margins, bottom: -1 } }), 0, 'The board should be 3×3, but is 2×3.'],
  [withPart('timing', { header: 'lags' }), 1, 'The simulated program numbers this board 0.'],
  [withPart('timing', { omits: 'last' }), 2, 'The simulated program does not show this generation.'],
])('finds where a wrong program parts from the right one, and says how: %#', (make, generation, sentence) => {
  const sideBySide = new SideBySide({
    title: '',
    remarks: [],
    right,
    wrong: make(right),
    board,
    medium: 'text',
    asked: 2,
  });
  expect(sideBySide.firstDifference()).toBe(generation);
  expect(sideBySide.roundAt(generation).difference).toBe(sentence);
});

test.each([
  ['dead', 0],
  ['dead', 1],
  ['torus', 0],
] as const)(
  'every common mistake on offer with %s edges and cell type %i shows on the sample board',
  (edges, cellType) => {
    const offered = commonMistakesIn({ ...world, edges }, BLACK_ON_WHITE, cellType);
    const empty = { grid: drawnGrid('.'), cellType };
    const unseen = offered.filter(
      (pairing) => new SideBySide(commonExhibit(pairing, empty)).firstDifference() === undefined,
    );
    expect(offered.length).toBeGreaterThan(5);
    expect(unseen.map(({ title }) => title)).toEqual([]);
  },
);
