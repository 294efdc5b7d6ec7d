import type { Result } from '../../result/schema.ts';
import { type Cause, causesOf } from './causes.ts';
import type { Evidence } from './exhibit.ts';
import { diagnosesOf, type PartDiagnosis } from './outcome.ts';

export type Passage = Cause | PartDiagnosis;

/**
 * What went wrong, in the order that a student should read it: a failed build, since nothing can be mended before it;
 * the named mistakes; the wrong checks; a diagnosis that named nothing; and last what is not the student's fault.
 */
export function storyOf(result: Result): Passage[] {
  const diagnoses = diagnosesOf(result);
  const named = diagnoses.filter(({ diagnosis }) => diagnosis.mistakes.length > 0);
  const causes = causesOf(result.checks).filter(({ standing }) => standing !== 'skipped');
  const wrong = causes.filter(({ standing }) => standing === 'wrong');
  const story = [
    ...wrong.filter(({ first }) => first.reason === 'build-failed'),
    ...named,
    ...wrong.filter(({ first }) => first.reason !== 'build-failed'),
    ...diagnoses.filter((found) => !named.includes(found)),
    ...causes.filter((cause) => !wrong.includes(cause)),
  ];
  return story.map((passage) => ('first' in passage ? withoutRepeatedBoards(passage, named) : passage));
}

/** The first wrong case may itself be the smallest board, which has then been drawn already. */
function withoutRepeatedBoards(cause: Cause, diagnoses: readonly PartDiagnosis[]): Cause {
  const { comparison, explanation: _, ...rest } = cause.first;
  const drawn = diagnoses.map(({ diagnosis }) => boardsIn(diagnosis.counterexample ?? {}));
  if (!comparison || !rest.firstDifference || !drawn.includes(boardsIn(cause.first))) return cause;
  return { ...cause, first: { ...rest, explanation: 'The boards for this check are shown above.' } };
}

function boardsIn({ comparison, firstDifference }: Evidence): string {
  const frames = comparison?.frames.filter(({ generation }) => generation <= (firstDifference?.generation ?? 0));
  return JSON.stringify([comparison?.columns, frames?.map(({ expected, actual }) => [expected, actual])]);
}
