import type { Assessment, SettledCheck } from './class.ts';
import { MISTAKE_ITEM } from './class-statistics.ts';
import type { Check, Result } from './schema.ts';
import { totalOf } from './score.ts';

/** A result to show once people have had their word, so that nothing which they settled still reads as failed or open. */
export function asSettled(result: Result, { settled = [], total, adjustments }: Assessment): Result {
  if (adjustments.length === 0) return result;
  const checks = result.checks.map((check): Check => {
    const word = settled.find(({ id }) => id === check.id);
    if (word) return settledCheck(check, word);
    if (total === undefined || check.status !== 'error') return check;
    return { ...identityOf(check), status: 'skipped', points: 0, message: 'The course staff gave a score by hand.' };
  });
  // The list of adjustments says what became of the others.
  const deductions = result.deductions?.filter(
    ({ key, checks }) =>
      total === undefined &&
      !adjustments.some(({ item }) => item === MISTAKE_ITEM + key) &&
      !checks.some((id) => settled.some((check) => check.id === id)),
  );
  const isChanged = checks.some((check, at) => check !== result.checks[at]);
  const parts = isChanged ? result.parts?.map((part) => withScore(part, checks)) : result.parts;
  return { ...result, ...(isChanged && totalOf(checks)), checks, deductions, parts };
}

/** A check that was found wrong, and still loses points, keeps its evidence. */
function settledCheck(check: Check, { status, points, reason }: SettledCheck): Check {
  const word = `${status === 'passed' ? 'Accepted' : 'Marked'} by the course staff${reason ? `: ${reason}` : '.'}`;
  if (status === 'failed' && check.status === 'failed')
    return { ...check, points, message: `${check.message}\n${word}` };
  return { ...identityOf(check), status, points, message: word };
}

function identityOf({
  id,
  case: caseName,
  maxPoints,
  extra,
  hidden,
}: Check): Omit<Check, 'status' | 'points' | 'message'> {
  return { id, case: caseName, maxPoints, extra, hidden };
}

function withScore<Part extends { name: string }>(part: Part, checks: readonly Check[]): Part {
  const { score, maxScore } = totalOf(checks.filter(({ id }) => id.startsWith(`${part.name}/`)));
  return { ...part, score, maxScore };
}
