import type { ERROR_REASONS } from '../result/kinds.ts';
import type { Result } from '../result/schema.ts';
import { scored, totalOf } from '../result/score.ts';
import { UnreadableSubmission } from '../submission/unpack/unpack.ts';
import { LifecheckError, SetupError } from '../support/errors.ts';
import type { Manifest } from './store/manifest.ts';

export const UNGRADED_CHECK = 'submission';

export interface Obstacle {
  readonly reason: (typeof ERROR_REASONS)[number];
  readonly message: string;
  /** Of the submission, or of the reason why it cannot be read. */
  readonly hash: string;
}

/** The result of a submission that could not be graded at all: one open check, worth the whole assignment. */
export function ungradedResult(name: string, { reason, message, hash }: Obstacle, manifest: Manifest): Result {
  const { terms, title, points } = manifest;
  const checks = [scored({ id: UNGRADED_CHECK, reason, message }, { points, extra: false })];
  return {
    schemaVersion: 1,
    assignment: terms.assignment,
    title,
    ...totalOf(checks),
    points,
    sandbox: terms.sandbox,
    submission: { name, kind: 'unknown', hash },
    assignmentHash: terms.assignmentHash,
    toolchain: { lifecheck: terms.version },
    notes: [],
    checks,
  };
}

/** Undefined for wrong usage or a broken course, which is no one submission's trouble. */
export function reasonFor(error: unknown): Obstacle['reason'] | undefined {
  if (error instanceof SetupError) return 'setup';
  if (error instanceof UnreadableSubmission) return 'needs-person';
  return error instanceof LifecheckError ? undefined : 'grader-fault';
}
