import { emptyGrid, MAX_SIDE } from '../../life/grid.ts';
import { counted } from '../../support/words.ts';
import { COMMENT, hashRowsOf } from './hash-rows.ts';
import { type Pattern, SIDE_LIMIT } from './pattern.ts';
import { fault, isBlank, type Line, linesOf, quoted, type Source } from './source.ts';

const DEAD = '.0';
const ALIVE = 'Oo*@Xx1';

interface Row {
  readonly cells: Uint8Array;
  readonly at: number;
}

/** LifeWiki's plain text. A short row ends in dead cells, and an empty line between rows is a dead row. */
export function readCells(source: Source): Pattern {
  return patternOf(source, rowsOf(source, { emptyLinesCount: true }));
}

/** A board drawn in full, as a program prints it. A row of another length is a slip, and an empty line is nothing. */
export function readDrawnGrid(source: Source): Pattern {
  const rows = rowsOf(source, { emptyLinesCount: false });
  const columns = rows[0]?.cells.length;
  const odd = rows.find((row) => row.cells.length !== columns);
  if (odd)
    throw fault(source, odd.at, `this row has ${counted(odd.cells.length, 'cell')}, but the first has ${columns}`);
  return patternOf(source, rows);
}

function rowsOf(source: Source, { emptyLinesCount }: { emptyLinesCount: boolean }): Row[] {
  const rows: Row[] = [];
  let emptyLines = 0;
  const hashRows = hashRowsOf(source);
  for (const line of linesOf(source)) {
    const isOfHashes = hashRows?.has(line.at);
    if (!isOfHashes && COMMENT.test(line.text)) continue;
    const cells = cellsOf(source, line, isOfHashes ? '#' : ALIVE);
    if (!cells) {
      if (emptyLinesCount && rows.length > 0) emptyLines++;
      continue;
    }
    if (rows.length + emptyLines >= MAX_SIDE) throw fault(source, line.at, `there are too many rows: ${SIDE_LIMIT}`);
    for (; emptyLines > 0; emptyLines--) rows.push({ cells: new Uint8Array(), at: line.at });
    rows.push({ cells, at: line.at });
  }
  return rows;
}

function cellsOf(source: Source, { text, at }: Line, alive: string): Uint8Array | undefined {
  const cells: number[] = [];
  for (const symbol of text) {
    if (DEAD.includes(symbol)) cells.push(0);
    else if (alive.includes(symbol)) cells.push(1);
    else if (symbol !== ',' && symbol !== ';' && !isBlank(symbol.charCodeAt(0))) {
      throw fault(source, at, `${quoted(symbol)} is not a cell: expected "." for a dead one, or "O", "*" or "@"`);
    }
    if (cells.length > MAX_SIDE) throw fault(source, at, `this row is too long: ${SIDE_LIMIT}`);
  }
  return cells.length > 0 ? Uint8Array.from(cells) : undefined;
}

function patternOf(source: Source, rows: readonly Row[]): Pattern {
  const [first] = rows;
  if (!first) throw fault(source, 0, 'the file holds no board');
  const grid = emptyGrid({ rows: rows.length, columns: Math.max(...rows.map((row) => row.cells.length)) });
  for (const [index, row] of rows.entries()) grid.cells.set(row.cells, index * grid.columns);
  return { grid, isBoard: false, at: first.at };
}
