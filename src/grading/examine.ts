import { KINDS } from '../kinds/index.ts';
import type { Examination, Opened } from '../kinds/kind.ts';
import type { Failure, Verdict } from '../result/verdict.ts';
import { graderFault } from '../submission/failed.ts';
import type { Context } from '../submission/submission.ts';
import { withOpened } from './open.ts';
import { KIND_NAMES, type Recognised } from './recognise.ts';
import { type Filter, selectOwnChecks } from './selection.ts';

/** The checks that belong to a kind and not to a case. Those of other kinds are listed as skipped. */
export async function examineAll(
  opened: Opened,
  recognised: Recognised,
  context: Context,
  filter: Filter,
): Promise<Required<Examination>> {
  const examinations: Examination[] = [];
  for (const kind of KINDS) {
    const ids = selectOwnChecks(context.part, kind, filter);
    if (ids.length === 0) continue;
    if (recognised.isRefused || kind === recognised.kind) examinations.push(await examine(opened, ids));
    else if (kind.accompanies?.(context.part.settings).some((name) => name === recognised.kind?.name))
      for (const candidate of (await kind.find(context, true)).slice(0, 1))
        examinations.push(await withOpened(candidate, context, (other) => examine(other, ids)));
    else
      examinations.push({
        verdicts: ids.map((id) => ({
          id,
          reason: 'not-shown',
          message: `This applies only if you hand in ${KIND_NAMES[kind.name]}.`,
        })),
      });
  }
  return {
    verdicts: examinations.flatMap(({ verdicts }) => verdicts),
    shownRuns: examinations.flatMap(({ shownRuns = [] }) => shownRuns),
  };
}

async function examine(opened: Opened, ids: readonly string[]): Promise<Examination> {
  let failure: Failure = { reason: 'grader-fault', message: 'lifecheck did not carry out this check.' };
  const examination = await opened.examine?.(new Set(ids)).catch((error: unknown) => {
    failure = graderFault(error);
  });
  const verdictFor = (id: string): Verdict =>
    examination?.verdicts.find((verdict) => verdict.id === id) ?? { id, ...failure };
  return { verdicts: ids.map(verdictFor), shownRuns: examination?.shownRuns ?? [] };
}
