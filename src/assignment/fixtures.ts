import { join, parse } from 'node:path';
import fastGlob from 'fast-glob';
import { MAX_BOARD_FILE_MEGABYTES, parseBoardFile } from '../formats/board/parse.ts';
import { decodeText, withUnixLineEnds } from '../formats/encoding.ts';
import { MAX_PICTURE_SIDE } from '../formats/picture/chunks.ts';
import { isNetpbmFormat } from '../formats/picture/netpbm.ts';
import { MEGABYTE, readUserFile, shownPath } from '../host/files.ts';
import { emptyGrid, type Grid, sameGrid } from '../life/grid.ts';
import { startUnder, suitsEdges } from '../life/ring.ts';
import { GENERATED_NAME } from '../result/kinds.ts';
import { LifecheckError } from '../support/errors.ts';
import { matchesGlob } from '../support/glob.ts';
import { grouped } from '../support/words.ts';
import type { Case, PartOutline } from './assignment.ts';
import { MAX_GOLDEN_MEGABYTES } from './goldens/golden.ts';
import { pictureBoard } from './input.ts';
import { keptGenerations } from './settings/cases.ts';
import { needsNoCases } from './settings/window.ts';

/** More than any header takes. */
const HEADER_BYTES = 200;

/** Every board file of the assignment's folder is a case, and so is every one in a folder named after the part. */
export async function loadCases(part: PartOutline): Promise<Case[]> {
  const endings = `txt,rle,cells${isNetpbmFormat(part.settings.input.format) ? ',pbm,pgm,ppm' : ''}`;
  const patterns = ['', ...(part.name ? [`${part.name}/`] : [])].map((folder) => `${folder}*.{${endings}}`);
  const files = await fastGlob(patterns, { cwd: part.fixturesFolder, caseSensitiveMatch: false });
  if (files.length === 0 && !needsNoCases(part.settings.window)) {
    throw new LifecheckError(
      `${shownPath(part.fixturesFolder)}: there is no case here.`,
      'Add a board file: .txt, .rle or .cells.',
    );
  }
  const cases = new Map<string, Case>();
  for (const file of files.sort()) {
    const loaded = await loadCase(join(part.fixturesFolder, file), part);
    // Some file systems would give both one folder of goldens.
    const key = loaded.name.toLowerCase();
    const rival = GENERATED_NAME.test(key) ? 'a generated case' : cases.get(key)?.file;
    if (rival)
      throw new LifecheckError(`${shownPath(loaded.file)}: its name is taken by ${shownPath(rival)}.`, 'Rename it.');
    cases.set(key, loaded);
  }
  return [...cases.values()];
}

/** What the settings say of the case with this name. */
export function settingsOfCase({ settings }: PartOutline, name: string): Pick<Case, 'generations' | 'keep' | 'hidden'> {
  let { generations, keep } = settings;
  let hidden = false;
  for (const [glob, own] of Object.entries(settings.cases)) {
    if (matchesGlob(name, glob)) ({ generations = generations, keep = keep, hidden = hidden } = own);
  }
  return { generations, keep: keptGenerations(keep, generations), hidden };
}

async function loadCase(file: string, part: PartOutline): Promise<Case & { file: string }> {
  const { name } = parse(file);
  const bytes = await readUserFile(file, MAX_BOARD_FILE_MEGABYTES);
  const common = { name, file, ...settingsOfCase(part, name) };
  if (common.keep.length === 0) {
    throw new LifecheckError(
      `${shownPath(file)}: "keep" names none of generations 0 to ${common.generations}, so nothing would be checked.`,
    );
  }
  if (part.settings.input.verbatim) {
    const start = { grid: emptyGrid({ rows: 1, columns: 1 }), cellType: 0 };
    return { ...common, start, verbatim: withUnixLineEnds(decodeText(bytes)) };
  }
  const board = /\.p[bgp]m$/i.test(file) ? pictureBoard(bytes, shownPath(file), part) : bytes;
  const { grid: drawn, cellType, edges } = parseBoardFile(board, { name: shownPath(file), world: part.world });
  const grid = startUnder(drawn, part.readings);
  if (!suitsEdges(edges, part.world.edges)) {
    throw new LifecheckError(
      `${shownPath(file)}: its rule says the edges are "${edges}", but the assignment's are "${part.world.edges}".`,
    );
  }
  requireDrawable(grid, file, part);
  requireStorable(grid, common.keep.length, file, part);
  return {
    ...common,
    start: { grid, cellType },
    ...(grid !== drawn && !sameGrid(grid, drawn) && { hadLiveRing: true }),
  };
}

function requireDrawable(grid: Grid, file: string, { settings: { picture } }: PartOutline): void {
  const side = Math.max(grid.rows, grid.columns);
  if (picture.shown === 'off' || side * picture.cellSize <= MAX_PICTURE_SIDE) return;
  throw new LifecheckError(
    `${shownPath(file)}: its pictures would be ${grouped(side * picture.cellSize)} pixels a side, past the limit of ${grouped(MAX_PICTURE_SIDE)}.`,
    `In assignment.yaml, set picture.cellSize to ${Math.floor(MAX_PICTURE_SIDE / side)} or less, or picture.shown to off.`,
  );
}

/** The kept boards are held in memory at once, so the limit applies where text is off too. */
function requireStorable(grid: Grid, boards: number, file: string, { settings: { text } }: PartOutline): void {
  const cellBytes = Math.max(...[text.alive, text.dead].map((symbol) => Buffer.byteLength(symbol + text.separator)));
  const boardBytes = grid.rows * (grid.columns * cellBytes + 1) + HEADER_BYTES;
  const most = Math.floor((MAX_GOLDEN_MEGABYTES * MEGABYTE) / boardBytes);
  if (boards <= most) return;
  throw new LifecheckError(
    `${shownPath(file)}: its ${grouped(boards)} kept generations would pass the limit of ${MAX_GOLDEN_MEGABYTES} MB of text.`,
    `In assignment.yaml, make "keep" name ${grouped(most)} or fewer.`,
  );
}
