import { showsEdits } from '../host/package.ts';
import { type Candidate, type Kind, refused } from '../kinds/kind.ts';
import type { FoundLines } from '../lines/find.ts';
import type { Subject } from '../lines/subject.ts';
import { statusFor } from '../result/kinds.ts';
import type { Diagnosis, FaultyLine, Result } from '../result/schema.ts';
import { rounded } from '../result/score.ts';
import { atLine, type Verdict } from '../result/verdict.ts';
import type { Context, SubmissionFiles } from '../submission/submission.ts';
import { describeError } from '../support/errors.ts';
import { clipped, counted, printable } from '../support/words.ts';
import { askerOf } from './explain.ts';
import type { JudgedCases } from './judge-cases.ts';
import { findAgain, withOpened } from './open.ts';

/** What the search for faulty lines needs of a part that was graded. */
export interface Suspect {
  readonly context: Context;
  readonly kind: Kind;
  readonly candidate: Candidate;
  readonly judged: JudgedCases;
  readonly ownVerdicts: readonly Verdict[];
  readonly seed: string;
}

/** Adds the lines at fault to a finished result, so no score can depend on them. `regrade` grades other files. */
export async function withLines(
  result: Result,
  graded: readonly { readonly suspect?: Suspect | undefined; readonly diagnosis?: Diagnosis | undefined }[],
  regrade: (handedIn: SubmissionFiles) => Promise<Result>,
): Promise<Result> {
  let whole = result;
  for (const { suspect, diagnosis } of result.status === 'failed' ? graded : []) {
    const subject = suspect && subjectOf(suspect, diagnosis);
    if (!subject) continue;
    const { findLines } = await import('../lines/find.ts');
    try {
      const { places, cure } = await findLines(subject);
      whole = withPlaces(
        whole,
        subject.context.part.name,
        showsEdits() ? places : places.map(({ edit: _, ...place }) => place),
      );
      if (cure && showsEdits() && !whole.review?.some(({ cause }) => cause === CURE))
        whole = await withCure(whole, cure, subject, regrade);
    } catch (error) {
      whole = {
        ...whole,
        notes: [
          ...whole.notes,
          `The search for the faulty line failed, which changes no score: ${describeError(error)}`,
        ],
      };
    }
  }
  return whole;
}

const CURE = 'one edit away';

function subjectOf(
  { context, kind, candidate, judged, ownVerdicts: allOwn, seed }: Suspect,
  diagnosis: Diagnosis | undefined,
): Subject | undefined {
  const verdicts = judged.verdicts.filter(({ hidden }) => !hidden);
  const ownVerdicts = allOwn.filter(({ id }) => !kind.unsearched?.test(id));
  const hasFailed = [...verdicts, ...ownVerdicts].some(({ reason }) => statusFor(reason) === 'failed');
  if (!hasFailed || kind.skipsLines) return undefined;
  const own = new Set(kind.checkIds?.(context.part));
  const { world, media, evidence } = judged;
  return {
    ...{ context, world, media, evidence, verdicts, diagnosis, seed },
    ownVerdicts: ownVerdicts.filter(({ id, reason }) => own.has(id) && /^(passed|failed)$/.test(statusFor(reason))),
    async open(edited, use) {
      const same =
        (await findAgain(kind, edited, candidate.path)) ??
        refused({ reason: 'build-failed', message: 'Nothing was found to run.' });
      return withOpened(same, edited, ({ submission, examine }) =>
        use({
          ask: askerOf(submission, edited.part, judged, evidence),
          examine: async (ids) => (await examine?.(new Set(ids)))?.verdicts ?? [],
        }),
      );
    },
  };
}

function withPlaces(result: Result, part: string | undefined, found: readonly FaultyLine[]): Result {
  if (found.length === 0) return result;
  const added = (diagnosis: Diagnosis = UNNAMED): Diagnosis => {
    const { places = [] } = diagnosis;
    const others = found.filter(({ file, line }) => !places.some((old) => old.file === file && old.line === line));
    return { ...diagnosis, places: [...places, ...others] };
  };
  const parts = result.parts?.map((each) =>
    each.name === part ? { ...each, diagnosis: added(each.diagnosis) } : each,
  );
  return { ...result, ...(parts && { parts }), diagnosis: added(result.diagnosis) };
}

const UNNAMED: Diagnosis = {
  verdict: 'unexplained',
  mistakes: [],
  message: 'No mistake was named, but a line was found.',
};

async function withCure(
  result: Result,
  { of, draft }: NonNullable<FoundLines['cure']>,
  { context }: Subject,
  regrade: (handedIn: SubmissionFiles) => Promise<Result>,
): Promise<Result> {
  const { withTexts } = await import('../lines/subject.ts');
  const cured = await withTexts(context.handedIn, draft.files, regrade);
  const [place] = draft.places;
  if (!place?.edit || cured.status === 'error' || cured.score <= result.score) return result;
  const quoted = (text: string): string => `\`${printable(clipped(text.replace(/\s*\n\s*/g, ' ').trim(), 200))}\``;
  const { before, after, others = [] } = place.edit;
  const change =
    before.trim() === after.trim() ? 'indent it differently' : `change ${quoted(before)} to ${quoted(after)}`;
  const more = others.length + draft.places.length - 1;
  const message = `An edit${atLine(place)} ${of === 'crash' ? 'stops the crash' : 'lets the program start'}: ${change}${more > 0 ? `, with ${counted(more, 'more line')} to match` : ''}. The score would be ${rounded(cured.score)} of ${rounded(cured.maxScore)}.`;
  return { ...result, review: [...(result.review ?? []), { cause: CURE, message, places: draft.places }] };
}
