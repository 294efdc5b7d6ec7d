import type { RunRequest } from '../assignment/assignment.ts';
import type { PartSettings } from '../assignment/settings/schema.ts';
import { readSymbolBoards } from '../formats/text/symbol-boards.ts';
import { allRuns, type PrintedRun, titledRuns } from '../formats/text/titled-run.ts';
import { rowsText } from '../life/text.ts';
import type { Failure } from '../result/verdict.ts';
import type { Observation, Submission } from '../submission/submission.ts';

type Style = PartSettings['text'];

const TITLE_MISSING =
  'A title is missing from the output, so the boards under it were recognised by their first board.';
const FAILS_LATER =
  'The program fails later on. The boards that it printed before that are graded separately, and lose no points for it.';

/** Where one program prints several runs, a part sees only its own. What goes wrong in a later run is not held against it. */
export function narrowedToTitle(submission: Submission, style: Style): Submission {
  const { title } = style;
  if (title === undefined) return submission;
  const notes = new Set<string>();
  return {
    toolchain: submission.toolchain,
    askable: submission.askable,
    isSaved: submission.isSaved,
    get notes(): readonly string[] {
      return [...submission.notes, ...notes];
    },
    async observe(request) {
      const whole = await submission.observe(request);
      const own = narrowed(whole, request, title, style);
      if (own.untitled) notes.add(TITLE_MISSING);
      if (whole.failure && !own.failure) notes.add(FAILS_LATER);
      return own;
    },
    close: () => submission.close(),
  };
}

export function narrowed(observation: Observation, request: RunRequest, title: string, style: Style): Observation {
  const { text, failure } = observation;
  if (text === undefined) return observation;
  const fitting = (runs: readonly PrintedRun[], agree: Likeness): PrintedRun[] =>
    runs.filter((run) => opensWith(run, request, style, agree));
  const titled = titledRuns(text, title, style.header);
  // Students put runs of their own first, under the same title. The case's run is known by the board that it starts from.
  const runs =
    titled.length > 0
      ? [...fitting(titled, sameCells), ...fitting(titled, sameWidth), ...titled].slice(0, 1)
      : fitting(allRuns(text, style.header), sameCells);
  const [run] = runs;
  if (!run || runs.some((other) => other.text !== run.text))
    return { ...observation, text: '', failure: failure ?? untitled(title, runs.length) };
  return {
    ...observation,
    text: run.text,
    untitled: titled.length === 0,
    failure: run.isFollowed ? undefined : failure,
  };
}

type Likeness = (shown: string, given: string | undefined) => boolean;

const sameCells: Likeness = (shown, given) => shown === given;
const sameWidth: Likeness = (shown, given) => shown.length === given?.length;

/** Whether the rows of the run's first board follow one another in what the program was given. No golden is looked at. */
function opensWith({ text }: PrintedRun, request: RunRequest, style: Style, agree: Likeness): boolean {
  const shown = readSymbolBoards(text, style)[0]?.rows.map((row) => row.join('').replace(/\s/g, ''));
  const given = (request.verbatim ?? rowsText(request.start.grid, style))
    .split('\n')
    .map((line) => line.replace(/\s/g, ''));
  return shown !== undefined && given.some((_, top) => shown.every((row, index) => agree(row, given[top + index])));
}

function untitled(title: string, candidates: number): Failure {
  const missing = `No line of the output holds the title "${title}", under which these boards belong.`;
  return candidates === 0
    ? { reason: 'no-output', message: missing }
    : {
        reason: 'needs-person',
        message: `${missing} ${candidates} runs start from this board, so lifecheck cannot tell which one to grade.`,
      };
}
