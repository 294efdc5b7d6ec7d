import type { Candidate, Examination, Opened } from '../kinds/kind.ts';
import type { Check } from '../result/schema.ts';
import { scored } from '../result/score.ts';
import type { Context } from '../submission/submission.ts';
import { examineAll } from './examine.ts';
import type { JudgedCases, ObservedCase } from './judge-cases.ts';
import { judgeCases } from './judge-cases.ts';
import type { TimeBudget } from './observe.ts';
import { withOpened } from './open.ts';
import type { Recognised } from './recognise.ts';
import type { Filter, SelectedCase } from './selection.ts';
import { worthOf } from './selection.ts';

export interface Marking {
  readonly candidate: Candidate;
  readonly opened: Opened;
  readonly recognised: Recognised;
  readonly selected: readonly SelectedCase[];
}

export interface MarkRequest extends Filter {
  readonly context: Context;
  readonly budget: TimeBudget;
}

export interface Marked {
  readonly checks: Check[];
  readonly judged: JudgedCases;
  readonly own: Required<Examination>;
}

/** Runs the cases and the kind's own checks on one version, and puts the assignment's points on them. */
export async function mark(
  { candidate, opened, recognised, selected }: Marking,
  request: MarkRequest,
): Promise<Marked> {
  const { context } = request;
  const observed = await observeCases(selected, opened, candidate, request);
  const own = await examineAll(opened, recognised, context, request);
  const judged = await judgeCases(observed, context.part, recognised.isRefused ? undefined : recognised.kind);
  const checks = [...judged.verdicts, ...own.verdicts].flatMap((verdict) => {
    const worth = worthOf(context.part, verdict.id);
    return worth ? [scored(verdict, worth)] : [];
  });
  return { checks, judged, own };
}

/** Hidden cases go to a second copy, so that nothing of them can come out through a case that the student sees. */
async function observeCases(
  selected: readonly SelectedCase[],
  opened: Opened,
  candidate: Candidate,
  { context, budget }: MarkRequest,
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
