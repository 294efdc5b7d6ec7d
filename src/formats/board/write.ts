import type { Laws } from '../../life/board.ts';
import { type Grid, population, rowOf } from '../../life/grid.ts';
import { ruleName, ruleOf } from '../../life/rule.ts';
import { rowsText, type TextStyle } from '../../life/text.ts';
import type { PairOrder, Start } from '../../life/world.ts';
import { filledIn } from '../../support/words.ts';
import type { NetpbmFormat } from '../picture/netpbm.ts';

/** How an assignment hands a board to a program. */
export interface InputStyle extends Omit<TextStyle, 'header'> {
  readonly format: 'pairs' | 'grid' | NetpbmFormat;
  readonly header?: string | undefined;
  readonly ragged?: boolean;
  readonly footer?: string | undefined;
}

export interface InputRequest {
  readonly start: Start;
  readonly generations: number;
  /** A fixture that only the instructor's own program understands, which is handed over as it is. */
  readonly verbatim?: string | undefined;
}

const RLE_LINE_LENGTH = 70;

/** The handout's format, which `parseBoardFile` reads back. */
export function boardFileText({ grid, cellType }: Start, order: PairOrder): string {
  const size = grid.rows === grid.columns ? grid.rows : `${grid.rows}x${grid.columns}`;
  return `${cellType} ${size}\n${pairsText(grid, order)}`;
}

/** What a submission is given to read. */
export function inputText(request: InputRequest, style: InputStyle, order: PairOrder): string {
  if (request.verbatim !== undefined) return request.verbatim;
  const { grid } = request.start;
  const pairsHeader = grid.rows === grid.columns ? '{type} {size}' : '{type} {rows} {columns}';
  const lines = (template = ''): string =>
    filledIn(template === '' || template.endsWith('\n') ? template : `${template}\n`, boardValues(request));
  const cells = style.format === 'pairs' ? pairsText(grid, order) : (style.ragged ? raggedText : rowsText)(grid, style);
  return lines(style.header ?? (style.format === 'pairs' ? pairsHeader : '')) + cells + lines(style.footer);
}

export const BOARD_PLACEHOLDERS = ['type', 'size', 'rows', 'columns', 'population', 'generations'] as const;

export type BoardValues = Record<(typeof BOARD_PLACEHOLDERS)[number], string>;

export function boardValues({ start: { grid, cellType }, generations }: InputRequest): BoardValues {
  const { rows, columns } = grid;
  return {
    type: `${cellType}`,
    size: rows === columns ? `${rows}` : `${rows} ${columns}`,
    rows: `${rows}`,
    columns: `${columns}`,
    population: `${population(grid)}`,
    generations: `${generations}`,
  };
}

/** The whole board with its rule and edges, so that Golly runs it as we do. RLE has no way to name a ring. */
export function rleText({ grid }: Pick<Start, 'grid'>, { cell, edges }: Laws): string {
  const { rows, columns } = grid;
  const rule = `${ruleName(ruleOf(cell))}:${edges === 'torus' ? 'T' : 'P'}${columns},${rows}`;
  const lines = [`x = ${columns}, y = ${rows}, rule = ${rule}`];
  let line: string[] = [];
  let length = 0;
  for (const run of runsOf(grid)) {
    if (length + run.length > RLE_LINE_LENGTH) {
      lines.push(line.join(''));
      [line, length] = [[], 0];
    }
    line.push(run);
    length += run.length;
  }
  return `${[...lines, line.join('')].join('\n')}\n`;
}

/** The row that reaches furthest is written out, so that the longest line gives the board's width. No line is empty. */
function raggedText(grid: Grid, style: InputStyle): string {
  const lengths = Array.from({ length: grid.rows }, (_, row) => Math.max(1, rowOf(grid, row).lastIndexOf(1) + 1));
  lengths[lengths.lastIndexOf(Math.max(...lengths))] = grid.columns;
  return lengths
    .map((columns, row) => rowsText({ rows: 1, columns, cells: rowOf(grid, row).subarray(0, columns) }, style))
    .join('');
}

function pairsText(grid: Grid, order: PairOrder): string {
  return Array.from({ length: grid.rows }, (_, row) => {
    const pairs: string[] = [];
    rowOf(grid, row).forEach((alive, column) => {
      if (alive) pairs.push(order === 'row-first' ? `${row} ${column}\n` : `${column} ${row}\n`);
    });
    return pairs.join('');
  }).join('');
}

function* runsOf(grid: Grid): Generator<string> {
  const run = (length: number, symbol: string): string => (length > 1 ? `${length}${symbol}` : symbol);
  let lastRow = 0;
  for (let row = 0; row < grid.rows; row++) {
    const cells = rowOf(grid, row);
    const end = cells.lastIndexOf(1) + 1;
    if (end === 0) continue;
    if (row > lastRow) yield run(row - lastRow, '$');
    lastRow = row;
    for (let from = 0, to = 0; from < end; from = to) {
      while (to < end && cells[to] === cells[from]) to++;
      yield run(to - from, cells[from] ? 'o' : 'b');
    }
  }
  yield '!';
}
