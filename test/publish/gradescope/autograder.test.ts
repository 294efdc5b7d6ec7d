import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { exportGradescope } from '../../../src/publish/gradescope/bundle.ts';
import { warningsFor } from '../../../src/publish/gradescope/warnings.ts';
import { lifecheck, run } from '../../helpers/command.ts';
import { describeWith, openjfx, root } from '../../helpers/needs.ts';
import { scratch, writeFiles } from '../../helpers/scratch.ts';
import { assignmentIn, courseWith, HIDDEN_TRACES, RIGHT_PYTHON, WRONG_PYTHON, withSettings } from '../course.ts';
import { autograded, inContainer, unpacked } from './container.ts';

const NEEDS = [root, 'unshare', 'setpriv', 'unzip', 'curl', '/usr/bin/python3', 'javac', openjfx];

const handedIn = (source: string, name = 'life.py') => ({ [`autograder/submission/${name}`]: source });

async function bundleOf(args: string[], whenDone?: (clean: () => void) => void): Promise<string> {
  const zip = join(scratch({}, whenDone), 'autograder.zip');
  expect(await lifecheck(['export', 'gradescope', '--out', zip, ...args])).toMatchObject({ code: 0 });
  return zip;
}

describeWith(NEEDS, 'the Gradescope bundle', () => {
  const cleaners: (() => void)[] = [];
  const atEnd = (clean: () => void) => void cleaners.push(clean);
  let course: string;
  let zip: string;
  beforeAll(async () => {
    course = await courseWith(withSettings('limits: { wallSeconds: 900 }'), atEnd);
    const own = join(scratch({ 'own.sh': 'touch /tmp/own\r\n' }, atEnd), 'own.sh');
    zip = await bundleOf(['--course', course, '--setup', own], atEnd);
  });
  afterAll(() => cleaners.map((clean) => clean()));

  test('scores a wrong program, with pictures, and tells the student nothing of the hidden case', async () => {
    const tells = 'import sys\nprint("<script>", open(sys.argv[1]).read(), file=sys.stderr)\n';
    const crashes = 'if "0 13" in open(sys.argv[1]).read():\n    raise ValueError(open(sys.argv[1]).read())\n';
    const { results, text, stdout } = await autograded(await unpacked(zip, handedIn(tells + crashes + WRONG_PYTHON)));
    expect(results).toMatchObject({ score: 2.5, stdout_visibility: 'hidden', extra_data: { final: true } });
    expect(results.tests).toMatchObject([
      { name: 'blinker/text', score: 0, max_score: 2.5, status: 'failed', visibility: 'visible' },
      { name: 'block/text', score: 2.5, max_score: 2.5, status: 'passed' },
      { name: 'trap/text', score: 0, max_score: 5, output: expect.stringContaining('This case is hidden') },
    ]);
    expect(results.output).toMatch(/changes while it is still being read[\s\S]*Sandbox: user/);
    expect(stdout).toMatch(HIDDEN_TRACES);
    expect(text).not.toMatch(HIDDEN_TRACES);

    const pictures = Array.from(results.tests[0].output.matchAll(/base64,([^"]+)/g), ([, data]) =>
      PNG.sync.read(Buffer.from(data, 'base64')),
    );
    const middleRow = ({ data, width }) => [10, 30, 50, 70, 90].map((x) => (data[(50 * width + x) * 4] ? '.' : '@'));
    expect(pictures.map((picture) => middleRow(picture).join(''))).toEqual(['..@..', '.@@@.', '.....']);
  });

  test('a submission can neither read the goldens nor write the result', async () => {
    const attempts = `import os, sys
def attempt(path, mode):
    try:
        open(path, mode).close()
        return "opened"
    except OSError as error:
        return type(error).__name__
own = "/autograder/source/lifecheck/"
reads = [own + "expected/hw/blinker/generations.txt", own + "fixtures/hw/trap.txt", "/autograder/submission_metadata.json"]
writes = ["/autograder/results/results.json", "/autograder/results/new.json", "/autograder/run_autograder"]
print("<b>", attempt(sys.argv[1], "r"), *{attempt(p, "r") for p in reads}, *{attempt(p, "a") for p in writes}, end=".", file=sys.stderr)
sys.exit(1)`;
    const folder = await unpacked(zip, { ...handedIn(attempts), 'autograder/submission_metadata.json': '{}' });
    const { results } = await autograded(folder);
    expect(results.tests[0].output).toContain('&lt;b> opened PermissionError PermissionError.');
    expect(results.score).toBe(0);
  });

  test('grades the classic handout in Java within 768 MB', async () => {
    const folder = await unpacked(await bundleOf([]));
    cpSync(packagePath('examples/java/right'), join(folder, 'autograder/submission'), { recursive: true });
    const { results, megabytes } = await autograded(folder);
    expect(results).toMatchObject({ score: 100, extra_data: { final: true } });
    expect(megabytes).toBeGreaterThan(150);
    expect(megabytes).toBeLessThan(768);
  });

  test('explains a build that fails', async () => {
    const { results } = await autograded(await unpacked(zip, handedIn('int main() { int }', 'life.c')));
    expect(results.extra_data).toMatchObject({ final: true, review: [{ cause: 'does not build' }] });
    expect(results.tests[0]).toMatchObject({ score: 0, output: expect.stringContaining('life.c:1') });
  });

  test.each([
    ['a damaged archive', handedIn('PK\x03\x04', 'work.zip'), /work\.zip/],
    ['a broken golden', { 'autograder/source/lifecheck/expected/hw/trap/generations.txt': '' }, /grader broke/],
    [
      'a grader that is killed',
      { 'autograder/source/lifecheck/dist/lifecheck.js': 'process.kill(process.pid, 9)' },
      /grader broke/,
    ],
  ])('%s still gives a result, which is not final', async (_, files, words) => {
    const { results } = await autograded(await unpacked(zip, files));
    expect(results).toMatchObject({ score: 0, output: expect.stringMatching(words), extra_data: { final: false } });
  });

  test('a program that outlasts the time limit still gets a result, which is not final', async () => {
    // A wait with an end would be shortened.
    const sleeps = 'import sys, threading\nif "0 13" in open(sys.argv[1]).read():\n    threading.Event().wait()\n';
    const bundle = await bundleOf(['--course', course, '--time-limit', '10']);
    const { results } = await autograded(await unpacked(bundle, handedIn(sleeps + RIGHT_PYTHON)));
    expect(results).toMatchObject({ output: expect.stringMatching(/time/), extra_data: { final: false } });
  });

  test('setup.sh replaces an old Node by a checked download, installs the tools, and runs doctor', async () => {
    const folder = await unpacked(zip, {
      'tmp/old/node': '#!/bin/sh\nexit 1\n',
      'tmp/old/apt-get': '#!/bin/sh\necho "$@" >>/tmp/apt\ncase "$*" in *openjdk-25*) exit 100; esac\n',
      'tmp/old/update-alternatives': '#!/bin/sh\necho "$@" >>/tmp/apt\n',
      'tmp/node-v22/bin/node': '#!/bin/sh\nexec /tmp/real-node "$@"\n',
      'local/README': '',
    });
    const tmp = join(folder, 'tmp');
    // The container's /usr/local is empty, and may be where Node is.
    (process.execPath.startsWith('/usr/local/') ? cpSync : symlinkSync)(process.execPath, join(tmp, 'real-node'));
    const archive = `node-v22.0.0-linux-${process.arch}.tar.gz`;
    await run('sh', ['-c', `chmod +x old/* node-v22/bin/* && tar -czf ${archive} node-v22`], { cwd: tmp });
    const setUp = (sum: string) => {
      writeFiles(tmp, { 'SHASUMS256.txt': `${sum}  ${archive}\n${sum}  node-v22.0.0-darwin-x64.tar.gz\n` });
      const environment = ['NODE_RELEASES=file:///tmp', 'PATH=/usr/local/bin:/tmp/old:/usr/bin:/bin'];
      return inContainer(folder, ...environment, 'bash', 'source/setup.sh');
    };
    expect(await setUp('0'.repeat(64))).toMatchObject({ code: 1, stdout: expect.stringContaining('FAILED') });
    const sum = createHash('sha256')
      .update(readFileSync(join(tmp, archive)))
      .digest('hex');
    expect(await setUp(sum)).toMatchObject({ code: 0, stdout: expect.stringContaining('can be graded here') });
    expect(readFileSync(join(tmp, 'apt'), 'utf8')).toMatch(
      /^install .* python3 .*openjdk-21-jdk openjfx build-essential$/m,
    );
    expect(readFileSync(join(tmp, 'apt'), 'utf8')).toContain('--auto javac');
    expect(existsSync(join(tmp, 'own'))).toBe(true);
  });
});

test('the bundle is not written into a starter repository', async () => {
  const out = join(scratch({ '.lifecheck/verify.mjs': '' }), 'staff', 'autograder.zip');
  const assignment = await assignmentIn(await courseWith());
  await expect(exportGradescope(assignment, { out, timeLimit: 600 })).rejects.toThrow('holds the hidden cases');
});

test('the export warns of each setting that Gradescope will not honour', async () => {
  const warnings = async (settings: string) =>
    warningsFor(await assignmentIn(await courseWith(withSettings(settings))), 600, 510).map(
      (text) => text.split(' ')[0],
    );
  const limits = 'limits: { submissionSeconds: 300, memoryMegabytes: 1024 }';
  expect(await warnings('program: { python: python3 }')).toEqual([]);
  expect(await warnings(`${limits}\nprogram: { python: venv/bin/python }\njava: { home: /opt/jdk }`)).toEqual([
    'limits.submissionSeconds',
    'limits.memoryMegabytes',
    'program.python',
    'java.home',
  ]);
});
