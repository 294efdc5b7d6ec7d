import type { Check, Diagnosis, FaultyLine, Mistake } from '../../result/schema.ts';
import { listed } from '../../support/words.ts';
import { type Cause, checksNamed, messageOf } from '../account/causes.ts';
import type { PartDiagnosis } from '../account/outcome.ts';
import { editLines, numberedLines, placeHeading } from '../account/places.ts';
import { STANDING_NAMES } from '../account/standing.ts';
import { counterexampleIntroduction, type Sides, STUDENT_SIDES, unsaidPlace } from '../account/wording.ts';
import { evidenceLines } from './boards.ts';
import { indented, type Pen, paragraph, quoted, spaced } from './pen.ts';

const MAX_IDS = 4;

/** The mistakes, the evidence for the verdict, and the smallest board. */
export function diagnosisLines(pen: Pen, { part, diagnosis }: PartDiagnosis): string[] {
  const { mistakes, message, otherReadings = [], counterexample } = diagnosis;
  const prefix = part === undefined ? '' : `${part}: `;
  const others =
    otherReadings.length > 0 ? `These other mistakes would give the same boards: ${listed(otherReadings)}` : undefined;
  const verdict = mistakes.length > 0 ? indented(pen, message) : paragraph(pen, prefix + message);
  const boards = counterexample
    ? [...quoted(pen, counterexample.drawing), ...evidenceLines(pen, counterexample, STUDENT_SIDES)]
    : [];
  return spaced(
    [...spaced(...mistakes.map((mistake) => mistakeLines(pen, mistake, prefix))), ...verdict, ...indented(pen, others)],
    ...(diagnosis.places ?? []).map((place) => placeLines(pen, place, diagnosis)),
    counterexample && boards.length > 0
      ? indented(pen, counterexampleIntroduction(counterexample, diagnosis.probes))
      : [],
    boards,
  );
}

/** A line at fault among its neighbours, and its edit where the result holds that. */
export function placeLines(pen: Pen, place: FaultyLine, diagnosis: Diagnosis): string[] {
  const source = numberedLines(place).map(({ number, text, isFaulty }) => `${isFaulty ? '>' : ' '} ${number}  ${text}`);
  return [
    ...indented(pen, placeHeading(place, diagnosis)),
    ...quoted(pen, source.join('\n')),
    ...indented(pen, place.edit && 'lifecheck tried this change:'),
    ...quoted(pen, editLines(place).join('\n')),
  ];
}

/** One failure, the checks that it breaks, and the evidence from the first of them. */
export function causeLines(pen: Pen, cause: Cause, sides: Sides): string[] {
  const { standing, first, checks } = cause;
  const { bold, red, yellow } = pen.colours;
  const title = paragraph(pen, `${STANDING_NAMES[standing]}: ${checksNamed(checks, MAX_IDS)}`);
  return [
    ...title.map((line) => bold(standing === 'wrong' ? red(line) : yellow(line))),
    ...checkLines(pen, { ...first, message: messageOf(cause) }, sides),
  ];
}

/** All that one check has to say. */
export function checkLines(pen: Pen, check: Check, sides: Sides): string[] {
  const screenshot = check.screenshot && 'The HTML report has a screenshot.';
  return spaced(
    [...indented(pen, check.message, unsaidPlace(check), screenshot), ...quoted(pen, check.detail)],
    evidenceLines(pen, check, sides),
  );
}

function mistakeLines(pen: Pen, { message, why, lookFor }: Mistake, prefix: string): string[] {
  return [
    ...paragraph(pen, prefix + message).map(pen.colours.bold),
    ...indented(pen, why, lookFor && `Look for: ${lookFor}`),
  ];
}
