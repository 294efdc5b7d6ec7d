import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runControl } from '../../src/languages/control.ts';
import { failureOf } from '../../src/submission/outcome.ts';
import { SETTINGS, smallClass } from '../classroom/small-class.ts';
import { describeWith } from '../helpers/needs.ts';
import { contextOf } from '../kinds/program/programs.ts';

describeWith(['python3', 'gcc', 'g++', 'javac'], 'a program that is known to be good', () => {
  test.each(['a.py', 'a.ipynb', 'a.js', 'a.mjs', 'a.ts', 'a.c', 'a.cpp', 'A.java'])(
    'runs in place of %s',
    async (path) => {
      expect(await runControl(path, await contextOf({ [path]: 'broken' }))).toBeUndefined();
    },
  );

  test('takes the blame when it fails too, and the student is graded again once the machine is mended', async () => {
    const broken = '#!/bin/sh\n[ "$1" = --version ] && echo 3.11.0 && exit\necho "cannot load libpython" >&2; exit 1\n';
    const { folder, grade, gradebook, write } = await smallClass({
      'fixtures/life/assignment.yaml': `${SETTINGS}program: { python: ../../tools/python }\n`,
      'tools/python': broken,
      'class/ada/life.py': 'import sys\nprint(sys.argv)\n',
    });
    chmodSync(join(folder, 'tools/python'), 0o755);
    expect((await grade()).code).toBe(2);
    expect(gradebook()).toMatchObject([
      { score: '', status: 'error', notes: expect.stringContaining('known to be good') },
    ]);
    write({ 'tools/python': '#!/bin/sh\nexec /usr/bin/python3 "$@"\n' });
    expect((await grade()).code).toBe(0);
    expect(gradebook()).toMatchObject([{ score: '0', review: expect.stringContaining('cannot be read') }]);
  });

  test("is built with the flags of the assignment's command, and clears nobody whose own code is at fault", async () => {
    const { grade, scores } = await smallClass({
      'class/fine/life.c': 'int main(void) { return 0; }\n',
      'class/slip/life.c': 'int main(void) { return 0 }\n',
      'class/misnamed/game.c': 'int main(void) { return 0; }\n',
    });
    await grade('--command', 'gcc -fno-such-flag life.c -o life && ./life {input} {generations}');
    expect(scores()).toMatchObject({ fine: '', slip: '' });
    await grade('--command', 'gcc life.c -o life && ./life {input} {generations} out.txt && cat out.txt');
    expect(scores()).toEqual({ fine: '0', slip: '0', misnamed: '0' });
  });
});

test('a full disk is a fault of the set-up', () => {
  const outcome = { exitCode: 1, stdout: '', stderr: 'fatal error: error writing to a.s: No space left on device' };
  expect(failureOf(outcome, {}, { folder: '/scratch/job' })).toMatchObject({ reason: 'setup' });
});
