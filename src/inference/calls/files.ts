import { gridFrom, isFailure } from '../../kinds/calls/observe/values.ts';
import { type Grid, gridOf, type Size, sameSize, valueAt } from '../../life/grid.ts';
import { type Bench, changed, type Draft, type Guessed } from '../draft.ts';
import { formatsFor, guessAbout } from '../input/formats.ts';

const MOST_FORMATS = 80;

/** The first form of the board's file under which a call gives an answer. */
export async function fileFormat<Answer>(
  { clues }: Bench,
  draft: Draft,
  ask: (draft: Draft) => Promise<Answer | undefined>,
): Promise<(Guessed & { answer: Answer }) | undefined> {
  const formats = formatsFor(clues).filter(({ value }) => !`${value.header}${value.footer}`.includes('{generations}'));
  for (const format of formats.slice(0, MOST_FORMATS)) {
    const under = changed(draft, { input: format.value });
    const answer = await ask(under);
    if (answer !== undefined) return { draft: under, guesses: guessAbout(format), answer };
  }
  return undefined;
}

/** The board in what a call gave: as it is, or inside a ring. None if it is no board of this size. */
export function gridsIn(value: unknown, size: Size): { grid: Grid; padded: boolean }[] {
  const grid = gridFrom(value, '');
  if (isFailure(grid)) return [];
  if (sameSize(grid, size)) return [{ grid, padded: false }];
  const isPadded = sameSize(grid, { rows: size.rows + 2, columns: size.columns + 2 });
  return isPadded ? [{ grid: gridOf(size, (row, column) => valueAt(grid, row + 1, column + 1)), padded: true }] : [];
}
