import type { ShownRun } from '../../judge/shown.ts';
import type { Size } from '../../life/grid.ts';
import { leadingMedium } from '../evidence/frames.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Wording } from '../words/wording.ts';
import { freshRequest } from './choose.ts';

export interface SharedRows {
  readonly wording: Wording;
  /** The cases, and the probes that bore it out. */
  readonly evidence: readonly ShownRun[];
}

type Lines = 'rows' | 'columns';
type Cells = readonly [size: Size, values: ArrayLike<number>];

/** An empty or a full board has equal rows too, so only a striped one is a sign. */
const ENOUGH_STRIPED = 3;

/** Finds a board that is one row many times over, which hides whatever else the step does. */
export async function findSharedRows(inquiry: Inquiry): Promise<SharedRows | undefined> {
  const { shownRuns, habits, prober, align } = inquiry;
  const evidence = shownRuns.map(align);
  const boards = evidence.flatMap(steppedBoards);
  const lines = (['rows', 'columns'] as const).find((each) => boards.every((board) => areEqual(each, board)));
  if (!lines) return undefined;
  const striped = boards.filter((board) => !areEqual(lines === 'rows' ? 'columns' : 'rows', board));
  if (striped.length < ENOUGH_STRIPED || !evidence.some((shownRun) => startsUneven(lines, shownRun))) return undefined;
  for (const type of habits.types) {
    const request = freshRequest(inquiry, type, () => true);
    const probe = request && (await prober.run(request));
    if (!probe) continue;
    evidence.push(align(probe));
    if (!steppedBoards(align(probe)).every((board) => areEqual(lines, board))) return undefined;
  }
  return { wording: wordingOf(lines), evidence };
}

function steppedBoards(shownRun: ShownRun): Cells[] {
  const { text, pictures } = shownRun;
  const isStepped = ({ generation }: { generation: number }): boolean => generation > 0;
  return leadingMedium(shownRun) === 'text'
    ? text.frames.filter(isStepped).map(({ grid }) => [grid, grid.cells])
    : pictures.frames.filter(isStepped).map(({ painting }) => [painting, painting.colours]);
}

/** A start that is striped itself stays so in a right program on a torus. */
function startsUneven(lines: Lines, { request: { start } }: ShownRun): boolean {
  return !areEqual(lines, [start.grid, start.grid.cells]);
}

function areEqual(lines: Lines, [{ rows, columns }, values]: Cells): boolean {
  for (let index = 0; index < rows * columns; index++) {
    if (values[index] !== values[lines === 'rows' ? index % columns : index - (index % columns)]) return false;
  }
  return true;
}

function wordingOf(lines: Lines): Wording {
  const line = lines.slice(0, -1);
  return {
    key: 'shared-rows',
    label: `uses one array for all its ${lines}`,
    message: `All the ${lines} of your board come out the same, as if they were one array.`,
    why: `Each ${line} needs an array of its own, or a cell that is set in one ${line} is set in all of them.`,
    lookFor: `a board made by repeating one ${line}, as \`[[0] * n] * n\` and \`fill\` do, or one ${line} that is added again and again`,
  };
}
