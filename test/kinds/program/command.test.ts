import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stepsOf } from '../../../src/kinds/program/observe/command/steps.ts';
import { SetupError } from '../../../src/support/errors.ts';
import { describeWith } from '../../helpers/needs.ts';
import { scratch } from '../../helpers/scratch.ts';
import { caseNamed, observed, opened } from './programs.ts';

const show = { 'show.sh': '#!/bin/sh\nhead -n 1 "$1"; echo "$2"' };
const shown = /^0 \d+\n4\n$/;

describeWith(['sh'], 'a command', () => {
  test.each([
    'sh show.sh {input} {generations}',
    './show.sh {input} {generations}',
    'show.sh "{input}" \'{generations}\'',
    'head -n 1 < {input} && echo {generations}',
    'cat "{input}" | head -n 1; N={generations}; echo $N',
    'sh -c \'head -n 1 "{input}"; echo {generations}\' 2>&1',
    'if true; then A=1 ./show.sh {input} {generations}; fi',
    'sh *.sh board.txt 4',
  ])("%s runs, and never reads the board's name as code", async (command) => {
    const file = command.includes('{input}') && !command.startsWith('sh -c') ? 'a b;$(exit 1)\'".txt' : 'board.txt';
    const { text, failure } = await observed(show, { command, settings: { input: { file } } });
    expect(failure).toBeUndefined();
    expect(text).toMatch(shown);
  });

  test('finds its file in a folder, and under the name that a platform gave it', async () => {
    const { text, notes } = await observed(
      { 'my work/show-1.sh': show['show.sh'], 'readme.txt': '' },
      { command: 'sh show.sh {input} {generations}' },
    );
    expect(text).toMatch(shown);
    expect(notes).toEqual(["my work/show-1.sh was used as the command's show.sh."]);
  });

  test('may name a script by its full path, inside the submission or not', async () => {
    const folder = scratch({ ...show, 'main.sh': '. "$(dirname "$0")/show.sh"' });
    chmodSync(join(folder, 'show.sh'), 0o755);
    for (const [files, start] of [
      [folder, `/bin/sh ${folder}/main.sh`],
      [{ a: '' }, `sh ${folder}/show.sh`],
      [{ a: '' }, `true && ${folder}/show.sh`],
    ] as const) {
      expect((await observed(files, { command: `${start} {input} {generations}` })).text).toMatch(shown);
    }
  });

  test('gets the board on standard input when the assignment says so', async () => {
    const settings = { input: { via: 'stdin', format: 'grid', header: '{generations}' }, program: { run: 'cat' } };
    expect((await observed({ a: '' }, { settings })).text).toMatch(/^4\n([.@]+\n)+$/);
  });

  test('is built once, and each case starts from a clean copy', async () => {
    const command = 'cat built kept/old; ls; echo changed >built; echo new >new; rm -r kept';
    const settings = { program: { build: 'echo built >>built' } };
    const submission = await opened({ 'work/kept/old': 'old\n' }, { command, settings });
    const first = await submission.observe(caseNamed('conway_blinker'));
    expect(first.text).toMatch(/^built\nold\n/);
    expect((await submission.observe(caseNamed('conway_glider'))).text).toBe(first.text);
  });

  test('that does not build says why', async () => {
    const settings = { program: { build: 'echo "$PWD/life.c:3: oops" >&2; exit 1', run: 'true' } };
    expect((await observed({ a: '' }, { settings })).failure).toMatchObject({
      reason: 'build-failed',
      detail: 'life.c:3: oops',
    });
  });

  test('has its own pictures collected, but not old ones or links', async () => {
    const command =
      'echo a >{out}/generation-0.png; echo b >generation-0.png; echo c >generation-1.png; ln -s generation-3.png generation-2.png';
    const { pictures } = await observed({ 'generation-1.png': 'stale', 'generation-3.png': 'stale' }, { command });
    expect(pictures).toEqual([
      { generation: 0, png: Buffer.from('a\n') },
      { generation: 1, png: Buffer.from('c\n') },
    ]);
  });

  test("that this machine cannot run is not the student's fault, but a missing file of theirs is", async () => {
    for (const command of ['no-such-tool {input}', 'true && no-such-tool', '/no/such/tool']) {
      await expect(opened(show, { command })).rejects.toThrow(SetupError);
    }
    await expect(opened(show, { command: 'sh "show.sh' })).rejects.toThrow('never closed');
    await expect(opened(show, { command: ' ' })).rejects.toThrow('empty');
    expect((await observed(show, { command: './life' })).failure?.reason).toBe('crashed');
  });
});

describeWith(['bash'], 'a command as people type it', () => {
  test('may use bash, and a script from Windows', async () => {
    const files = { 'show.sh': '#!/bin/sh\r\nhead -n 1 "$1"\r\necho "$2"\r\n' };
    expect((await observed(files, { command: './show.sh <(cat {input}) $(({generations}))' })).text).toMatch(shown);
  });

  test("may name a file from where the user stands, but never runs the user's in place of the student's", async () => {
    const folder = scratch({ 'work/show.sh': show['show.sh'], 'mine/show.sh': 'echo solution' });
    vi.spyOn(process, 'cwd').mockReturnValue(folder);
    onTestFinished(() => void vi.restoreAllMocks());
    const textOf = async (start: string) =>
      (await observed(join(folder, 'work'), { command: `sh ${start} {input} {generations}` })).text;
    expect(await textOf('work/show.sh')).toMatch(shown);
    expect(await textOf('mine/show.sh')).toBe('');
  });

  test('is refused for a slip of its own', async () => {
    await expect(opened(show, { command: 'sh show.sh {board}' })).rejects.toThrow(
      '{board}, which is not a placeholder',
    );
    await expect(opened(show, { command: 'sh show.sh | | cat' })).rejects.toThrow('cannot read the command');
  });

  test('names the file or the interpreter that is not there', async () => {
    expect((await observed({ 'a.py': '' }, { command: 'cat life.py' })).failure).toMatchObject({
      reason: 'missing',
      message: expect.stringContaining('life.py'),
    });
    expect((await observed({ life: '#!/usr/bin/env no-such-tool' }, { command: './life' })).failure).toMatchObject({
      reason: 'needs-person',
      message: expect.stringContaining('no-such-tool'),
    });
  });
});

describeWith(['make'], 'a command that builds', () => {
  test('does not run a stale program, and fails as a build', async () => {
    const files = {
      'a/Makefile': 'life: life.c\n\tcp life.c life',
      'a/life.c': 'echo new',
      'a/life': 'echo old',
      b: '',
    };
    expect((await observed(files, { command: 'make && sh life' })).text).toBe('new\n');
    expect((await observed(files, { command: 'make absent && sh life' })).failure?.reason).toBe('build-failed');
  });

  test('finds the folder of a pattern', async () => {
    expect((await observed({ 'a/life.c': 'here', b: '' }, { command: 'cat *.c' })).text).toBe('here');
  });
});

test.each([
  ['cd src && make all && ./life {input}', { build: 'cd src && make all ', run: 'cd src && ./life {input}' }],
  ['gcc -DN={generations} a.c && ./a.out', { run: 'gcc -DN={generations} a.c && ./a.out' }],
  ['make || true && ./life', { run: 'make || true && ./life' }],
  ['./life > out && cat out', { run: './life > out && cat out' }],
])('the steps of %s', (command, steps) => {
  expect(stepsOf(command)).toEqual(steps);
});
