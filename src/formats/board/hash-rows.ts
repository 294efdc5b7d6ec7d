import { MAX_SIDE } from '../../life/grid.ts';
import { isBlank, type Line, linesOf, type Source } from './source.ts';

export const COMMENT: RegExp = /^\s*(?:[!#]|\/\/)/;

/**
 * `#` starts a comment, but people also draw live cells with it. It is a cell where no other sign is alive, and these
 * are then the offsets of the rows that hold it. Otherwise there are none.
 */
export function hashRowsOf(source: Source): ReadonlySet<number> | undefined {
  const rows: Line[] = [];
  let hasWordedComment = false;
  for (const line of linesOf(source)) {
    if (isOfHashesAndDeadCells(line)) {
      if (/[#.0]/.test(line.text) && rows.push(line) > MAX_SIDE) break;
    } else if (COMMENT.test(line.text)) hasWordedComment ||= /^\s*#/.test(line.text);
    else return undefined;
  }
  const dotted = rows.find(({ text }) => /[.0]/.test(text));
  // With no sign for a dead cell, a space could be one, or could stand between cells.
  if (!dotted && rows.some(({ text }) => /^\s|#\s+#/.test(text))) return undefined;
  const framesComment = (row: Line): boolean =>
    hasWordedComment && !!dotted && row.at < dotted.at && widthOf(row) !== widthOf(dotted);
  const live = rows.filter((row) => row.text.includes('#') && !framesComment(row));
  return live.length > 0 ? new Set(live.map(({ at }) => at)) : undefined;
}

function isOfHashesAndDeadCells({ text }: Line): boolean {
  for (const symbol of text) if (!'#.0,;'.includes(symbol) && !isBlank(symbol.charCodeAt(0))) return false;
  return true;
}

function widthOf({ text }: Line): number {
  return text.replace(/[^#.0]/g, '').length;
}
