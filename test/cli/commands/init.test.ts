import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findCourse } from '../../../src/assignment/course.ts';
import { settingsOfCase } from '../../../src/assignment/fixtures.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { initAssignment } from '../../../src/publish/init.ts';
import { lifecheck, verify } from '../../helpers/command.ts';
import { contentsOf, savedGoldens } from '../../helpers/course.ts';
import { lifeProgram, RUN_LIFE } from '../../helpers/life-program.ts';
import { describeWith } from '../../helpers/needs.ts';
import { scratch } from '../../helpers/scratch.ts';

describeWith(['awk'], 'a new assignment', () => {
  test('verifies at once, names a schema that is there, and grades a program', async () => {
    const cwd = scratch();
    expect((await lifecheck(['init', 'my course', '-a', 'hw3'], { cwd })).code).toBe(0);
    const course = join(cwd, 'my course');
    expect(await lifecheck(['verify'], { cwd: course })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^hw3: /),
    });
    const schema = /\$schema=(.*)/.exec(contentsOf(course)['fixtures/hw3/assignment.yaml'])?.[1] ?? 'none';
    expect(existsSync(join(course, 'fixtures/hw3', schema))).toBe(true);
    expect((await verify([lifeProgram(), '--command', RUN_LIFE, '--course', course])).code).toBe(0);
  });
});

test("a copy of a built-in assignment accepts only the handout's kind", async () => {
  const cwd = scratch();
  await lifecheck(['init', '.', '-a', 'lab', '--like', 'conrad'], { cwd });
  const { result } = await verify(['--outputs', savedGoldens('conrad')], { cwd });
  expect([result.assignment, result.score, result.checks[0]?.reason]).toEqual(['lab', 0, 'not-accepted']);
});

test.each(['classic', 'torus'])('a copy of %s hides the boards that are named for it', async (name) => {
  const folder = scratch();
  await initAssignment(folder, name);
  expect(settingsOfCase((await loadAssignment(await findCourse(folder))).parts[0], 'hidden_trap').hidden).toBe(true);
});

test('a copy of torus takes another size, since its window needs no boards', async () => {
  const cwd = scratch();
  const file = await initAssignment(cwd, 'later', 'torus');
  writeFileSync(file, readFileSync(file, 'utf8').replace('size: 300', 'size: 100'));
  expect(await lifecheck(['update'], { cwd })).toMatchObject({ code: 0, stderr: '' });
  expect(await lifecheck(['export', 'student', '--out', 'kit'], { cwd })).toMatchObject({ code: 0 });
});

test.each([
  ['hw', 'is there already'],
  ['../hw', 'cannot name'],
])('the name %s is refused, and nothing is written', async (name, told) => {
  const files = { 'fixtures/hw/mine.txt': 'mine' };
  const cwd = scratch(files);
  expect(await lifecheck(['init', '.', '-a', name], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(told),
  });
  expect(contentsOf(cwd)).toEqual(files);
});
