import type { Grid } from '../../../life/grid.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Observation } from '../../../submission/submission.ts';
import type { BoardReport, HeldGrid } from './facts.ts';
import { printedSymbols, shownText } from './text.ts';

/** One way to lay a stored grid over the board. */
interface View {
  readonly name: string;
  readonly transposed: boolean;
}

/**
 * Each generation as the student's own cells are filled. A Board may store them as [x][y] or [row][column], and may
 * hold a second grid as a buffer, so the grid that is drawn is the one whose states agree best with the printed text.
 */
export function picturesOf(
  frames: readonly BoardReport[],
  start: Grid,
  alive: string,
  noGrid: Failure,
): Pick<Observation, 'pictures' | 'pictureFailure'> {
  const pictured = frames.flatMap((frame, generation) => {
    if (!frame.grids) return [];
    const grids = frame.grids.filter((grid) => marginOf(grid, start) !== undefined);
    return [
      {
        generation,
        grids,
        any: frame.grids[0],
        live: printedCells(frame, grids, start, alive) ?? startCells(generation, start),
      },
    ];
  });
  const scoreOf = (view: View, { grids, live }: (typeof pictured)[number]): number => {
    const grid = grids.find(({ name }) => name === view.name);
    return grid ? agreement(grid, view.transposed, live, start) : -1;
  };
  const names = new Set(pictured.flatMap(({ grids }) => grids.map(({ name }) => name)));
  const views = [false, true].flatMap((transposed) => [...names].map((name) => ({ name, transposed })));
  const usual = best(views, (view) => pictured.reduce((sum, frame) => sum + scoreOf(view, frame), 0));
  const pictures = [];
  for (const frame of pictured) {
    // Two buffers may take turns, but the way in which they are stored does not change.
    const turns = usual ? [usual, ...views.filter(({ transposed }) => transposed === usual.transposed)] : [];
    const view = best(turns, (each) => scoreOf(each, frame));
    const grid = frame.grids.find(({ name }) => name === view?.name);
    if (!grid || !view) return { pictures, pictureFailure: frame.any ? wrongSize(frame.any, start) : noGrid };
    if (grid.refusal) return { pictures, pictureFailure: grid.refusal };
    const colours = Int32Array.from(start.cells, (_, index) => {
      return grid.colours[grid.fills.charCodeAt(storedAt(grid, view.transposed, index, start)) - 48] ?? 0;
    });
    pictures.push({ generation: frame.generation, painting: { rows: start.rows, columns: start.columns, colours } });
  }
  return { pictures };
}

/** Text that shows none of the grids comes from a faulty toString, and must not turn a right picture round. */
function printedCells(
  frame: BoardReport,
  grids: readonly HeldGrid[],
  start: Grid,
  alive: string,
): boolean[] | undefined {
  const live = printedSymbols(shownText(frame, start), start)?.map((symbol) => symbol === alive);
  const shows = (grid: HeldGrid): boolean =>
    [false, true].some((transposed) => live && agreement(grid, transposed, live, start) === live.length);
  return grids.some(shows) ? live : undefined;
}

/** Without the text, the start is all that there is to go by. */
function startCells(generation: number, start: Grid): boolean[] {
  return generation === 0 ? Array.from(start.cells, Boolean) : [];
}

function agreement(grid: HeldGrid, transposed: boolean, live: readonly boolean[], start: Grid): number {
  if (marginOf(grid, start, transposed) === undefined) return -1;
  const isAlive = (at: number): boolean =>
    grid.states[at] === '?' ? grid.colours[grid.fills.charCodeAt(at) - 48] === 0 : grid.states[at] === '@';
  return live.filter((printed, index) => printed === isAlive(storedAt(grid, transposed, index, start))).length;
}

function storedAt(grid: HeldGrid, transposed: boolean, index: number, start: Grid): number {
  const margin = marginOf(grid, start, transposed) ?? 0;
  const [row, column] = [Math.floor(index / start.columns) + margin, (index % start.columns) + margin];
  return transposed ? column * grid.columns + row : row * grid.columns + column;
}

/** 1 for a ring of spare cells around the board, 0 for none, and undefined for a grid of another size. */
function marginOf(grid: HeldGrid, { rows, columns }: Grid, transposed?: boolean): number | undefined {
  const fits = (margin: number, down: number, across: number): boolean =>
    grid.rows === down + 2 * margin && grid.columns === across + 2 * margin;
  return [0, 1].find(
    (margin) =>
      (transposed !== true && fits(margin, rows, columns)) || (transposed !== false && fits(margin, columns, rows)),
  );
}

function wrongSize({ name, rows, columns }: HeldGrid, start: Grid): Failure {
  const message = `Board's ${name} is ${rows}×${columns}, but the board is ${start.rows}×${start.columns}.`;
  return { reason: 'mismatch', message };
}

/** The first of those that score highest. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  if (items.length < 2) return items[0];
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
