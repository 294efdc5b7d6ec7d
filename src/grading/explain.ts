import type { Part, RunRequest } from '../assignment/assignment.ts';
import type { diagnose } from '../diagnosis/diagnose.ts';
import { isWithinReach } from '../diagnosis/evidence/frames.ts';
import { provenSymbols, readObservation } from '../judge/read.ts';
import type { ShownRun } from '../judge/shown.ts';
import { statusFor } from '../result/kinds.ts';
import type { Diagnosis } from '../result/schema.ts';
import type { Verdict } from '../result/verdict.ts';
import type { Submission } from '../submission/submission.ts';
import { describeError } from '../support/errors.ts';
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

/** Runs the diagnosis where boards were wrong. The scores are settled by now, and nothing here can change them. */
export async function explain({ part, submission, judged, seed, ...own }: Puzzle): Promise<Diagnosis | undefined> {
  const isFailure = ({ reason, hidden }: Verdict): boolean =>
    statusFor(reason) === 'failed' && reason !== 'build-failed' && reason !== 'missing' && !hidden;
  const aboutBoards = [
    ...judged.verdicts,
    ...own.verdicts.filter(({ comparison }) => comparison && own.shownRuns.length > 0),
  ];
  const shownRuns = [...judged.evidence, ...own.shownRuns];
  if (shownRuns.length === 0 || !aboutBoards.some(isFailure)) return undefined;

  const { world, media } = judged;
  const known = provenSymbols(shownRuns);
  const ask = async (request: RunRequest): Promise<ShownRun> => {
    const observation = await submission.observe(requestUnder(request, world, part));
    return withoutLateBoards(onlyMedia(readObservation(observation, request, part, known), media), part);
  };
  return diagnoseSafely({
    part,
    world,
    shownRuns,
    seed,
    ...(submission.askable && judged.evidence.length > 0 && { ask }),
  });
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
      message: `The diagnosis failed, which changes no score: ${describeError(error)}`,
    };
  }
}
