import { describe, expect, test } from 'vitest';
import { findCourse } from '../../../../../src/assignment/course.ts';
import { loadAssignment } from '../../../../../src/assignment/load.ts';
import { boardOfBlocks, livelyBoard, placeFor } from '../../../../../src/kinds/window/observe/described/boards.ts';
import { coloursOf } from '../../../../../src/kinds/window/observe/described/meaning.ts';
import { history } from '../../../../../src/life/board.ts';
import { ConwayCell } from '../../../../../src/life/conway-cell.ts';
import { drawnGrid, sameGrid, transposed } from '../../../../../src/life/grid.ts';
import { painted } from '../../../../../src/life/painting.ts';
import { type Palette, phasesOf } from '../../../../../src/life/phase.ts';
import { scratch } from '../../../../helpers/scratch.ts';

const DEAD = { cell: ConwayCell, edges: 'dead' } as const;
const LARGE = { rows: 20, columns: 20 };

test.for([8, 9, 12, 30])(
  'the blocks on a board of %d stand still under either edge, and show which way round it is',
  (side) => {
    const blocks = boardOfBlocks({ rows: side, columns: side });
    for (const edges of ['dead', 'torus'] as const) expect(history(blocks, 1, { ...DEAD, edges })[1]).toEqual(blocks);
    expect(sameGrid(blocks, transposed(blocks))).toBe(false);
  },
);

test('a case is laid on a larger grid only where its edges make no difference', () => {
  expect(placeFor(drawnGrid('...', '@@@', '...'), 2, LARGE, DEAD)).toEqual({ row: 8, column: 8 });
  expect(placeFor(drawnGrid('@@@', '...', '...'), 2, LARGE, DEAD)).toEqual({ row: 0, column: 8 });
  expect(placeFor(drawnGrid('@@@', '...', '@@@'), 2, LARGE, DEAD)).toBeUndefined();
});

test('a case is not laid where it would go otherwise under another accepted reading', () => {
  expect(placeFor(drawnGrid('.@@@.', '.....', '.....'), 2, LARGE, DEAD, { ...DEAD, edges: 'torus' })).toBeUndefined();
});

describe('the live colour of a window that opens on a random board', () => {
  const [black, white, red] = [0x000000, 0xffffff, 0xff0000];
  test.for<[string, Palette, boolean[]]>([
    ['is the light one where the settings say so', [black, white, black, white], [false, true]],
    ['is the dark one where the program has them the other way round', [white, black, white, black], [true, false]],
    ['is not that of cells which have just died', [black, white, red, white], [false, true, false]],
  ])('%s', async ([, palette, alive]) => {
    const settings =
      'picture: { colours: { dead: "#000000", alive: "#ffffff" } }\nwindow: { board: random, colours: free }';
    const { parts } = await loadAssignment(
      await findCourse(scratch({ 'fixtures/hw/assignment.yaml': settings })),
      'hw',
    );
    const run = history(livelyBoard({ rows: 12, columns: 12 }), 2, DEAD).map((grid, at, all) =>
      painted(phasesOf(grid, all[at - 1]), palette),
    );
    const meanings = parts.map((part) => coloursOf({ boards: [], runs: [run] }, part).meaning);
    expect(meanings.flatMap((meaning) => [black, white, red].slice(0, alive.length).map(meaning))).toEqual(alive);
  });
});
