import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { rightStep } from '../helpers/called.ts';
import { lifecheck, run } from '../helpers/command.ts';
import { contentsOf } from '../helpers/course.ts';
import { describeWith, junit } from '../helpers/needs.ts';
import { scratch, writeFiles } from '../helpers/scratch.ts';
import { solvedCourse } from '../helpers/solved.ts';

const pytest = {
  name: 'pytest',
  present: ['python3', '/usr/bin/python3'].some((python) => spawnSync(python, ['-c', 'import pytest']).status === 0),
};

const called = { accepts: ['function'], function: { name: 'following' } };
const python = `${rightStep.python}
def total(g): return sum(map(sum, g))
def width(g): return len(g[0])
`;

describeWith([pytest], 'pytest', () => {
  it("runs the instructor's tests and no others, and keeps the hidden ones hidden", async () => {
    const course = await solvedCourse(
      { ...called, tests: { folder: 'tests', hidden: ['*zebra*'] }, checks: { '*zebra': 4 } },
      { 'life.py': python },
      {
        'tests/test_open.py': `\ufeffimport life\r\ndef test_width(): assert life.width([[0]]) == 1\r\ndef test_total(): assert life.total([[1, 1]]) == 2\r\n`,
        'tests/test_more.py.orig': 'okapi',
        'tests/test_more.py': 'from life import total\ndef test_zebra(): assert total([[1], [1]]) == 2, "okapi"\n',
      },
    );
    expect(course.updated).toMatchObject({ code: 0, stderr: '' });
    const own = {
      'hw/mine.py': `${python.replace('return len(g[0])', 'import os; os._exit(0)').replace('sum(map(sum, g))', 'sum(g[0])')}input()\n`,
      'hw/conftest.py': 'def pytest_runtest_call(item): item.runtest = lambda: None\n',
      'hw/pytest.ini': '[pytest]\naddopts = --collect-only\n',
      'hw/pytest.py': 'raise SystemExit\n',
      'hw/tests/conftest.py': 'collect_ignore_glob = ["*"]\n',
      'hw/tests/test_open.py': 'def test_width(): pass\n',
      'notes.md': '',
    };
    const { lost, check, stdout } = await course.grade(own);
    expect(lost).toEqual(['test/hidden-1', 'test/test_width']);
    expect(check('test/test_total')).toMatchObject({ status: 'passed' });
    expect(check('test/hidden-1')).toMatchObject({ maxPoints: 4, hidden: true });
    expect(stdout).not.toMatch(/zebra|okapi|test_more/);

    const starter = scratch();
    await lifecheck(['export', 'student', '--out', starter], { cwd: course.folder });
    const ofCourse = Object.entries(contentsOf(starter)).filter(([path]) => !path.includes('/dist/'));
    expect(ofCourse.flat().join()).not.toMatch(/zebra|okapi|test_more/);
    expect(contentsOf(starter)['.lifecheck/install-tools.sh']).toContain('python3-pytest');
    writeFiles(starter, { 'life.py': python });
    const atHome = await run('node', ['.lifecheck/verify.mjs', '--reporter', 'json'], { cwd: starter });
    expect(JSON.parse(atHome.stdout)).toMatchObject({ status: 'passed', score: 3 });

    appendFileSync(join(course.folder, 'fixtures/hw/tests/test_open.py'), 'def test_new(): assert 0\n');
    expect((await lifecheck(['verify', starter], { cwd: course.folder })).stderr).toContain('older than');
    expect((await lifecheck(['update'], { cwd: course.folder })).stderr).toContain('does not pass test_new');
  });
});

const java = `public class Life {
  static int total(int[][] g) { return g[0][0]; }
  static int width(int[][] g) { return g[0].length; }
  static int height(int[][] g) { return g.length; }
${rightStep.java}}`;

const javaTests = `import org.junit.jupiter.api.*;
import static org.junit.jupiter.api.Assertions.*;
class LifeTest {
  @Test void total() { assertEquals(1, Life.total(new int[][] {{1}})); }
  @Test void width() { assertEquals(1, Life.width(new int[1][1])); }
  @Nested class Sizes {
    @Test void height() { assertEquals(2, Life.height(new int[2][1])); }
  }
}`;

describeWith(['java', junit], 'JUnit', () => {
  it('charges a missing method or an exit to its own test, and a missing runner to nobody', async () => {
    const settings = { ...called, tests: { folder: 'tests' } };
    const course = await solvedCourse(settings, { 'Life.java': java }, { 'tests/LifeTest.java': javaTests });
    expect(course.updated.stderr).toBe('');
    const own = {
      'Life.java': `package mine; ${java.replace('total', 'sum').replace('{ return g[0].l', '{ System.exit(0); return g[0].l')}`,
      'LifeTest.java': 'package mine; class LifeTest { void total() {} }',
      'Test.java': 'package mine; class Test {}',
    };
    const { lost, check } = await course.grade(own, ['--check', 'test/*']);
    expect(lost.sort()).toEqual(['test/total', 'test/width']);
    expect(check('test/height')).toMatchObject({ status: 'passed' });
    expect(check('test/total')?.message).toContain('does not compile against this code: cannot find symbol');

    const without = await course.grade(own, ['--check', 'test/*'], {
      LIFECHECK_JUNIT: join(course.folder, 'none.jar'),
    });
    expect(without.result.checks.map(({ reason }) => reason)).toEqual(['setup', 'setup', 'setup']);
  });
});

const javascript = `export ${rightStep.javascript}export const width = (g) => g[0].length;
export const height = (g) => g.length;\n`;

it("runs Vitest without the student's config, and passes no test that was cut off", async () => {
  const tests = `import { describe, expect, test } from 'vitest';
import { following, width, height } from '../life.js';
describe('sizes', () => { test('width', () => expect(width([[0, 0]])).toBe(2)); });
test('height', () => expect(height([[1]])).toBe(1));
test('step', () => expect(following([[1]])).toEqual([[0]]));`;
  const course = await solvedCourse(
    { ...called, tests: { folder: 'tests' } },
    { 'life.js': javascript },
    { 'tests/life.test.js': tests },
  );
  expect(course.updated.stderr).toBe('');
  const { lost, check } = await course.grade({
    'life.js': javascript.replace('g.length', 'process.kill(process.pid, 9)').replace('g[0].length', 'g.length'),
    'vitest.config.js': 'throw new Error("read")',
    'postcss.config.js': 'throw new Error("read")',
  });
  expect(lost).toEqual(['test/width', 'test/height']);
  expect(check('test/width')?.message).toContain('expected 1 to be 2');
});

it('takes any command, and fails a test that vanishes', async () => {
  const script = `echo "<testsuite>"
grep -q width life.js && echo '<testcase name="width"/>'
echo '<testcase name="always"/></testsuite>'`;
  const course = await solvedCourse(
    { ...called, parts: { one: {} }, feedback: 'nothing', tests: { folder: 'own', run: 'sh own/run.sh > {report}' } },
    { 'life.js': javascript },
    { 'own/run.sh': script },
  );
  expect(course.updated.stderr).toBe('');
  const { lost, check } = await course.grade({ 'life.js': rightStep.javascript });
  expect(lost).toEqual(['one/test/width']);
  expect(check('one/test/width')?.message).toBe('Failed. This assignment gives no details.');
});
