import { groupedBy } from '../support/groups.ts';
import { clipped } from '../support/words.ts';
import type { Reason } from './kinds.ts';
import { GENERATED_NAME, STUB_KEY } from './kinds.ts';
import type { Check, Result, Review } from './schema.ts';

const SYMPTOMS: Readonly<Partial<Record<Reason, string>>> = {
  'build-failed': 'does not build',
  crashed: 'crashes',
  timeout: 'runs out of time',
  'memory-limit': 'runs out of memory',
  'output-limit': 'writes too much',
  'process-limit': 'starts too many processes',
  'no-output': 'shows no boards',
  unreadable: 'shows boards that cannot be read',
  missing: 'lacks something that was asked for',
  'not-accepted': 'is not a kind that the assignment accepts',
};

/** Why a score that stands is worth a look. It is read off the result, so it serves for a stored one too. */
export function reviewOf(result: Result): Review[] {
  if (result.checks.some(({ status }) => status === 'error')) return [];
  const stored = storedAnswers(result);
  const loss = stored ?? lostWithoutProof(result) ?? markedWithoutName(result) ?? lostWithRightBoards(result);
  return [loss, unrun(result), choiceMade(result)].filter((each) => each !== undefined);
}

/** The commonest reason among the failures, in a few words, and the first check that has it. */
export function commonestFailure(checks: readonly Check[]): { label: string; check: Check } | undefined {
  const failed = checks.filter(({ status, extra }) => status === 'failed' && !extra);
  const [commonest] = [...groupedBy(failed, ({ reason }) => reason ?? '').values()].sort((a, b) => b.length - a.length);
  if (!commonest) return undefined;
  const [check] = commonest;
  const otherwise = commonest.some((each) => each.case)
    ? 'shows wrong boards, cause not found'
    : 'fails checks of the handout';
  return { label: SYMPTOMS[check.reason ?? 'mismatch'] ?? otherwise, check };
}

/** The checks that look at boards: those of the cases, or else a kind's own. */
export function boardChecks(checks: readonly Check[]): Check[] {
  const counting = checks.filter(({ status, extra }) => status !== 'skipped' && !extra);
  return counting.some((check) => check.case) ? counting.filter((check) => check.case) : counting;
}

export function showsBoard({ reason, comparison }: Check): boolean {
  const wasRead = comparison?.frames.some(({ outcome }) => outcome === 'equal' || outcome === 'different');
  return reason === undefined || reason === 'mismatch' || reason === 'layout' || wasRead === true;
}

/** Wrong boards are proof. Any other failure could still be of our making, unless its cause was found. */
function lostWithoutProof(result: Result): Review | undefined {
  const checks = boardChecks(result.checks);
  const isProof = ({ reason, firstDifference }: Check): boolean =>
    reason === 'mismatch' || firstDifference !== undefined;
  const unproved = checks.some(isProof) ? [] : checks.filter(({ reason }) => reason !== 'layout');
  const isExplained = result.diagnosis?.verdict === 'explained';
  const hasNothing = !checks.some(({ points }) => points > 0);
  const failure = commonestFailure(hasNothing && !isExplained ? checks : unproved);
  if (!failure || (isExplained && !hasNothing)) return undefined;
  const { label, check } = failure;
  return {
    cause: check.cause && check.reason === 'crashed' ? `${label} with ${check.cause}` : label,
    message: check.message,
  };
}

/** Every board is right. What a layout costs, or a class that was not found, is then a matter of judgement. */
function lostWithRightBoards({ checks }: Result): Review | undefined {
  if (!boardChecks(checks).every(({ status, reason }) => status === 'passed' || reason === 'layout')) return undefined;
  const failure = commonestFailure(checks.filter(({ reason }) => reason !== 'mismatch'));
  if (!failure) return undefined;
  const { label, check } = failure;
  return {
    cause: `has right boards, but ${check.reason === 'layout' ? 'another layout' : label}`,
    message: check.message,
  };
}

/** Under `scoring: mistakes`, these scores rest on a measure of the boards, and not on a mistake that was reproduced. */
function markedWithoutName({ deductions = [], diagnosis }: Result): Review | undefined {
  const message = diagnosis?.mistakes[0]?.message ?? diagnosis?.message ?? '';
  if (deductions.some(({ key }) => key === STUB_KEY)) return { cause: 'was marked as a stub', message };
  return deductions.length > 0 && diagnosis?.verdict === 'unexplained'
    ? { cause: 'shows wrong boards, cause not found', message }
    : undefined;
}

function unrun({ submission: { kind }, score }: Result): Review | undefined {
  if (score === 0 || (kind !== 'outputs' && kind !== 'pictures')) return undefined;
  return {
    cause: 'no program was run',
    message: `The points were earned by saved ${kind}, which anybody could have copied.`,
  };
}

function storedAnswers({ checks, diagnosis }: Result): Review | undefined {
  const cases = boardChecks(checks).filter((check) => check.case && !check.hidden);
  const generated = cases.filter((check) => GENERATED_NAME.test(check.case ?? ''));
  const published = cases.filter((check) => !generated.includes(check));
  const passed = published.filter(({ status }) => status === 'passed');
  const stepsRightly = ({ status, comparison }: Check): boolean =>
    status === 'passed' ||
    (comparison?.frames.some(({ generation, outcome }) => generation > 0 && outcome === 'equal') ?? false);
  if (generated.length === 0 || generated.some(stepsRightly) || passed.length * 2 <= published.length) return undefined;
  // A slip that only crowded boards bring out looks the same, and then the diagnosis has reproduced it.
  if (diagnosis?.verdict === 'explained' && generated.every(({ firstDifference }) => firstDifference)) return undefined;
  const message = `It passes ${passed.length} of ${published.length} checks on published boards, and shows nothing right on generated ones.`;
  return { cause: 'may store its answers', message };
}

/** Where the mistake was reproduced, no choice of ours but that of the version can have cost anything. */
function choiceMade({ status, versions = [], notes, diagnosis }: Result): Review | undefined {
  if (status !== 'failed') return undefined;
  if (versions.length > 0) {
    const scores = versions.map(
      ({ path, score, maxScore, isGraded }) =>
        `${path} earns ${score} of ${maxScore}${isGraded ? ', and was graded' : ''}`,
    );
    return { cause: 'has several versions', message: `${scores.join('; ')}.` };
  }
  if (notes.length === 0 || diagnosis?.verdict === 'explained') return undefined;
  return { cause: 'lifecheck made a choice', message: clipped(notes.join(' '), 500) };
}
