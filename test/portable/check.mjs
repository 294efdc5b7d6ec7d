// What students do, on any system. It needs the built command, Node and Python and nothing else, so it also runs under
// Wine, where Vitest's native parts are missing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const isWindows = process.platform === 'win32';
const python = isWindows ? 'python' : 'python3';
const scratch = mkdtempSync(join(tmpdir(), 'lifecheck check é '));
const ONE_CASE = ['--case', 'conway_glider', '--no-lines'];

const example = (path) => join(root, 'examples', path);

function lifecheck(args, env = {}) {
  const options = { cwd: scratch, encoding: 'utf8', env: { ...process.env, ...env } };
  return spawnSync(process.execPath, [join(root, 'dist', 'lifecheck.js'), ...args], options);
}

function verify(args, env) {
  const { stdout, stderr } = lifecheck(['verify', ...args, '--reporter', 'json'], env);
  assert.ok(stdout.startsWith('{'), stderr);
  return JSON.parse(stdout);
}

function passes(args, env) {
  const result = verify([...args, ...ONE_CASE], env);
  assert.equal(result.status, 'passed', JSON.stringify(result.checks, undefined, 1));
}

/** A right program that needs a package. */
function withKit() {
  const program = `import course_kit\n${readFileSync(example('python/right/life.py'), 'utf8')}`;
  writeFileSync(join(scratch, 'with_kit.py'), program);
  return 'with_kit.py';
}

const checks = {
  'the reference matches its goldens'() {
    const { status, stderr } = lifecheck(['verify', '-a', 'classic']);
    assert.equal(status, 0, stderr);
  },
  'a right Python program passes every case'() {
    assert.equal(verify([example('python/right')]).status, 'passed');
  },
  'a right TypeScript program passes': () => passes([example('typescript/right')]),
  'a mistake is named, with its line'() {
    const { diagnosis } = verify([example('python/wrong'), '--case', 'conway_glider']);
    assert.deepEqual(
      diagnosis.mistakes.map(({ kind }) => kind),
      ['update-order'],
    );
    assert.equal(diagnosis.places[0].file, 'life.py');
  },
  'a program that never ends is stopped'() {
    const course = join(scratch, 'course');
    mkdirSync(join(course, 'fixtures', 'life'), { recursive: true });
    writeFileSync(join(course, 'fixtures/life/assignment.yaml'), 'limits: { cpuSeconds: 1, wallSeconds: 3 }\r\n');
    writeFileSync(join(course, 'fixtures/life/dot.txt'), '0 3\r\n1 1\r\n');
    writeFileSync(join(scratch, 'life.py'), 'import sys\nopen(sys.argv[1])\nwhile True: pass\n');
    assert.equal(lifecheck(['update', '--course', course]).status, 0);
    assert.equal(verify(['life.py', '--course', course, '--no-lines']).checks[0].reason, 'timeout');
  },
  'a command may have && and a pipe'() {
    const copy = `${python} -c 'import sys; sys.stdout.write(sys.stdin.read())'`;
    passes([example('python/right'), '--command', `cd . && ${python} life.py {input} {generations} | ${copy}`]);
  },
  'a command may be a script on the PATH'() {
    const folder = join(scratch, 'own tools');
    mkdirSync(folder);
    if (isWindows) writeFileSync(join(folder, 'launch.cmd'), '@python life.py %*\r\n');
    else writeFileSync(join(folder, 'launch'), '#!/bin/sh\npython3 life.py "$@"\n', { mode: 0o755 });
    const env = { PATH: folder + delimiter + process.env.PATH };
    passes([example('python/right'), '--command', 'launch {input} {generations}'], env);
  },
  'the active virtual environment is used'() {
    const venv = join(scratch, 'venv');
    assert.equal(spawnSync(python, ['-m', 'venv', '--without-pip', venv]).status, 0);
    const write = 'import sysconfig; open(sysconfig.get_path("purelib") + "/course_kit.py", "w")';
    assert.equal(spawnSync(join(venv, isWindows ? 'Scripts' : 'bin', 'python'), ['-c', write]).status, 0);
    passes([withKit()], { VIRTUAL_ENV: venv });
  },
  'packages from pip install --user are found'() {
    const env = { [isWindows ? 'APPDATA' : 'PYTHONUSERBASE']: join(scratch, 'user') };
    const write = 'import os, site; d = site.getusersitepackages(); os.makedirs(d); open(d + "/course_kit.py", "w")';
    assert.equal(spawnSync(python, ['-c', write], { env: { ...process.env, ...env } }).status, 0);
    passes([withKit()], env);
  },
  'a class is graded'() {
    for (const name of ['right', 'wrong']) {
      mkdirSync(join(scratch, 'class', name), { recursive: true });
      copyFileSync(example(`python/${name}/life.py`), join(scratch, 'class', name, 'life.py'));
    }
    const { status, stderr } = lifecheck(['grade', 'class', '--report-dir', 'report', '--no-sandbox', ...ONE_CASE]);
    assert.equal(status, 0, stderr);
    const gradebook = readFileSync(join(scratch, 'report', 'gradebook.csv'), 'utf8');
    assert.match(gradebook, /^right,.*\bpassed\b/m);
    assert.match(gradebook, /^wrong,.*\bfailed\b/m);
  },
};

let failed = 0;
for (const [name, check] of Object.entries(checks)) {
  try {
    check();
    console.log(`ok    ${name}`);
  } catch (error) {
    failed++;
    console.log(`FAIL  ${name}\n${error.stack}`);
  }
}
rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
console.log(`${process.platform}: ${Object.keys(checks).length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
