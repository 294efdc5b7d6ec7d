import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { builtCommand, finished, lifecheck, start } from '../../helpers/command.ts';
import { contentsOf } from '../../helpers/course.ts';
import { scratch } from '../../helpers/scratch.ts';

const blinker = 'fixtures/classic/conway_blinker.txt';
const endless = [builtCommand, 'run', 'fixtures/torus/soup.rle', '-a', 'torus', '-n', '1000000000'];

test("the handout's blinker prints and draws as its goldens", async () => {
  const folder = scratch();
  const { stdout } = await lifecheck(['run', blinker, '--png', folder]);
  expect(stdout).toContain('generation 1:\n. . . . .\n. . . . .\n. @ @ @ .\n. . . . .\n. . . . .\n\ngeneration 2:');
  expect({ ...contentsOf(folder), 'generations.txt': stdout }).toEqual(
    contentsOf(packagePath('expected', 'classic', 'conway_blinker')),
  );
});

test('a pattern is centred by --size, and wraps under --edges', async () => {
  const cwd = scratch({ 'glider.rle': 'bo$2bo$3o!' });
  const { stdout } = await lifecheck(['run', 'glider.rle', '--size', '5', '--edges', 'torus', '-n', '20', '--last'], {
    cwd,
  });
  expect(stdout).toBe('generation 20:\n. . . . .\n. . @ . .\n. . . @ .\n. @ @ @ .\n. . . . .\n');
});

test('a four-colour picture equals its golden', async () => {
  const folder = scratch();
  await lifecheck(['run', 'fixtures/torus/seams.txt', '-a', 'torus', '-n', '2', '--last', '--png', folder]);
  const golden = packagePath('expected', 'torus', 'seams', 'generation-2.png');
  expect(readFileSync(join(folder, 'generation-2.png')).equals(readFileSync(golden))).toBe(true);
});

test('a bad board exits 2 with its file, line and cause', async () => {
  const cwd = scratch({ 'b.txt': '0 5\n1 2\n3\n' });
  expect(await lifecheck(['run', 'b.txt'], { cwd })).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(
      /^lifecheck: b\.txt:3: a pair is incomplete: a row has no column\.\nA board file .*\n$/,
    ),
  });
});

test('without a file it prints its usage', async () => {
  expect(await lifecheck(['run'])).toMatchObject({ code: 2, stderr: expect.stringContaining('Usage: lifecheck run') });
});

test('a closed pipe ends it quietly', async () => {
  const child = start(process.execPath, endless);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await finished(child)).toMatchObject({ code: 0, stderr: '' });
});

test('Ctrl-C ends it quietly', async () => {
  const child = start(process.execPath, endless);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await finished(child)).toMatchObject({ code: 130, stderr: '' });
});
