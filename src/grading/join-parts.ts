import { inPart } from '../assignment/assignment.ts';
import type { Diagnosis, Result } from '../result/schema.ts';
import { totalOf } from '../result/score.ts';
import type { GradedPart } from './part.ts';
import type { Scored } from './score.ts';

type Joined = Pick<Result, 'checks' | 'reading' | 'parts' | 'diagnosis' | 'deductions'>;

/** Puts parts under one grade. `pointsPerWeight` turns a part's weight into what its checks add up to. */
export function joinParts(graded: readonly GradedPart[], pointsPerWeight: number): Joined {
  const [only] = graded;
  if (only && only.part.name === undefined)
    return { reading: only.reading, checks: [...only.checks], diagnosis: only.diagnosis, ...itemised(graded) };
  const weighted = graded.map((each) => ({ ...each, ...weighed(each, pointsPerWeight) }));
  const parts = weighted.map(({ part, checks, reading, diagnosis }) => {
    const { score, maxScore } = totalOf(checks);
    return { name: part.name ?? '', score, maxScore, reading, diagnosis };
  });
  return {
    parts,
    checks: weighted.flatMap(({ checks }) => checks),
    diagnosis: joinDiagnoses(graded),
    ...itemised(weighted),
  };
}

function itemised(graded: readonly Scored[]): Pick<Result, 'deductions'> {
  const deductions = graded.flatMap((each) => each.deductions ?? []);
  return deductions.length > 0 ? { deductions } : {};
}

function weighed({ part, checks, deductions }: GradedPart, pointsPerWeight: number): Scored {
  const worth = checks.reduce(
    (sum, check) => sum + (check.status === 'skipped' || check.extra ? 0 : check.maxPoints),
    0,
  );
  // A part that is all extra credit keeps its own points.
  const scale = worth > 0 ? ((part.weight ?? 1) * pointsPerWeight) / worth : 1;
  const scaled = checks.map((check) => ({
    ...check,
    id: inPart(part, check.id),
    ...(check.case !== undefined && { case: inPart(part, check.case) }),
    points: check.points * scale,
    maxPoints: check.maxPoints * scale,
  }));
  const items = deductions?.map((each) => ({
    ...each,
    part: part.name,
    points: each.points * scale,
    checks: each.checks.map((id) => inPart(part, id)),
  }));
  return { checks: scaled, deductions: items };
}

function joinDiagnoses(graded: readonly GradedPart[]): Diagnosis | undefined {
  const found = graded.flatMap(({ part, diagnosis }) => (diagnosis ? [{ part: part.name, diagnosis }] : []));
  const shown = found.find(({ diagnosis }) => diagnosis.counterexample) ?? found[0];
  if (!shown) return undefined;
  const { counterexample } = shown.diagnosis;
  return {
    ...shown.diagnosis,
    verdict: found.every(({ diagnosis }) => diagnosis.verdict === 'explained') ? 'explained' : 'unexplained',
    mistakes: found.flatMap(({ part, diagnosis }) => diagnosis.mistakes.map((mistake) => ({ ...mistake, part }))),
    message: found.map(({ part, diagnosis }) => `${part}: ${diagnosis.message}`).join(' '),
    counterexample: counterexample && { ...counterexample, part: shown.part },
  };
}
