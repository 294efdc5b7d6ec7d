import { firstDifference, type Grid, sameSize, sizeName, valueAt } from '../life/grid.ts';
import { encodeRuns } from '../result/runs.ts';
import type { ComparedFrame, Comparison } from '../result/schema.ts';
import type { Verdict } from '../result/verdict.ts';
import { remembered } from '../support/remembered.ts';
import { counted } from '../support/words.ts';
import type { SeenBoard } from './shown.ts';

/** Each cell's value is its place in the legend. */
export interface ExpectedFrame {
  readonly generation: number;
  readonly grid: Grid;
  /** It must be shown. Any other is judged only if it was. */
  readonly required: boolean;
}

export type Compared = Pick<Verdict, 'reason' | 'message' | 'firstDifference' | 'comparison'>;

/** Keeps the result of a long case small. The first wrong board and the one before it are always among them. */
const MAX_FRAMES = 40;

/** Compares cell by cell. `expected` is in order, and every board shown under one of its numbers must equal it. */
export function compareFrames(
  expected: readonly ExpectedFrame[],
  seen: readonly SeenBoard[],
  view: Pick<Comparison, 'medium' | 'wraps' | 'legend'>,
): Compared {
  const shown = new Map<number, Grid[]>();
  for (const { generation, grid } of seen) remembered(shown, generation, () => []).push(grid);
  const judged = expected.map((frame) => judgeFrame(frame, shown.get(frame.generation), view));
  const firstWrong = judged.findIndex(({ fault }) => fault);
  const size = expected[Math.max(firstWrong, 0)]?.grid;
  if (!size) return { reason: 'grader-fault', message: 'There was no board to compare.' };
  const frames = judged
    .filter(
      ({ frame }, index) =>
        sameSize(frame.grid, size) && (index < MAX_FRAMES || index === firstWrong || index === firstWrong - 1),
    )
    .map(({ frame, outcome, actual }) => ({
      generation: frame.generation,
      outcome,
      expected: encodeRuns(frame.grid),
      ...(actual && { actual: encodeRuns(actual) }),
    }));
  const comparison = { ...view, rows: size.rows, columns: size.columns, frames };
  const equal = judged.filter(({ outcome }) => outcome === 'equal').length;
  const noun = view.medium === 'text' ? 'board' : 'picture';
  if (firstWrong < 0 && equal === 0) return { reason: 'no-output', message: `No ${noun} was shown.` };
  return {
    ...(judged[firstWrong]?.fault ?? { message: `${counted(equal, `${noun} is`, `${noun}s are`)} right.` }),
    comparison,
  };
}

interface JudgedFrame {
  readonly frame: ExpectedFrame;
  readonly outcome: ComparedFrame['outcome'];
  readonly actual?: Grid;
  readonly fault?: Compared;
}

function judgeFrame(
  frame: ExpectedFrame,
  shown: readonly Grid[] | undefined,
  { medium, legend }: Pick<Comparison, 'medium' | 'legend'>,
): JudgedFrame {
  const { generation, grid } = frame;
  const subject = medium === 'text' ? `Generation ${generation}` : `The picture of generation ${generation}`;
  if (!shown && !frame.required) return { frame, outcome: 'not-asked' };
  if (!shown) return { frame, outcome: 'missing', fault: { reason: 'mismatch', message: `${subject} is missing.` } };
  for (const actual of shown) {
    if (!sameSize(actual, grid)) {
      const isCutOff =
        medium === 'text' &&
        actual.columns === grid.columns &&
        actual.cells.every((cell, at) => cell === grid.cells[at]);
      const message = isCutOff
        ? `${subject} has only ${actual.rows} of its ${grid.rows} rows. The rest is missing.`
        : `${subject} is ${sizeName(actual)}, but the board is ${sizeName(grid)}.`;
      return { frame, outcome: 'missing', fault: { reason: 'mismatch', message } };
    }
    const at = firstDifference(grid, actual);
    if (!at) continue;
    const { row, column } = at;
    const [asked, given] = [grid, actual].map((each) => legend[valueAt(each, row, column)]?.name);
    const wrong = counted(grid.cells.filter((value, index) => value !== actual.cells[index]).length, 'cell');
    const message = `${subject} differs in ${wrong}, first at row ${row}, column ${column}: it should be ${asked}, but is ${given}.`;
    return {
      frame,
      outcome: 'different',
      actual,
      fault: { reason: 'mismatch', message, firstDifference: { generation, row, column } },
    };
  }
  return { frame, outcome: 'equal' };
}
