import { type Assignment, handPartsOf } from '../assignment/assignment.ts';
import { hashOf } from '../host/files.ts';
import { packageVersion } from '../host/package.ts';
import { SOURCE_ENDINGS } from '../languages/index.ts';
import type { Scoring, SubmissionKind } from '../result/kinds.ts';
import { reviewOf } from '../result/review.ts';
import type { Result } from '../result/schema.ts';
import { totalOf } from '../result/score.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { unreadIn } from '../submission/sources.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { LifecheckError } from '../support/errors.ts';
import { listed } from '../support/words.ts';
import { joinParts } from './join-parts.ts';
import { withLines } from './lines.ts';
import { TimeBudget } from './observe.ts';
import { type GradedPart, gradePart } from './part.ts';
import { findingsFor } from './requirements.ts';
import type { Filter } from './selection.ts';
import { held } from './versions.ts';

export interface GradeRequest extends Filter {
  readonly assignment: Assignment;
  readonly handedIn: SubmissionFiles;
  readonly sandbox: Sandbox;
  readonly command?: string | undefined;
  /** Skips recognition. */
  readonly kind?: SubmissionKind | undefined;
  /** The path of one of the hand-in's versions. No other is tried. */
  readonly choose?: string | undefined;
  /** In place of the assignment's own. */
  readonly scoring?: Scoring | undefined;
  readonly seed?: string | undefined;
  /** Whether to search for the lines at fault. By default it is, unless `LIFECHECK_LINES` is `off`. */
  readonly lines?: boolean | undefined;
}

export const MAX_UNOPENED_NAMED = 5;

/** One submission to one result, whole: `forStudent` makes the student's. The caller has checked the goldens. */
export async function gradeSubmission(request: GradeRequest): Promise<Result> {
  const {
    assignment,
    handedIn,
    sandbox,
    command,
    cases,
    checks,
    kind,
    choose,
    scoring = assignment.settings.scoring,
  } = request;
  requireHandedIn(choose, handedIn);
  const seed = request.seed ?? hashOf([assignment.hash, handedIn.hash]).slice(0, 16);
  const budget = new TimeBudget(assignment.settings.limits.submissionSeconds);
  const byHand = handPartsOf(assignment.settings);
  const graded: GradedPart[] = [];
  for (const part of assignment.parts) {
    const one = await gradePart({
      context: { handedIn, part, sandbox, command },
      kind,
      choose,
      scoring,
      seed,
      budget,
      cases,
      checks,
    });
    if (one) graded.push(one);
  }
  const versions = graded.flatMap(({ part, versions = [] }) => versions.map((each) => ({ ...each, part: part.name })));
  const unread = [...handedIn.unopened, ...unreadIn(handedIn, SOURCE_ENDINGS)];
  const result = resultOf(assignment, unlessWorkIsShut(graded, unread), request, {
    sandbox: sandbox.level,
    submission: { name: handedIn.name, kind: graded[0]?.kind ?? 'unknown', hash: handedIn.hash },
    ...(assignment.parts.some(({ settings }) => settings.generated.count > 0) && { seed }),
    notes: [...handedIn.notes, ...unread.slice(0, MAX_UNOPENED_NAMED)],
    ...(byHand && { byHand }),
    findings: await findingsFor(handedIn, assignment),
    ...(versions.length > 0 && { versions }),
  });
  const review = reviewOf(result);
  const reviewed = review.length > 0 ? { ...result, review } : result;
  if (!(request.lines ?? process.env.LIFECHECK_LINES !== 'off')) return reviewed;
  return withLines(reviewed, graded, (edited) => gradeSubmission({ ...request, handedIn: edited, seed, lines: false }));
}

function requireHandedIn(path: string | undefined, { files }: SubmissionFiles): void {
  if (
    path === undefined ||
    path === '.' ||
    files.some((file) => file === path || (path.endsWith('/') && file.startsWith(path)))
  )
    return;
  throw new LifecheckError(
    `--choose: the submission has no file ${path}.`,
    'Give its path inside the submission, as the report does.',
  );
}

/** Where nothing works, the work may be in an archive that would not open or a source that was too large. That zero would be ours. */
function unlessWorkIsShut(graded: readonly GradedPart[], [message]: readonly string[]): readonly GradedPart[] {
  if (message === undefined || graded.some(({ checks }) => checks.some(({ points }) => points > 0))) return graded;
  return graded.map((part) => ({
    ...part,
    deductions: undefined,
    checks: held(part.checks, { reason: 'needs-person', message }),
  }));
}

type Particulars = Pick<Result, 'sandbox' | 'submission' | 'seed' | 'byHand' | 'notes' | 'findings' | 'versions'>;

export function resultOf(
  assignment: Assignment,
  graded: readonly GradedPart[],
  filter: Filter,
  { notes, ...particulars }: Particulars,
): Result {
  if (graded.length === 0) throw nothingSelected(assignment, filter);
  const { title, points } = assignment.settings;
  const { diagnosis, ...joined } = joinParts(
    graded,
    points / assignment.parts.reduce((sum, { weight = 1 }) => sum + weight, 0),
  );
  const total = totalOf(joined.checks);
  const unchecked = joined.checks.every(({ status }) => status === 'skipped')
    ? ['Nothing could be checked, so this does not count as a pass.']
    : [];
  return {
    schemaVersion: 1,
    assignment: assignment.name,
    title,
    ...total,
    points,
    ...particulars,
    assignmentHash: assignment.hash,
    toolchain: Object.assign({ lifecheck: packageVersion() }, ...graded.map(({ toolchain }) => toolchain)),
    notes: [...new Set([...notes, ...graded.flatMap((each) => each.notes), ...unchecked])],
    ...joined,
    ...(total.status === 'failed' && diagnosis && { diagnosis }),
  };
}

export function nothingSelected({ name, parts }: Assignment, { cases = [], checks = [] }: Filter): LifecheckError {
  const globs = [...cases.map((glob) => `--case ${glob}`), ...checks.map((glob) => `--check ${glob}`)];
  if (globs.length === 0) return new LifecheckError(`${name}: every check is switched off.`);
  const names = parts.flatMap((part) => part.cases.filter(({ hidden }) => !hidden).map((each) => each.name));
  return new LifecheckError(
    `${name}: no check matches ${listed(globs)}.`,
    `Its cases are ${listed([...new Set(names)])}. A check has a name like ${names[0] ?? 'CASE'}/text.`,
  );
}
