import type { Counterexample, CourseResult, Diagnosis, Result } from '../../result/schema.ts';

/** What a reporter is given: one submission's result, or the reference's on every assignment. */
export type Outcome = Result | CourseResult;

export interface PartDiagnosis {
  readonly part?: string;
  readonly diagnosis: Diagnosis;
}

export function resultsOf(outcome: Outcome): readonly Result[] {
  return 'results' in outcome ? outcome.results : [outcome];
}

/** True when the goldens were checked, and no student's work. */
export function isReference(result: Result): boolean {
  return result.submission.kind === 'reference';
}

/** Each part's own diagnosis where there are any, since the whole's only repeats them. */
export function diagnosesOf({ parts = [], diagnosis }: Result): PartDiagnosis[] {
  const ofParts = parts.flatMap((part) => (part.diagnosis ? [{ part: part.name, diagnosis: part.diagnosis }] : []));
  return ofParts.length === 0 && diagnosis ? [{ diagnosis }] : ofParts;
}

/** The one that a report folder holds as a board file. */
export function counterexampleOf(outcome: Outcome): Counterexample | undefined {
  return resultsOf(outcome)
    .flatMap((result) => [result.diagnosis, ...diagnosesOf(result).map(({ diagnosis }) => diagnosis)])
    .find((diagnosis) => diagnosis?.counterexample)?.counterexample;
}
