import { expect, test } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { examineMachine } from '../../src/publish/doctor/examine.ts';
import { readinessText } from '../../src/publish/doctor/report.ts';
import { lifecheck } from '../helpers/command.ts';
import { describeWith, openjfx } from '../helpers/needs.ts';
import { scratch, writeFiles } from '../helpers/scratch.ts';
import { courseWith, withSettings } from './course.ts';

describeWith(['javac', 'Xvfb', 'python3', 'g++', openjfx], 'doctor on a full machine', () => {
  test('finds that the built-in course can be graded', async () => {
    const { code, stdout } = await lifecheck(['doctor']);
    expect(stdout).toMatch(
      /JDK +\d+[\s\S]*Sandbox: \w[\s\S]*classic\n[\s\S]*yes {2}Java classes[\s\S]*torus\n {2}yes {2}Swing/,
    );
    expect([code, stdout]).toEqual([0, expect.not.stringContaining('missing')]);
  });

  test('names what an assignment needs and lacks, and how to mend it', async () => {
    const course = await courseWith({ 'fixtures/hw/assignment.yaml': '' });
    const lacks = {
      'accepts: [classes]\nclasses: {}\njava: { home: /nowhere }':
        /JDK +missing\n.*no Java in \/nowhere.*\n.*java\.home/,
      'accepts: [function]\nfunction: { name: f, packages: [no_such] }\nprogram: { python: python3 }':
        /pip install no_such/,
      'accepts: [program]\nprogram: { run: "no-such-ruby life.rb" }': /no {3}.*own command: missing no-such-ruby/,
      'accepts: [outputs]\nprogram: { readable: [/no/such/library] }': /libraries: missing \/no\/such\/library/,
      'generations: 9': /expected output is missing[\s\S]*can fix it with: .* update -a hw/,
    };
    for (const [settings, advice] of Object.entries(lacks)) {
      writeFiles(course, { 'fixtures/hw/assignment.yaml': settings });
      const text = readinessText(await examineMachine(await findCourse(course)));
      expect(text).toMatch(advice);
      expect(text).toContain('Not ready: hw.');
    }
    expect(await lifecheck(['doctor', '--course', course])).toMatchObject({ code: 2 });
  });
});

test('a language that the assignment does not insist on, and a sandbox, may be lacking', async () => {
  const course = await courseWith(withSettings('java: { home: /nowhere }'));
  const env = { PATH: scratch(), LIFECHECK_SANDBOX: 'none' };
  const { code, stdout } = await lifecheck(['doctor', '--course', course], { env });
  expect(stdout).toMatch(/C compiler +missing\n +Install/);
  expect(stdout).toMatch(/Sandbox: none.*\n +bubblewrap is not installed/);
  expect(stdout).toContain('no   Python programs: missing Python (needed only if students hand these in)');
  expect(code).toBe(0);
});
