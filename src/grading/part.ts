import type { Part } from '../assignment/assignment.ts';
import { generatedCases } from '../assignment/generated.ts';
import { KINDS } from '../kinds/index.ts';
import type { Candidate, Kind } from '../kinds/kind.ts';
import { languageOf } from '../languages/index.ts';
import type { Scoring } from '../result/kinds.ts';
import { boardChecks, showsBoard } from '../result/review.ts';
import type { Check, Diagnosis, Result, TriedVersion } from '../result/schema.ts';
import { graderFault } from '../submission/failed.ts';
import type { Context } from '../submission/submission.ts';
import { explain } from './explain.ts';
import type { Suspect } from './lines.ts';
import type { Marking, MarkRequest } from './mark.ts';
import { mark } from './mark.ts';
import { memoryCheckIds, memoryChecks } from './memory.ts';
import { TimeBudget } from './observe.ts';
import { withOpened } from './open.ts';
import { describeReading } from './readings.ts';
import { recognise } from './recognise.ts';
import type { Scored } from './score.ts';
import { scoredByMistakes } from './score.ts';
import { selectCases, selectExtraChecks, selectOwnChecks } from './selection.ts';
import { compareVersions, held } from './versions.ts';

export interface PartRequest extends MarkRequest {
  readonly kind?: Kind['name'] | undefined;
  readonly choose?: string | undefined;
  readonly scoring: Scoring;
  readonly seed: string;
}

export interface GradedPart extends Scored {
  readonly part: Part;
  readonly kind: Result['submission']['kind'];
  readonly notes: readonly string[];
  readonly toolchain: Readonly<Record<string, string>>;
  readonly reading?: string | undefined;
  readonly diagnosis?: Diagnosis | undefined;
  readonly suspect?: Suspect | undefined;
  readonly versions?: readonly TriedVersion[];
}

/** One part of one submission: observe, judge, explain. Undefined if the filter leaves it no check. */
export async function gradePart(request: PartRequest): Promise<GradedPart | undefined> {
  const { context, seed } = request;
  const { part } = context;
  const selected = selectCases(part, [...part.cases, ...generatedCases(part, seed)], request);
  const caseless = [
    ...[...KINDS, { checkIds: memoryCheckIds }].flatMap((kind) => selectOwnChecks(part, kind, request)),
    ...selectExtraChecks(part, request),
  ];
  if (selected.length === 0 && caseless.length === 0) return undefined;

  const recognised = await recognise(context, request.kind, request.choose);
  const [candidate, ...others] = recognised.candidates;
  const graded = await gradeVersion({ candidate, recognised, selected }, request);
  const afresh = (): PartRequest => ({ ...request, budget: new TimeBudget(request.budget.seconds) });
  const compared = await compareVersions(graded.checks, candidate, others, {
    firstCase: (other) =>
      withOpened(other, context, async (opened) => {
        const marking = { candidate: other, opened, recognised, selected: selected.slice(0, 1) };
        return (await mark(marking, { ...afresh(), cases: ['*'], checks: [] })).checks;
      }),
    everything: async (other) => (await gradeVersion({ candidate: other, recognised, selected }, afresh())).checks,
  });
  // Points that wait for a person are not itemised.
  return { ...graded, ...compared, ...(compared.checks !== graded.checks && { deductions: undefined }) };
}

function gradeVersion(version: Omit<Marking, 'opened'>, request: PartRequest): Promise<GradedPart> {
  const { candidate, recognised } = version;
  const { context, seed, scoring } = request;
  const { part } = context;
  return withOpened(candidate, context, async (opened) => {
    const { submission } = opened;
    const { judged, own, ...marked } = await mark({ ...version, opened }, request);
    const ids = selectExtraChecks(part, request);
    const extras =
      ids.length > 0 ? await (await import('./extras.ts')).markExtras({ ...version, opened }, context, ids, seed) : [];
    const plain = await unlessInDoubt([...marked.checks, ...extras], candidate, context);
    const checks = [...plain, ...(await memoryChecks({ candidate, kind: recognised.kind, checks: plain }, request))];
    const isSettled =
      !recognised.isRefused && checks.slice(0, marked.checks.length).every(({ reason }) => reason !== 'setup');
    const diagnosis = isSettled ? await explain({ part, submission, judged, seed, ...own }) : undefined;
    const score =
      scoring === 'mistakes' ? await scoredByMistakes(checks, diagnosis, judged, part, recognised.kind) : { checks };
    const { notes, toolchain } = submission;
    const kind = recognised.kind?.name ?? 'unknown';
    const suspect =
      isSettled && recognised.kind
        ? { context, kind: recognised.kind, candidate, judged, ownVerdicts: own.verdicts, seed }
        : undefined;
    return { part, kind, ...score, notes, toolchain, reading: describeReading(judged.world, part), diagnosis, suspect };
  });
}

/** No board is no proof yet. The fault may be ours, or the work of a shape that lifecheck does not know. */
async function unlessInDoubt(checks: Check[], candidate: Candidate, context: Context): Promise<Check[]> {
  const onBoards = boardChecks(checks);
  const failed = onBoards.find(({ status }) => status === 'failed');
  if (!failed?.reason || onBoards.some(showsBoard)) return checks;
  const seen = { ...failed, reason: failed.reason };
  const doubt =
    (await languageOf(seen.place?.file ?? '')
      ?.newerBehind?.(seen, context)
      .catch(graderFault)) ?? (await candidate.doubt?.(seen).catch(graderFault));
  return doubt ? held(checks, doubt) : checks;
}
