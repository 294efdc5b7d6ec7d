import type { Feedback, Reason } from './kinds.ts';
import type { Check, Comparison, Diagnosis, PartResult, Result } from './schema.ts';

// A student sees what is listed here and nothing else, so a field that is added to a result stays with the staff.

const OF_RESULT = [
  'schemaVersion',
  'assignment',
  'title',
  'status',
  'score',
  'maxScore',
  'points',
  'byHand',
  'sandbox',
  'submission',
  'assignmentHash',
  'seed',
  'toolchain',
  'reading',
  'notes',
  'findings',
] as const;
const OF_PART = ['name', 'score', 'maxScore', 'reading'] as const;
const OF_DIAGNOSIS = [
  'verdict',
  'mistakes',
  'message',
  'otherReadings',
  'counterexample',
  'model',
  'intended',
  'cutShort',
  'probes',
] as const;

/** A student is told where to look. Mending the line is the homework. */
const OF_PLACE = ['file', 'line', 'kind', 'context'] as const;

/** Of every check, hidden ones too. None of it is in a program's own words. */
const OUTCOME = ['id', 'status', 'reason', 'points', 'maxPoints', 'case', 'extra', 'hidden'] as const;
/** What stopped a build or a check. It says nothing about the answers, and without it nothing can be mended. */
const OBSTACLE = [...OUTCOME, 'message', 'cause', 'error', 'place'] as const;
const FIRST_DIFFERENCE = [...OBSTACLE, 'notes', 'firstDifference', 'explanation', 'screenshot'] as const;
const EVERYTHING = [...FIRST_DIFFERENCE, 'detail', 'comparison'] as const;

/**
 * The reasons for which `detail` is shown. With these it is a compiler's errors, a trace, or a diff of boards that were
 * all right. With any other it may be a diff that holds the expected boards.
 */
const DETAILED: Readonly<Record<Exclude<Feedback, 'everything' | 'edits'>, readonly Reason[]>> = {
  nothing: ['build-failed'],
  'first-difference': [
    'build-failed',
    'missing',
    'layout',
    'crashed',
    'timeout',
    'memory-limit',
    'output-limit',
    'process-limit',
  ],
};

/** What a student may see of a result. Every report for a student is made from this, never from the whole. */
export function forStudent(result: Result, feedback: Feedback): Result {
  const diagnosisOf = ({ diagnosis }: Result | PartResult): { diagnosis?: Diagnosis } => {
    if (!diagnosis || !tellsAll(feedback)) return {};
    const places = diagnosis.places?.map((place) =>
      only(feedback === 'edits' ? [...OF_PLACE, 'edit'] : OF_PLACE, place),
    );
    return { diagnosis: { ...only(OF_DIAGNOSIS, diagnosis), ...(places && { places }) } };
  };
  return {
    ...only(OF_RESULT, result),
    ...(result.parts && { parts: result.parts.map((part) => ({ ...only(OF_PART, part), ...diagnosisOf(part) })) }),
    checks: result.checks.map((check) => disclosed(check, feedback)),
    ...diagnosisOf(result),
    // The items name the mistakes, so they are told only where the diagnosis is.
    ...(tellsAll(feedback) && only(['deductions'], result)),
  };
}

function tellsAll(feedback: Feedback): feedback is 'everything' | 'edits' {
  return feedback === 'everything' || feedback === 'edits';
}

function disclosed(check: Check, feedback: Feedback): Check {
  if (check.hidden) return outcomeOnly(check, `This ${check.case === undefined ? 'test' : 'case'} is hidden.`);
  if (tellsAll(feedback)) return only(EVERYTHING, check);
  const detail = DETAILED[feedback].some((reason) => reason === check.reason) ? (['detail'] as const) : [];
  if (feedback === 'first-difference')
    return { ...only([...FIRST_DIFFERENCE, ...detail], check), ...boardsAtFirstDifference(check) };
  if (check.reason === 'build-failed' || check.status === 'error') return only([...OBSTACLE, ...detail], check);
  return outcomeOnly(check, 'This assignment gives no details.');
}

function outcomeOnly(check: Check, why: string): Check {
  const messages = { passed: 'Passed.', failed: `Failed. ${why}`, skipped: why, error: `Not graded. ${why}` };
  return { ...only(OUTCOME, check), message: messages[check.status] };
}

/** The first wrong board, and the one that it grew from. */
function boardsAtFirstDifference({ comparison, firstDifference }: Check): { comparison?: Comparison } {
  if (!comparison || !firstDifference) return {};
  const shown = [firstDifference.generation - 1, firstDifference.generation];
  const frames = comparison.frames.filter(({ generation }) => shown.includes(generation));
  return { comparison: { ...comparison, frames } };
}

function only<Whole extends object, Field extends keyof Whole>(
  fields: readonly Field[],
  whole: Whole,
): Pick<Whole, Field> {
  const listed = Object.entries(whole).filter(([name]) => fields.some((field) => field === name));
  return Object.fromEntries(listed) as Pick<Whole, Field>;
}
