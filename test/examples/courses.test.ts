import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastGlob from 'fast-glob';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/host/package.ts';
import type { Result } from '../../src/result/schema.ts';
import { numpy } from '../helpers/called.ts';
import { idsWith, lifecheck, verify } from '../helpers/command.ts';
import { describeWith } from '../helpers/needs.ts';

const SCREEN_LINES = 30;
const courses = packagePath('examples', 'courses');

async function resultOf(course: string, submission: string, ...more: string[]): Promise<Result> {
  const { code, result } = await verify([join('submissions', submission), ...more], { cwd: join(courses, course) });
  expect(code).toBe(result.status === 'passed' ? 0 : 1);
  return result;
}

const kindsIn = ({ diagnosis }: Result): string[] | undefined => diagnosis?.mistakes.map(({ kind }) => kind);

it('fits the settings of each example course on a screen', () => {
  const files = fastGlob.sync('*/fixtures/*/assignment.yaml', { cwd: courses, absolute: true });
  expect(files).toHaveLength(4);
  for (const file of files)
    expect(readFileSync(file, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(SCREEN_LINES);
});

describeWith(['python3', numpy], 'the course that asks for a Python function', () => {
  it('passes either reading of the edges, and notes top-level tests that fail', async () => {
    expect(await resultOf('python-function', 'right.py')).toMatchObject({
      status: 'passed',
      reading: 'dead edges',
      notes: [],
    });
    const torus = await resultOf('python-function', 'right-numpy-torus.py');
    expect(torus).toMatchObject({ status: 'passed', reading: 'wrapping edges' });
    expect(torus.notes[0]).toContain('right-numpy-torus.py:16 failed');
  });

  it.each([
    ['wrong-negative-index.py', 'edges'],
    ['wrong-shallow-copy.py', 'update-order'],
  ])('names the mistake of %s', async (submission, kind) => {
    expect(kindsIn(await resultOf('python-function', submission))).toEqual([kind]);
  });
});

describeWith(['javac'], 'the course that asks for two Java classes', () => {
  it('passes classes that show an empty board until their first step, beside a test that does not compile', async () => {
    expect(await resultOf('java-object', 'right')).toMatchObject({ status: 'passed', score: 100 });
  });

  it('names a shallow clone', async () => {
    const result = await resultOf('java-object', 'wrong-shallow-clone', '--check', 'plane/**');
    expect(kindsIn(result)).toEqual(['update-order']);
    expect(idsWith(result, 'passed')).toContain('plane/object/neighbours');
  });

  it('keeps the points of the plane when the torus crashes', async () => {
    const result = await resultOf('java-object', 'wrong-torus');
    expect(idsWith(result, 'failed').filter((id) => !id.startsWith('torus/'))).toEqual([]);
    expect(result.checks.find(({ id }) => id === 'torus/object/neighbours')?.message).toContain(
      'TorusGameOfLife.java:20',
    );
  });
});

describeWith(['g++'], "the course whose output only the instructor's C++ program defines", () => {
  it('has the goldens that the solution prints', async () => {
    const ran = await lifecheck(['update', '--dry-run'], { cwd: join(courses, 'cpp-solution') });
    expect(ran).toMatchObject({ code: 0, stdout: 'cells: 11 goldens up to date\n' });
  });

  it('passes a program that adds a run of its own', async () => {
    expect(await resultOf('cpp-solution', 'right')).toMatchObject({ status: 'passed', score: 100, findings: [] });
  });

  it('points to a wrong age, and keeps the points of the Conway part', async () => {
    const result = await resultOf('cpp-solution', 'wrong-age');
    expect(result.score).toBe(40);
    expect(result.diagnosis).toBeUndefined();
    expect(result.checks.find(({ id }) => id === 'fredkin/old/text')).toMatchObject({
      firstDifference: { generation: 2, row: 0, column: 1 },
      message: expect.stringContaining('it should be "8", but is "0"'),
    });
  });

  it('diagnoses the part that the engine can model', async () => {
    expect(kindsIn(await resultOf('cpp-solution', 'wrong-in-place', '--case', 'conway/*'))).toEqual(['update-order']);
  });
});
