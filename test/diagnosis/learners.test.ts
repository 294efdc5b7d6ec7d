import { readdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { MEMBER_KINDS, MISTAKE_KINDS, statusFor } from '../../src/result/kinds.ts';
import { describeWith, openjfx } from '../helpers/needs.ts';
import { type Graded, gradeAll } from './learners/grade.ts';
import { learners, programsFolder } from './learners/labels.ts';

test('the programs are labelled, cover every kind of mistake, and a third have several', () => {
  const labelled = learners.map(({ mistakes }) => (mistakes === 'outside' ? [] : mistakes));
  expect(learners.map(({ name }) => name).sort()).toEqual(readdirSync(programsFolder).sort());
  expect(learners.length).toBeGreaterThanOrEqual(40);
  expect(new Set(labelled.flat())).toEqual(
    new Set(MISTAKE_KINDS.filter((kind) => !MEMBER_KINDS.some((each) => each === kind))),
  );
  expect(labelled.filter((kinds) => kinds.length > 1).length).toBeGreaterThanOrEqual(learners.length / 3);
  expect(labelled.filter((kinds) => kinds.length === 0).length).toBeGreaterThanOrEqual(5);
});

describeWith(['python3', 'javac', openjfx], 'wrong programs as learners write them', () => {
  let graded: Graded[] = [];

  beforeAll(async () => {
    // Python starts hundreds of times here, and the system's starts sooner than one from a version manager.
    vi.stubEnv('PATH', `/usr/bin${delimiter}${process.env.PATH}`);
    graded = await gradeAll(learners).finally(() => vi.unstubAllEnvs());
    expect(graded).toHaveLength(learners.length);
  }, 900_000);

  test('every one fails, with no check in error', () => {
    const isFailed = ({ result }: Graded): boolean =>
      result.status === 'failed' && result.checks.every(({ status }) => status !== 'error');
    expect(graded.filter((each) => !isFailed(each)).map(summary)).toEqual([]);
  });

  test('all but one of those inside the model are named exactly', () => {
    const inside = graded.filter(({ mistakes }) => mistakes !== 'outside');
    const missed = inside.filter((each) => !isNamedExactly(each));
    const names = missed.map(({ name }) => name);
    // Its boards are those of a cell that counts itself, so no run can tell the two mistakes apart.
    expect(names, missed.map(summary).join('\n')).toEqual(['fredkin_flips.py']);
  });

  test('none outside the model is called explained', () => {
    const outside = graded.filter(({ mistakes }) => mistakes === 'outside');
    expect(outside.filter(({ result }) => result.diagnosis?.verdict !== 'unexplained').map(summary)).toEqual([]);
  });

  test('each counterexample makes its program fail', () => {
    const shown = graded.filter(({ result }) => result.diagnosis?.counterexample);
    const passing = shown.filter(({ replayed }) => !replayed.some((reason) => statusFor(reason) === 'failed'));
    expect(passing.map(summary)).toEqual([]);
  });

  test('each program that shows a wrong board gets a counterexample', () => {
    const wrong = graded.filter(({ result }) => result.checks.some(({ reason }) => reason === 'mismatch'));
    expect(wrong.filter(({ result }) => !result.diagnosis?.counterexample?.confirmed).map(summary)).toEqual([]);
  });
});

function isNamedExactly({ mistakes, result: { diagnosis } }: Graded): boolean {
  const named = new Set(diagnosis?.mistakes.map(({ kind }) => kind));
  return diagnosis?.verdict === 'explained' && [...named].sort().join() === [...mistakes].sort().join();
}

function summary({ name, fault, result: { status, diagnosis } }: Graded): string {
  const said = diagnosis?.mistakes.map(({ kind, label }) => `${kind} (${label})`) ?? [];
  return `${name}: ${fault} Got: ${[status, diagnosis?.verdict ?? 'no diagnosis', ...said].join(', ')}`;
}
