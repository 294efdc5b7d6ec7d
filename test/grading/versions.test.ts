import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openGrader } from '../../src/grader.ts';
import { packagePath } from '../../src/host/package.ts';
import { gradeOf } from '../../src/result/score.ts';
import { RIGHT, SETTINGS } from '../classroom/small-class.ts';
import { graded, rightStep } from '../helpers/called.ts';
import { courseWith } from '../helpers/course.ts';
import { describeWith } from '../helpers/needs.ts';
import { type Files, scratch } from '../helpers/scratch.ts';

const STARTER = 'import sys\nprint("to do", sys.argv[1:])\n';
const MISLABELLED = `${RIGHT}\nsys.exit(3)\n`;

async function grade(files: Files, options = {}, course?: string) {
  const grader = await openGrader({ course: course ?? (await courseWith(SETTINGS)) });
  return grader.grade(scratch(files), options).finally(grader.close);
}

const earned = ({ versions }) => versions?.map(({ path, score, isGraded }) => [path, score, isGraded]);

describeWith(['python3'], 'several versions of a program', () => {
  test.each([
    ['life.py', 'life_final.py', undefined],
    ['life.py', 'life_final.py', 'python3 life.py {input} {generations}'],
    ['draft/life.py', 'final/life.py', 'python3 life.py {input} {generations}'],
  ])('when %s fails and %s does better, a person decides (%s)', async (first, second, command) => {
    const files = { [first]: STARTER, [second]: RIGHT };
    const { staff, student } = await grade(files, { command });
    expect(gradeOf(staff)).toBeUndefined();
    expect(staff.checks[0]).toMatchObject({
      reason: 'needs-person',
      message: expect.stringContaining(`${second} earns 100%`),
    });
    expect(earned(staff)).toEqual([
      [first, 0, true],
      [second, 2, false],
    ]);
    expect(student).not.toHaveProperty('versions');
    expect((await grade(files, { command, choose: second })).staff.status).toBe('passed');
  });

  test('a tie stays with a person, who sees what each earns', async () => {
    const { staff } = await grade({ 'draft/life.py': MISLABELLED, 'final/life.py': RIGHT });
    expect(gradeOf(staff)).toBeUndefined();
    expect(earned(staff)).toEqual([
      ['draft/life.py', 0, false],
      ['final/life.py', 2, false],
    ]);
  });

  test('where none does better the score stands and is listed, and a helper is no version', async () => {
    const { staff } = await grade({ 'life.py': MISLABELLED, 'life2.py': `${MISLABELLED}\n`, 'tools.py': 'SIZE = 5\n' });
    expect(gradeOf(staff)).toBe(0);
    expect(earned(staff)).toEqual([
      ['life.py', 0, true],
      ['life2.py', 0, false],
    ]);
    expect(staff.review?.map(({ cause }) => cause)).toContain('has several versions');
  });

  test('a right first choice ends the matter, and a choice must be a file', async () => {
    const files = { 'life.py': RIGHT, 'other.py': MISLABELLED };
    expect((await grade(files)).staff).not.toHaveProperty('versions');
    await expect(grade(files, { choose: 'live.py' })).rejects.toThrow('has no file live.py');
  });

  test('so it is for a function, whose longer file is tried first', async () => {
    const solution = `${rightStep.python}\nevolve = following\ndef evolve(grid):\n    return following(grid)\n`;
    const starter = `${'# Write your code here.\n'.repeat(40)}def evolve(grid):\n    raise NotImplementedError\n`;
    const result = await graded(
      { accepts: ['function'], function: { name: 'evolve' } },
      { 'a.py': starter, 'b.py': solution },
    );
    expect(earned(result)).toEqual([
      ['a.py', 0, true],
      ['b.py', 2, false],
    ]);
    expect(result.status).toBe('error');
  });
});

describeWith(['javac'], 'several copies of Java classes', () => {
  const inFolder = (folder: string, example: string) =>
    Object.fromEntries(
      readdirSync(packagePath(example))
        .filter((name) => name.endsWith('.java'))
        .map((name) => [`${folder}/${name}`, readFileSync(packagePath(example, name), 'utf8')]),
    );

  test.each([
    ['examples/java/right-without-javafx', 'classes: {}\n'],
    ['examples/java-program/right', ''],
  ])('each folder of %s is a version', async (example, settings) => {
    const draft = Object.entries(inFolder('draft', example)).map(([path, text]) => [path, `${text}\n}`]);
    const files = { ...Object.fromEntries(draft), ...inFolder('final', example) };
    const { staff } = await grade(files, { cases: ['blinker'] }, await courseWith(SETTINGS + settings));
    expect(staff.checks[0]).toMatchObject({ reason: 'needs-person' });
    expect(earned(staff)).toEqual([
      [expect.stringMatching(/^draft\//), 0, true],
      [expect.stringMatching(/^final\//), 1, false],
    ]);
  });
});
