import { inPart, type Part, type RunRequest } from '../assignment/assignment.ts';
import type { diagnose } from '../diagnosis/diagnose.ts';
import { isWithinReach } from '../diagnosis/evidence/frames.ts';
import { hiddenByMember, withMembers } from '../diagnosis/members.ts';
import { provenSymbols, readObservation } from '../judge/read.ts';
import type { ShownRun } from '../judge/shown.ts';
import { statusFor } from '../result/kinds.ts';
import type { Diagnosis } from '../result/schema.ts';
import type { Verdict } from '../result/verdict.ts';
import type { Submission } from '../submission/submission.ts';
import { describeError } from '../support/errors.ts';
import { asFarAsSaved, onlyLacksBoards } from './absent.ts';
import { type JudgedCases, onlyMedia } from './judge-cases.ts';
import { requestUnder } from './readings.ts';

export interface Puzzle {
  readonly part: Part;
  readonly submission: Submission;
  readonly judged: JudgedCases;
  /** Those of the kind's own checks. */
  readonly verdicts: readonly Verdict[];
  readonly shownRuns: readonly ShownRun[];
  readonly seed: string;
}

/** Names the mistakes behind the checks that failed: those of single members, and those that show in the boards. */
export async function explain(puzzle: Puzzle): Promise<Diagnosis | undefined> {
  const { part, judged, verdicts } = puzzle;
  const failed = [...judged.verdicts, ...verdicts].filter(
    ({ reason, hidden }) => statusFor(reason) === 'failed' && !hidden,
  );
  const diagnosis =
    hiddenByMember(verdicts, failed) ?? withMembers(await explainBoards(puzzle, failed), verdicts, failed);
  const mistakes = diagnosis?.mistakes.map((each) => ({
    ...each,
    checks: (each.checks ?? []).map((id) => inPart(part, id)),
  }));
  return diagnosis && mistakes && { ...diagnosis, mistakes };
}

async function explainBoards(
  { part, submission, judged, seed, ...own }: Puzzle,
  failed: readonly Verdict[],
): Promise<Diagnosis | undefined> {
  const isFailure = ({ reason, hidden }: Verdict): boolean =>
    statusFor(reason) === 'failed' && reason !== 'build-failed' && reason !== 'missing' && !hidden;
  const aboutBoards = [
    ...judged.verdicts,
    ...own.verdicts.filter(({ comparison }) => comparison && own.shownRuns.length > 0),
  ];
  const shownRuns = [...judged.evidence, ...own.shownRuns];
  if (shownRuns.length === 0 || !aboutBoards.some(isFailure)) return undefined;
  if (submission.isSaved && onlyLacksBoards(judged.verdicts, judged.evidence)) return undefined;

  return diagnoseSafely({
    part,
    world: judged.world,
    shownRuns: submission.isSaved ? shownRuns.map(asFarAsSaved) : shownRuns,
    seed,
    failed,
    counting: own.verdicts.find(({ clue }) => clue?.counting)?.clue?.counting,
    ...(submission.askable && judged.evidence.length > 0 && { ask: askerOf(submission, part, judged, shownRuns) }),
  });
}

/** Runs a submission on a new board, and reads it as its cases were read. */
export function askerOf(
  submission: Submission,
  part: Part,
  { world, media }: JudgedCases,
  shownRuns: readonly ShownRun[],
): (request: RunRequest) => Promise<ShownRun> {
  const known = provenSymbols(shownRuns);
  return async (request) => {
    const observation = await submission.observe(requestUnder(request, world, part));
    return withoutLateBoards(onlyMedia(readObservation(observation, request, part, known), media), part);
  };
}

/** Students write a handout's schedule into their code. Going on with it, far past a probe's end, is no mistake. */
function withoutLateBoards(shownRun: ShownRun, { cases }: Part): ShownRun {
  const scheduled = new Set(cases.flatMap(({ keep }) => keep));
  const frames = shownRun.text.frames.filter(
    ({ generation }) => isWithinReach(generation, shownRun) || !scheduled.has(generation),
  );
  return { ...shownRun, text: { ...shownRun.text, frames } };
}

/** The diagnosis is loaded only now, so that a right program pays nothing for it. */
export async function diagnoseSafely(input: Parameters<typeof diagnose>[0]): Promise<Diagnosis> {
  try {
    return await (await import('../diagnosis/diagnose.ts')).diagnose(input);
  } catch (error) {
    return {
      verdict: 'unexplained',
      mistakes: [],
      message: `lifecheck could not finish its search for mistakes: ${describeError(error)}`,
      cutShort: 'grader-fault',
    };
  }
}
