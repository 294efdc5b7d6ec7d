import { type Size, sameSize, sizeName } from '../../../../life/grid.ts';
import type { Widget } from '../driver/protocol.ts';
import { type Lattice, sizeOf } from '../grid/lattice.ts';
import { lost } from '../stuck.ts';
import { canAskFor, usualSize } from './boards.ts';
import { type FoundGrid, findGrid, findGridOfFile, orientationOf } from './grid.ts';
import { type Colours, coloursOf } from './meaning.ts';
import type { DescribedSession } from './session.ts';
import { type Trial, tryOut } from './trial.ts';

export interface FoundBoard extends FoundGrid, Colours, Trial {
  readonly controls: readonly Widget[];
  /** The size that it was started with or given, or else that of its grid. */
  readonly size: Size;
  /** Whether it can be made to show a board of another size. */
  readonly resizes: boolean;
}

const lattices = new WeakMap<FoundBoard, Map<string, Lattice | undefined>>();

/** Finds the grid, and learns how the program is started, paused and stepped, and what its colours mean. */
export async function findBoard(session: DescribedSession): Promise<FoundBoard> {
  const { controls } = await session.app();
  const way = fileWayOf(session);
  const asked = usualSize(session.part);
  const ofFile =
    way && (way === 'arguments' || (await session.has('load'))) ? await findGridOfFile(session, asked, way) : undefined;
  const orientation = ofFile?.given && orientationOf(ofFile.given.grid, ofFile.given.shown, session);
  if (way) session.takesBoards = orientation !== undefined || (ofFile?.boards.length ?? 0) > 2;
  const found = ofFile ?? (await findGrid(session));
  const grid = { ...found, scrambles: found.scrambles ?? (!session.takesBoards && (await session.has('random'))) };
  const isAsked = /\{(size|rows|columns)\}/.test(session.description.arguments.join(' '));
  const resizes = !session.part.world.size && (way ? sameSize(sizeOf(grid.lattice), asked) : isAsked);
  const size = isAsked && !way ? asked : sizeOf(grid.lattice);
  if (orientation !== 'transposed') session.size = size;
  const trial = await tryOut(session, grid);
  const runs = [trial.run?.frames.map(({ painting }) => painting), trial.step && [trial.step.before, trial.step.after]];
  const colours = coloursOf(
    { ...grid, runs: runs.flatMap((run) => (run && run.length > 1 ? [run] : [])) },
    session.part,
  );
  return { ...grid, ...trial, ...colours, controls, size: session.size, resizes };
}

/** The board that was found, with the window at that size again. */
export async function boardOf(session: DescribedSession): Promise<FoundBoard> {
  const board = await session.need(findBoard);
  await session.resize(board.size);
  return board;
}

/** The same at the size of a case, where a file or the arguments decide the size. */
export async function boardOfSize(session: DescribedSession, { rows, columns }: Size): Promise<FoundBoard> {
  const [board, size] = [await session.need(findBoard), { rows, columns }];
  const isOther =
    board.resizes && !sameSize(size, board.size) && canAskFor(session.description.arguments.join(' '), size);
  const way = fileWayOf(session);
  if (!isOther || Math.min(rows, columns) < 3) return way ? board : boardOf(session);
  const known = lattices.get(board) ?? new Map<string, Lattice | undefined>();
  lattices.set(board, known);
  if (!way) await session.resize(size);
  if (!known.has(sizeName(size))) {
    known.set(sizeName(size), (await (way ? findGridOfFile(session, size, way) : findGrid(session)))?.lattice);
  }
  const lattice = known.get(sizeName(size));
  if (!lattice) throw (await session.app()).noGrid(`for a board of ${sizeName(size)}`);
  if (way && !sameSize(sizeOf(lattice), size) && !sameSize(sizeOf(lattice), { rows: columns, columns: rows })) {
    throw lost(`The grid that was found for a board of ${sizeName(size)} has ${sizeName(sizeOf(lattice))} cells.`);
  }
  return { ...board, lattice, size };
}

/** How the boards of the cases are handed over, if that is in a file. */
export function fileWayOf({ description: { ways } }: DescribedSession): 'file' | 'arguments' | undefined {
  return ways[0] === 'file' || ways[0] === 'arguments' ? ways[0] : undefined;
}
