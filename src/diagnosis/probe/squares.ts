import type { ShownRun } from '../../judge/shown.ts';
import { randomGrid, type Size } from '../../life/grid.ts';
import { crashOf } from '../evidence/failures.ts';
import { showsAnything } from '../evidence/frames.ts';
import { requestOf } from '../evidence/habits.ts';
import { reproduces } from '../evidence/reproduce.ts';
import type { Fit } from '../fit/shortlist.ts';
import { type DiagnosisInput, type Inquiry, openInquiry } from '../inquiry.ts';
import type { Wording } from '../words/wording.ts';

export const ASSUMES_SQUARE: Wording = {
  key: 'assumes-square',
  label: 'takes the board for square',
  message:
    'Your program assumes that the board is square. It gets the edges wrong when the numbers of rows and columns differ.',
  why: 'The number of rows equals the number of columns only on a square board, so do not use one for the other.',
  lookFor: 'one length used for both loops, or rows and columns exchanged where an array is made or checked',
};

const [SHORT, LONG] = [6, 9];
const DENSITY = 0.45;

/** The same inquiry into the square boards alone, where there are others too. It draws on the same budget of runs. */
export async function onSquares(
  input: DiagnosisInput,
  { prober, habits, random }: Inquiry,
): Promise<Inquiry | undefined> {
  const shownRuns = input.shownRuns.filter(({ request: { start } }) => start.grid.rows === start.grid.columns);
  const [oblong] = input.shownRuns.filter((each) => !shownRuns.includes(each));
  if (!oblong || habits.isSizeFixed) return undefined;
  if (shownRuns.length === 0) {
    const start = { ...oblong.request.start, grid: randomGrid({ rows: LONG, columns: LONG }, DENSITY, random) };
    const square = await prober.run(requestOf(start, habits.lengths.at(-1) ?? 1, habits));
    if (square) shownRuns.push(square);
  }
  return shownRuns.some(showsAnything) && prober.isOpen
    ? { ...openInquiry({ ...input, shownRuns }), prober }
    : undefined;
}

/** Whether the fit foretells new square boards both small and large, and not a new board whose sides differ. */
export async function failsOnOblongs({ prober, habits, random, align }: Inquiry, fit: Fit): Promise<boolean> {
  const isForetold = (shownRun: ShownRun): boolean =>
    !crashOf(shownRun) && showsAnything(shownRun) && reproduces(fit.model, align(shownRun), fit.baseline);
  const foretells = async (size: Size): Promise<boolean | undefined> => {
    const start = { grid: randomGrid(size, DENSITY, random), cellType: habits.types[0] ?? 0 };
    const shownRun = await prober.run(requestOf(start, habits.lengths.at(-1) ?? 1, habits));
    return shownRun && isForetold(shownRun);
  };
  for (const side of [SHORT, LONG, habits.size.columns])
    if (!(await foretells({ rows: side, columns: side }))) return false;
  return (
    (await foretells({ rows: SHORT, columns: LONG })) === false ||
    (await foretells({ rows: LONG, columns: SHORT })) === false
  );
}
