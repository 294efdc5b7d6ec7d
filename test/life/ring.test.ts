import fc from 'fast-check';
import { expect, test } from 'vitest';
import { history } from '../../src/life/board.ts';
import { ConwayCell } from '../../src/life/conway-cell.ts';
import { gridOf, valueAt } from '../../src/life/grid.ts';
import { Point } from '../../src/life/point.ts';
import { liesOnRing } from '../../src/life/ring.ts';
import { intendedModel } from '../../src/model/intended.ts';
import { Simulation } from '../../src/model/simulation.ts';
import { timelineOf, toggled } from '../../src/player/timeline.ts';
import { anyGrid } from './naive.ts';

test.each(['dead-ring', 'frozen-ring'] as const)('under %s, only the inside steps as on a plain board', (edges) => {
  const model = intendedModel({ cells: new Map([[0, ConwayCell]]), edges, order: 'row-first' });
  const property = fc.property(anyGrid, (drawn) => {
    const [start = drawn, ...later] = history(drawn, 3, { cell: ConwayCell, edges });
    const simulation = new Simulation(model, { grid: start, cellType: 0 });
    later.reduce((before, after, at) => {
      const plain = history(before, 1, { cell: ConwayCell, edges: 'dead' })[1] ?? before;
      const due = gridOf(start, (row, column) => valueAt(liesOnRing(start, row, column) ? start : plain, row, column));
      expect(after).toEqual(due);
      expect(simulation.boardAt(at + 1)).toEqual(due);
      return after;
    }, start);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('the player brings no cell of a dead ring to life', () => {
  const timeline = timelineOf(
    gridOf({ rows: 3, columns: 3 }, () => 1),
    0,
    { cell: ConwayCell, edges: 'dead-ring' },
  );
  expect(toggled(timeline, new Point(0, 1)).now.grid.cells.join('')).toBe('000010000');
});
