/** The ways in which a submission can show its boards. */
export const SUBMISSION_KINDS = [
  'outputs',
  'program',
  'classes',
  'window',
  'pictures',
  'function',
  'object',
  'adapter',
] as const;
export type SubmissionKind = (typeof SUBMISSION_KINDS)[number];

/** Each case has a check for each medium. */
export const MEDIA = ['text', 'picture'] as const;
export type Medium = (typeof MEDIA)[number];

/** Of a case that was drawn afresh for a submission, with or without its part in front. */
export const GENERATED_NAME: RegExp = /(^|\/)generated_\d+$/;

/** The parts of a class around its step. Only an object can go wrong in them. */
export const MEMBER_KINDS = ['constructor', 'getter', 'steps', 'inheritance'] as const;

/** The axes of a wrong program, `crash` for the cause of one that stops, and the parts of a class around its step. */
export const MISTAKE_KINDS = [
  'update-order',
  'rule',
  'neighbours',
  'edges',
  'orientation',
  'generations',
  'cell-type',
  'colours',
  'layout',
  'crash',
  ...MEMBER_KINDS,
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** The kinds of mistake that lie within one step. */
export const STEP_KINDS: readonly MistakeKind[] = ['update-order', 'rule', 'neighbours', 'edges', 'orientation'];

/** The student's doing: the check is `failed`. */
export const FAILURE_REASONS = [
  'mismatch',
  'layout',
  'unreadable',
  'no-output',
  'crashed',
  'timeout',
  'memory-limit',
  'output-limit',
  'process-limit',
  'build-failed',
  'missing',
  'not-accepted',
] as const;

/** Not the student's doing: the check is `error`, and the gradebook's cell stays empty. */
export const ERROR_REASONS = ['needs-person', 'setup', 'grader-fault'] as const;

/** The check is `skipped`: this kind of submission cannot show it, or it is extra credit that was left out. */
export const SKIP_REASONS = ['not-shown', 'not-attempted'] as const;

export type Reason = (typeof FAILURE_REASONS | typeof ERROR_REASONS | typeof SKIP_REASONS)[number];

export type CheckStatus = 'passed' | 'failed' | 'skipped' | 'error';

/** The reason alone decides whose fault it is, so that no caller can charge ours to a student. */
export function statusFor(reason: Reason | undefined): CheckStatus {
  if (reason === undefined) return 'passed';
  if (ERROR_REASONS.some((ours) => ours === reason)) return 'error';
  return SKIP_REASONS.some((unseen) => unseen === reason) ? 'skipped' : 'failed';
}

export const SANDBOX_LEVELS = ['bubblewrap', 'user', 'none'] as const;
export type SandboxLevel = (typeof SANDBOX_LEVELS)[number];

/** How much a student is told about a failure. */
export const FEEDBACK_LEVELS = ['nothing', 'first-difference', 'everything', 'edits'] as const;
export type Feedback = (typeof FEEDBACK_LEVELS)[number];

/** Whether each failed case loses its points, or each slip is charged once. */
export const SCORINGS = ['cases', 'mistakes'] as const;
export type Scoring = (typeof SCORINGS)[number];

/** The item of a score that stands for all the boards of a program that does not follow any rule. */
export const STUB_KEY = 'stub';

/** The sorts of crash that the diagnosis tells apart. */
export type ErrorKind = 'bad-index' | 'never-made';
