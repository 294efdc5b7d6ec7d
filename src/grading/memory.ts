import type { Part } from '../assignment/assignment.ts';
import { generatedCases } from '../assignment/generated.ts';
import { memberChecks } from '../assignment/settings/members.ts';
import type { Candidate, Kind } from '../kinds/kind.ts';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { statusFor } from '../result/kinds.ts';
import { boardChecks, showsBoard } from '../result/review.ts';
import type { Check } from '../result/schema.ts';
import { scored } from '../result/score.ts';
import { type Failure, type Ruling, unsure, type Verdict } from '../result/verdict.ts';
import type { Context, MemoryFault, MemoryWatch } from '../submission/submission.ts';
import { TimeBudget } from './observe.ts';
import { findAgain, withOpened } from './open.ts';
import { type Filter, type SelectedCase, selectCases, selectOwnChecks, worthOf } from './selection.ts';

const KINDS: readonly MemoryFault['kind'][] = ['errors', 'leaks'];

export function memoryCheckIds({ settings }: Part): string[] {
  return settings.memory ? KINDS.map((kind) => `memory/${kind}`) : [];
}

interface Graded {
  readonly candidate: Candidate;
  readonly kind: Kind | undefined;
  /** What it earned without the sanitizer. */
  readonly checks: readonly Check[];
}

interface Request extends Filter {
  readonly context: Context;
  readonly seed: string;
}

interface Watched {
  readonly faults: readonly MemoryFault[];
  /** One for each case: undefined where it ran to its end. */
  readonly endings: readonly (Failure | undefined)[];
  readonly watch: MemoryWatch;
}

/** Builds the submission again with the sanitizer, and runs the cases again. Boards are never judged by that build. */
export async function memoryChecks(graded: Graded, request: Request): Promise<Check[]> {
  const { part } = request.context;
  const ids = selectOwnChecks(part, { checkIds: memoryCheckIds }, request);
  const verdicts = ids.length > 0 ? await verdictsOn(graded, request) : [];
  return verdicts.flatMap((verdict) => {
    const worth = worthOf(part, verdict.id);
    return worth && ids.includes(verdict.id) ? scored(verdict, worth) : [];
  });
}

async function verdictsOn(graded: Graded, { context, seed, cases }: Request): Promise<Verdict[]> {
  const { part } = context;
  const selected = selectCases(part, [...part.cases, ...generatedCases(part, seed)], { cases });
  const all = (ruling: Ruling): Verdict[] => memoryCheckIds(part).map((id) => ({ id, ...ruling }));
  const onBoards = boardChecks(graded.checks).toSorted((one, other) => Number(!!one.hidden) - Number(!!other.hidden));
  const [unseen] = onBoards.some(showsBoard) ? [] : onBoards;
  const unrun: Ruling | undefined = unseen?.reason && {
    reason: unseen.reason,
    message: 'The code did not get through any case, so this cannot be checked.',
  };
  if (unrun && unrun.reason !== 'crashed') return all(unrun);
  const { kind: ownKind, candidate } = graded;
  const watching = ownKind?.canBeWatched ? watcherFor(candidate, context) : undefined;
  if (!ownKind || !watching) return all({ reason: 'not-shown', message: 'This applies only to C and C++ code.' });

  const casesOf = (hidden: boolean): SelectedCase[] => selected.filter(({ testCase }) => !!testCase.hidden === hidden);
  const shown = await watchedRuns(candidate, ownKind, casesOf(false), watching(context));
  const isSettled = KINDS.every((kind) => faultIn(shown, kind));
  const hidden =
    isSettled || casesOf(true).length === 0
      ? undefined
      : await watchedRuns(candidate, ownKind, casesOf(true), watching(context));
  return KINDS.map((kind): Verdict => {
    const id = `memory/${kind}`;
    const fault = faultIn(shown, kind) ?? faultIn(hidden, kind);
    // What stopped a run is in the words of its case.
    if (!fault && casesOf(false).length === 0 && hidden)
      return { id, ...(unrun ?? withoutFault(kind, hidden)), hidden: true };
    if (!fault) return { id, ...(unrun ?? withoutFault(kind, shown)) };
    const { message, place, detail } = fault;
    return { id, reason: 'crashed', cause: id, message, place, detail, ...(!faultIn(shown, kind) && { hidden: true }) };
  });
}

/** By the language of the file that was graded, or else by those of all the files. */
function watcherFor({ path = '' }: Candidate, { handedIn }: Context): Language['watching'] {
  const files = languageOf(path) ? [path] : handedIn.files;
  return files.map((file) => languageOf(file)?.watching).find(Boolean);
}

function faultIn(runs: Watched | undefined, kind: MemoryFault['kind']): MemoryFault | undefined {
  return runs?.faults.find((fault) => fault.kind === kind);
}

async function watchedRuns(
  candidate: Candidate,
  kind: Kind,
  cases: readonly SelectedCase[],
  context: Context & { readonly memory: MemoryWatch },
): Promise<Watched> {
  const { memory: watch, part } = context;
  const same = await findAgain(kind, context, candidate.path);
  const budget = new TimeBudget(part.settings.limits.submissionSeconds);
  const endings: (Failure | undefined)[] = [];
  const last = cases.at(-1);
  if (!same || !last) return { faults: [], endings, watch };
  await withOpened(same, context, async ({ submission, examine, askMember }) => {
    for (const { testCase } of cases) {
      if (KINDS.every((each) => watch.faults.some((fault) => fault.kind === each))) break;
      endings.push((await budget.observe(submission, testCase)).failure);
    }
    if (watch.faults.some((fault) => fault.kind === 'errors')) return;
    await examine?.(new Set(selectOwnChecks(part, kind, {})));
    for (const { signature } of memberChecks(part.settings)) await askMember?.(signature, last.testCase.start, false);
  });
  return { faults: watch.faults, endings, watch };
}

/** No report is proof only if the sanitizer was at work, and saw a run to its end. */
function withoutFault(kind: MemoryFault['kind'], { faults, endings, watch }: Watched): Ruling {
  const [first] = endings;
  if (watch.trouble)
    return {
      reason: 'setup',
      message: `The memory checker (sanitizer) does not work on this machine: ${watch.trouble}.`,
    };
  if (endings.length === 0) return { reason: 'not-shown', message: 'No case was run.' };
  if (first && statusFor(first.reason) === 'error' && !watch.hasStarted) return first;
  if (first?.reason === 'build-failed') {
    const message =
      'The code builds, but not with the memory checker (sanitizer), so its use of memory cannot be checked here.';
    return { reason: 'setup', message, detail: first.detail };
  }
  if (!watch.hasStarted)
    return unsure('The program that ran was not built with the memory checker (sanitizer), so nothing was checked.');
  if (endings.includes(undefined) && (kind === 'errors' || watch.hasFinished)) {
    return { message: kind === 'errors' ? 'No memory was misused.' : 'No memory was leaked.' };
  }
  return faults.some((fault) => fault.kind === 'errors')
    ? {
        reason: 'crashed',
        message: 'A memory error stops every run, so leaks cannot be looked for. Fix that error first.',
      }
    : {
        ...unsure(
          `No run finished under the memory checker (sanitizer). ${first?.message ?? 'Each had to be stopped.'}`,
        ),
        detail: first?.detail,
      };
}
