import { gridOf, type Size, sameSize, sizeName } from '../../../../life/grid.ts';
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
  /** Whether cells come to life beyond the board of a file, on a larger grid whose size is not known. */
  readonly isPartOfGrid?: boolean;
}

const lattices = new WeakMap<FoundBoard, Map<string, Lattice | undefined>>();

/** Finds the grid, and learns how the program is started, paused and stepped, and what its colours mean. */
export async function findBoard(session: DescribedSession): Promise<FoundBoard> {
  const { controls } = await session.app();
  const way = fileWayOf(session);
  const asked = usualSize(session.part);
  const ofFile =
    way && (way === 'arguments' || (await session.has('load')))
      ? await gridOfFirstFile(session, asked, way)
      : undefined;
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
  const board = { ...grid, ...trial, ...colours, controls, size: session.size, resizes };
  return way && resizes && grid.isUnmarked ? { ...board, isPartOfGrid: await growsBeyond(session, board, way) } : board;
}

/** A student who chooses the size may take only files of that size. */
async function gridOfFirstFile(
  session: DescribedSession,
  asked: Size,
  way: 'file' | 'arguments',
): Promise<FoundGrid | undefined> {
  const found = await findGridOfFile(session, asked, way);
  const isShown = (grid?: FoundGrid): boolean =>
    !!grid?.given && !!orientationOf(grid.given.grid, grid.given.shown, session);
  if (!found || isShown(found) || session.part.world.size || sameSize(sizeOf(found.lattice), asked)) return found;
  await session.close();
  const own = await findGridOfFile(session, sizeOf(found.lattice), way);
  return isShown(own) ? own : found;
}

/** Gives it a board with live sides, and watches the places just outside them. */
async function growsBeyond(session: DescribedSession, board: FoundBoard, way: 'file' | 'arguments'): Promise<boolean> {
  const { rows, columns } = board.size;
  const sides = gridOf(board.size, (row, column) => row % (rows - 1) === 0 || column % (columns - 1) === 0);
  const { area } = await session.show(sides, way);
  const { xs, ys, box } = board.lattice;
  const widened = (places: readonly number[], span: number, start: number, length: number): number[] => {
    const pitch = Math.round(span / places.length);
    const all = [(places[0] ?? 0) - pitch, ...places, (places.at(-1) ?? 0) + pitch];
    return all.filter((place) => place >= start && place < start + length);
  };
  const wider = {
    box,
    xs: widened(xs, box.width, area.x, area.width),
    ys: widened(ys, box.height, area.y, area.height),
  };
  const samples = await session.samples(wider);
  await samples.steady();
  samples.cut();
  await (board.step ? session.use('step') : session.set('running'));
  await samples.advance(board.step ? 1 : 3, session.slowestSeconds);
  const isOutside = (cell: number): boolean =>
    !xs.includes(wider.xs[cell % wider.xs.length] ?? 0) ||
    !ys.includes(wider.ys[Math.floor(cell / wider.xs.length)] ?? 0);
  const changing = [...(samples.latest?.colours.keys() ?? [])].filter(isOutside).filter((cell) => {
    const seen = samples.frames.map(({ painting }) => painting.colours[cell]);
    return seen.includes(board.alive) && seen.includes(board.dead);
  });
  // A painted counter may touch one or two of those places.
  return changing.length > 2;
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
