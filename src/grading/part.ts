import type { Part } from '../assignment/assignment.ts';
import { generatedCases } from '../assignment/generated.ts';
import { KINDS } from '../kinds/index.ts';
import type { Candidate, Kind, Opened } from '../kinds/kind.ts';
import type { Check, Diagnosis, Result } from '../result/schema.ts';
import { scored } from '../result/score.ts';
import type { Context } from '../submission/submission.ts';
import { examineAll } from './examine.ts';
import { explain } from './explain.ts';
import { judgeCases, type ObservedCase } from './judge-cases.ts';
import type { TimeBudget } from './observe.ts';
import { withOpened } from './open.ts';
import { describeReading } from './readings.ts';
import { recognise } from './recognise.ts';
import { type Filter, type SelectedCase, selectCases, selectOwnChecks, worthOf } from './selection.ts';

export interface PartRequest extends Filter {
  readonly context: Context;
  readonly kind?: Kind['name'] | undefined;
  readonly seed: string;
  readonly budget: TimeBudget;
}

export interface GradedPart {
  readonly part: Part;
  readonly kind: Result['submission']['kind'];
  readonly checks: readonly Check[];
  readonly notes: readonly string[];
  readonly toolchain: Readonly<Record<string, string>>;
  readonly reading?: string | undefined;
  readonly diagnosis?: Diagnosis | undefined;
}

/** One part of one submission: observe, judge, explain. Undefined if the filter leaves it no check. */
export async function gradePart(request: PartRequest): Promise<GradedPart | undefined> {
  const { context, seed } = request;
  const { part } = context;
  const selected = selectCases(part, [...part.cases, ...generatedCases(part, seed)], request);
  if (selected.length === 0 && KINDS.every((kind) => selectOwnChecks(part, kind, request).length === 0))
    return undefined;

  const recognised = await recognise(context, request.kind);
  const [candidate] = recognised.candidates;
  return withOpened(candidate, context, async (opened) => {
    const { submission } = opened;
    const observed = await observeCases(selected, opened, candidate, request);
    const own = await examineAll(opened, recognised, context, request);
    const judged = await judgeCases(observed, part, recognised.isRefused ? undefined : recognised.kind);
    const checks = [...judged.verdicts, ...own.verdicts].flatMap((verdict) => {
      const worth = worthOf(part, verdict.id);
      return worth ? [scored(verdict, worth)] : [];
    });
    const diagnosis = recognised.isRefused ? undefined : await explain({ part, submission, judged, seed, ...own });
    const { notes, toolchain } = submission;
    return {
      part,
      kind: recognised.kind?.name ?? 'unknown',
      checks,
      notes,
      toolchain,
      reading: describeReading(judged.world, part),
      diagnosis,
    };
  });
}

/** Hidden cases go to a second copy, so that nothing of them can come out through a case that the student sees. */
async function observeCases(
  selected: readonly SelectedCase[],
  opened: Opened,
  candidate: Candidate,
  { context, budget }: PartRequest,
): Promise<ObservedCase[]> {
  const observe = async ({ submission }: Opened, hidden: boolean): Promise<ObservedCase[]> => {
    const observed: ObservedCase[] = [];
    for (const each of selected.filter(({ testCase }) => Boolean(testCase.hidden) === hidden)) {
      observed.push({ ...each, observation: await budget.observe(submission, each.testCase) });
    }
    return observed;
  };
  const visible = await observe(opened, false);
  if (visible.length === selected.length) return visible;
  return [...visible, ...(await withOpened(candidate, context, (second) => observe(second, true)))];
}
