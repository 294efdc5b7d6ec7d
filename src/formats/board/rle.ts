import { emptyGrid, type Grid, MAX_SIDE, type Size, sizeName } from '../../life/grid.ts';
import { Point } from '../../life/point.ts';
import { doesNotFit, type Pattern, placed, SIDE_LIMIT } from './pattern.ts';
import { isRleHeader, type RleHeader, readRleHeader } from './rle-header.ts';
import { fault, firstContent, isBlank, isDigit, lineEnd, quoted, type Source } from './source.ts';

type RunVisitor = (row: number, column: number, length: number, alive: boolean) => void;

const DEAD = 'b.';

/** Golly's run-length encoding. */
export function readRle(source: Source): Pattern {
  const first = firstContent(source);
  if (!first) throw fault(source, 0, 'the file holds no board');
  const { at } = first;
  const header: RleHeader = isRleHeader(first) ? readRleHeader(source, first) : { box: { rows: 0, columns: 0 } };
  const pattern = readRuns(source, isRleHeader(first) ? at + first.text.length : at, header.box);
  const { cell, board } = header;
  if (!board) return { grid: pattern, isBoard: false, at, cell };
  const corner = statedCorner(source.text.slice(0, at), board.size);
  const grid = placed(pattern, board.size, corner);
  if (!grid && corner) throw fault(source, at, `#CXRLE Pos puts live cells off the ${sizeName(board.size)} board`);
  if (!grid) throw fault(source, at, doesNotFit(pattern, board.size));
  return { grid, isBoard: true, at, cell, edges: board.edges };
}

/** `#CXRLE Pos=x,y` counts from the middle of the board. */
function statedCorner(comments: string, { rows, columns }: Size): Point | undefined {
  const [, x, y] = /^[ \t]{0,80}#CXRLE.{0,200}?\bPos\s?=\s?(-?\d+)\s?,\s?(-?\d+)/im.exec(comments) ?? [];
  return x === undefined ? undefined : new Point(Number(y) + (rows >> 1), Number(x) + (columns >> 1));
}

/** Walks the runs twice, since their size is not known until the last has been seen. */
function readRuns(source: Source, from: number, box: Size): Grid {
  const size = { rows: Math.max(box.rows, 1), columns: Math.max(box.columns, 1) };
  visitRuns(source, from, (row, column, length) => {
    size.rows = Math.max(size.rows, row + 1);
    size.columns = Math.max(size.columns, column + length);
  });
  const grid = emptyGrid(size);
  visitRuns(source, from, (row, column, length, alive) => {
    const start = row * size.columns + column;
    if (alive) grid.cells.fill(1, start, start + length);
  });
  return grid;
}

function visitRuns(source: Source, from: number, visit: RunVisitor): void {
  const { text } = source;
  let [row, column, count, countAt] = [0, 0, 0, from];
  for (let at = from; at < text.length && text[at] !== '!'; at++) {
    const code = text.charCodeAt(at);
    const symbol = text.charAt(at);
    const length = count || 1;
    if (isDigit(code)) {
      count = count * 10 + code - 48;
      countAt = at;
      if (count > MAX_SIDE) throw fault(source, at, `this run is too long: ${SIDE_LIMIT}`);
    } else if (symbol === '$') {
      [row, column, count] = [row + length, 0, 0];
    } else if (DEAD.includes(symbol) || isAlive(text, at)) {
      if (row >= MAX_SIDE || column + length > MAX_SIDE)
        throw fault(source, at, `the pattern is too large: ${SIDE_LIMIT}`);
      visit(row, column, length, !DEAD.includes(symbol));
      column += length;
      count = 0;
    } else if (symbol === '#') {
      at = lineEnd(text, at);
    } else if (!isBlank(code)) {
      throw fault(source, at, `${quoted(symbol)} is not RLE: expected "b" for a dead cell, "o" for a live one, or "$"`);
    }
  }
  if (count > 0) throw fault(source, countAt, `the count ${count} has no cell after it`);
}

/** Published patterns mark some live cells with `x` or `y`. Before a capital, those begin a state of a many-state rule. */
function isAlive(text: string, at: number): boolean {
  const symbol = text.charAt(at);
  return 'oA'.includes(symbol) || ('xy'.includes(symbol) && !/[A-X]/.test(text.charAt(at + 1)));
}
