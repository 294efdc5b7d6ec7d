import { basename, dirname } from 'node:path';
import { type Assignment, type Case, isModelled, type Part } from '../assignment/assignment.ts';
import { PICTURE_NAME } from '../assignment/goldens/golden.ts';
import { type Inspected, inspectGoldens } from '../assignment/goldens/inspect.ts';
import { brokenCourse, requireRecordings } from '../assignment/goldens/sound.ts';
import { decodeText } from '../formats/encoding.ts';
import { boundedDiff } from '../formats/text/diff.ts';
import { shownPath } from '../host/files.ts';
import { judgePictures } from '../judge/judge-pictures.ts';
import { judgeText } from '../judge/judge-text.ts';
import { readObservation } from '../judge/read.ts';
import type { Medium } from '../result/kinds.ts';
import type { Check, Comparison, Result } from '../result/schema.ts';
import { scored } from '../result/score.ts';
import type { Verdict } from '../result/verdict.ts';
import { resultOf } from './grade.ts';
import type { GradedPart } from './part.ts';
import { type Filter, selectCases, worthOf } from './selection.ts';
import { requireRecordedSolutions } from './solution-files.ts';

/** Holds the reference against an assignment's goldens. Undefined if the filter leaves none of its checks. */
export async function verifyReference(assignment: Assignment, filter: Filter): Promise<Result | undefined> {
  const graded: GradedPart[] = [];
  const broken: Inspected[] = [];
  for (const part of assignment.parts) {
    const checks: Check[] = [];
    for (const { testCase, media } of selectCases(part, part.cases, filter)) {
      const goldens = await inspectGoldens(part, testCase);
      broken.push(...goldens.filter(({ state }) => state === 'missing' || state === 'unreadable'));
      for (const medium of media) {
        const verdict = judgeGoldens(
          goldens.filter(({ golden }) => golden.medium === medium),
          medium,
          testCase,
          part,
        );
        checks.push(scored(verdict, { points: worthOf(part, verdict.id)?.points ?? 0, extra: false }));
      }
    }
    if (checks.length > 0) graded.push({ part, kind: 'reference', checks, notes: [], toolchain: {} });
  }
  if (broken.length > 0) throw brokenCourse(assignment, broken);
  requireRecordings(assignment);
  await requireRecordedSolutions(assignment);
  if (graded.length === 0) return undefined;
  const submission = { name: 'reference', kind: 'reference', hash: assignment.hash } as const;
  return resultOf(assignment, graded, filter, { sandbox: 'none', submission, notes: [] });
}

function judgeGoldens(goldens: readonly Inspected[], medium: Medium, testCase: Case, part: Part): Verdict {
  const named = { id: `${testCase.name}/${medium}`, case: testCase.name };
  const { golden, stored } = goldens.find(({ state }) => state === 'different') ?? {};
  if (!golden || !stored) return { ...named, message: 'The golden equals the reference.' };
  if (!isModelled(part)) {
    const message = `${shownPath(dirname(golden.path))}: the golden or its fixture has changed since the solution was run.`;
    return { ...named, reason: 'mismatch', message };
  }
  const made = golden.make();
  const detail = typeof made === 'string' ? boundedDiff(decodeText(stored), made, ['golden', 'reference']) : undefined;
  const { firstDifference: at, explanation, comparison } = asSavedOutput(goldens, medium, testCase, part);
  const where = at ? ` in generation ${at.generation}, at row ${at.row}, column ${at.column}` : '';
  const message = `${shownPath(golden.path)} differs from the reference${where}.`;
  return {
    ...named,
    reason: 'mismatch',
    message,
    detail,
    ...(at && comparison && { firstDifference: at, explanation, comparison: reversed(comparison) }),
  };
}

/** The checks that judge a student find the first wrong cell of a golden too. */
function asSavedOutput(goldens: readonly Inspected[], medium: Medium, testCase: Case, part: Part): Verdict {
  const files = goldens.flatMap(({ golden, stored }) => (stored ? [{ name: basename(golden.path), stored }] : []));
  const observation =
    medium === 'text'
      ? { text: files.map(({ stored }) => decodeText(stored)).join('') }
      : {
          pictures: files.map(({ name, stored }) => ({
            generation: Number(PICTURE_NAME.exec(name)?.[1]),
            png: stored,
          })),
        };
  return (medium === 'text' ? judgeText : judgePictures)(
    readObservation(observation, testCase, part),
    part,
    part.world,
  );
}

/** Here the golden is what is expected, and the reference is tested. */
function reversed(comparison: Comparison): Comparison {
  const frames = comparison.frames.map((frame) =>
    frame.actual ? { ...frame, expected: frame.actual, actual: frame.expected } : frame,
  );
  return { ...comparison, frames };
}
