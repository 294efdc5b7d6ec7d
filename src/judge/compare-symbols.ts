import type { PartSettings } from '../assignment/settings/schema.ts';
import type { SymbolBoard } from '../formats/text/symbol-boards.ts';
import { type Grid, gridOf } from '../life/grid.ts';
import { clipped, counted } from '../support/words.ts';
import { type Compared, compareFrames } from './compare.ts';
import { Legend } from './legend.ts';
import { FROM_ONE_NOTE } from './numbering.ts';

export interface ComparedRun {
  readonly compared: Compared;
  /** What is wrong with the way that right boards are printed. */
  readonly layout?: string | undefined;
  readonly note?: string | undefined;
}

type Style = PartSettings['text'];

const SHADES = ['#000000', '#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#f0e442'];

/** One run of boards against the instructor's. They pair up by generation, or in order where they have no numbers. */
export function compareRun(expected: readonly SymbolBoard[], seen: readonly SymbolBoard[], style: Style): ComparedRun {
  const [asked, given] = [numbersOf(expected), numbersOf(seen)];
  const fromOne =
    style.acceptFromOne && given.length === asked.length && given.every((each, index) => each - 1 === asked[index]);
  const shown = new Map(seen.map((board, index) => [(given[index] ?? index) - Number(fromOne), board]));
  const pairs = expected.map((board, index) => {
    const generation = asked[index] ?? index;
    return { generation, board, actual: shown.get(generation) };
  });
  const compared = comparePairs(pairs, style);
  if (compared.reason) return { compared };
  const surplus = seen.length - expected.length;
  const unasked = `${counted(surplus, 'board is', 'boards are')} printed in addition to those that are asked for.`;
  return {
    compared,
    layout: surplus > 0 ? unasked : pairs.map(layoutFault).find(Boolean),
    note: fromOne ? FROM_ONE_NOTE : undefined,
  };
}

interface Pair {
  readonly generation: number;
  readonly board: SymbolBoard;
  readonly actual: SymbolBoard | undefined;
}

function numbersOf(run: readonly SymbolBoard[]): number[] {
  return run.map(({ header }, index) => header?.generation ?? index);
}

function comparePairs(pairs: readonly Pair[], { dead }: Style): Compared {
  const legend: Legend<string> = new Legend((symbol) => ({
    name: `"${clipped(symbol, 20)}"`,
    symbol,
    colour: symbol === dead ? '#ffffff' : (SHADES[legend.entries.length % SHADES.length] ?? '#000000'),
  }));
  const toGrid = ({ rows }: SymbolBoard): Grid =>
    gridOf({ rows: rows.length, columns: rows[0]?.length ?? 0 }, (row, column) =>
      legend.placeOf(rows[row]?.[column] ?? ''),
    );
  const compared = compareFrames(
    pairs.map(({ generation, board }) => ({ generation, grid: toGrid(board), required: true })),
    pairs.flatMap(({ generation, actual }) => (actual ? [{ generation, grid: toGrid(actual) }] : [])),
    { medium: 'text', wraps: false, legend: legend.entries },
  );
  // The symbols themselves decide, since a legend has room for only so many.
  const wrong = pairs.find(
    ({ board, actual }) => actual?.ragged || JSON.stringify(board.rows) !== JSON.stringify(actual?.rows),
  );
  if (!wrong) return compared;
  const subject = `Generation ${wrong.generation}`;
  if (wrong.actual?.ragged) return { reason: 'mismatch', message: `${subject} has rows of different lengths.` };
  return compared.reason ? compared : { reason: 'mismatch', message: `${subject} is not the board that is expected.` };
}

function layoutFault({ board: { header, spaced }, actual }: Pair): string | undefined {
  if (actual?.spaced !== spaced) return `The cells of a row should ${spaced ? '' : 'not '}have spaces between them.`;
  const given = actual.header;
  const isReworded = given?.wording === 'other' && header?.wording !== 'other';
  if (header?.population === given?.population && !isReworded) return undefined;
  return `A header reads "${clipped(given?.text ?? '', 60)}", where "${header?.text}" is expected.`;
}
