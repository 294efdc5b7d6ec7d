import type { Feedback } from './kinds.ts';
import type { Check, Result } from './schema.ts';

/** What a student may see of a result. Every report for a student is made from this, never from the whole. */
export function forStudent(result: Result, feedback: Feedback): Result {
  const { diagnosis, parts, review: _review, versions: _versions, ...rest } = result;
  const tellsAll = feedback === 'everything';
  return {
    ...rest,
    ...(parts && { parts: tellsAll ? parts : parts.map(({ diagnosis: _, ...part }) => part) }),
    checks: result.checks.map((check) => disclosed(check, feedback)),
    ...(tellsAll && diagnosis && { diagnosis }),
  };
}

function disclosed(check: Check, feedback: Feedback): Check {
  if (check.hidden) return outcomeOnly(check, 'This case is hidden.');
  // A build or a set-up that fails says nothing about the answers, and without the cause it cannot be mended.
  if (feedback === 'everything' || check.reason === 'build-failed' || check.status === 'error') return check;
  if (feedback === 'nothing') return outcomeOnly(check, 'This assignment gives no details.');
  const { comparison, ...rest } = check;
  const generation = check.firstDifference?.generation;
  if (!comparison || generation === undefined) return rest;
  const frames = comparison.frames.filter((frame) => [generation - 1, generation].includes(frame.generation));
  return { ...rest, comparison: { ...comparison, frames } };
}

/** Lists what stays, so that a field added to checks later cannot leak. */
function outcomeOnly(check: Check, why: string): Check {
  const { id, status, reason, points, maxPoints, extra, hidden } = check;
  const message = { passed: 'Passed.', failed: `Failed. ${why}`, skipped: why, error: `Not graded. ${why}` }[status];
  return { id, status, reason, message, points, maxPoints, case: check.case, extra, hidden };
}
