import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/host/package.ts';
import { lifecheck, verify } from '../helpers/command.ts';
import { contentsOf } from '../helpers/course.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch } from '../helpers/scratch.ts';

/**
 * Written by lifecheck 0.1.0 (commit 13d61c5): never write it again with a later one. The pages are left out, as they
 * are made from the records, and the absolute paths in each class.json lead nowhere, as in a folder that was moved.
 */
const STORED = packagePath('test', 'release', 'stored');
const STUDENTS = ['ada', 'ben', 'cy', 'di', 'eve'];
const GRADE = ['grade', 'class', '--course', 'course', '--report-dir', 'report'];

function copyOfStored(): string {
  const folder = scratch();
  cpSync(STORED, folder, { recursive: true });
  return folder;
}

function marksIn(report: string) {
  const rows = parse<Record<string, string>>(readFileSync(join(report, 'gradebook.csv')), { bom: true, columns: true });
  return rows.map((row) => ['id', 'score', 'out of', 'status', 'automatic score', 'adjustments'].map((at) => row[at]));
}

function recordIn(report: string, student: string) {
  return JSON.parse(readFileSync(join(report, 'staff', student, 'record.json'), 'utf8'));
}

const storedReport = join(STORED, 'report');

test("the release's goldens still equal the reference, and update leaves them alone", async () => {
  const cwd = copyOfStored();
  expect(await lifecheck(['verify', '--course', 'course'], { cwd })).toMatchObject({ code: 0 });
  expect(await lifecheck(['update', '--course', 'course'], { cwd })).toMatchObject({ code: 0 });
  expect(contentsOf(join(cwd, 'course'))).toEqual(contentsOf(join(STORED, 'course')));
});

test("the release's shards merge to the same scores, with nothing lost of their results", async () => {
  const cwd = copyOfStored();
  const args = ['merge', 'shard-1', 'shard-2', '--report-dir', 'merged', '--adjustments', 'report/adjustments.csv'];
  expect(await lifecheck(args, { cwd })).toMatchObject({ code: 0 });
  const merged = join(cwd, 'merged');
  expect(marksIn(merged).map(([, score]) => score)).toEqual(['18', '10', '13.33', '', '12']);
  expect(marksIn(merged)).toEqual(marksIn(storedReport));
  for (const student of STUDENTS) {
    expect(recordIn(merged, student).result).toMatchObject(recordIn(storedReport, student).result);
  }
  expect(readFileSync(join(merged, 'students/cy/index.html'), 'utf8')).toContain('life.py:4');
});

describeWith(['python3', 'bwrap'], "with the release's course folder", () => {
  test('a wrong submission gets the same points for each check', async () => {
    const { result } = await verify(['class/ben', '--course', 'course'], { cwd: copyOfStored() });
    const points = ({ checks }) => checks.map(({ id, status, points, maxPoints }) => [id, status, points, maxPoints]);
    expect(points(result)).toEqual(points(recordIn(storedReport, 'ben').result));
  });

  test('its report folder is graded again to the same scores, and its adjustments still hold', async () => {
    const cwd = copyOfStored();
    const report = join(cwd, 'report');
    expect(await lifecheck(GRADE, { cwd })).toMatchObject({ code: 0 });
    expect(marksIn(report)).toEqual(marksIn(storedReport));
    for (const student of STUDENTS) {
      const [now, then] = [report, storedReport].map((folder) => recordIn(folder, student));
      // With other hashes, work would count as changed, and each adjustment as out of date.
      expect(now.terms.assignmentHash).toBe(then.terms.assignmentHash);
      expect(now.result.submission.hash).toBe(then.result.submission.hash);
      expect(now.adjusted).toEqual(then.adjusted);
    }
  });

  test('its class gets the same scores when no result is kept', async () => {
    const cwd = copyOfStored();
    const args = [...GRADE.slice(0, -1), 'fresh', '--adjustments', 'report/adjustments.csv'];
    expect(await lifecheck(args, { cwd })).toMatchObject({ code: 0 });
    expect(marksIn(join(cwd, 'fresh'))).toEqual(marksIn(storedReport));
  });
});
