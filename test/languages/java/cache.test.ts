import { chmodSync, existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratch } from '../../helpers/scratch.ts';

afterEach(() => vi.unstubAllEnvs());

/** The cache as a new run of lifecheck would see it. */
async function newRun(home: string): Promise<(name: string, content: string) => Promise<string>> {
  vi.resetModules();
  vi.stubEnv('LIFECHECK_CACHE', home);
  const { cachedFile } = await import('../../../src/languages/java/cache.ts');
  return (name, content) => cachedFile(name, (file) => writeFile(file, content));
}

function publicFolder(files = {}): string {
  const folder = scratch(files);
  chmodSync(folder, 0o755);
  return folder;
}

test('a missing folder is made, and the next run finds the file there', async () => {
  const home = join(publicFolder(), 'new', 'cache');
  await (await newRun(home))('one', 'first');
  const file = await (await newRun(home))('one', 'second');
  expect([file, readFileSync(file, 'utf8')]).toEqual([join(home, 'java', 'one'), 'first']);
});

test('runs that race all get one whole file, and leave no draft', async () => {
  const home = publicFolder();
  const runs = [await newRun(home), await newRun(home), await newRun(home)];
  const seen = await Promise.all(
    runs.map(async (cached, index) => readFileSync(await cached('one', String(index).repeat(1e5)), 'utf8')),
  );
  expect(new Set(seen).size).toBe(1);
  expect(seen[0]).toHaveLength(1e5);
  expect(readdirSync(join(home, 'java'))).toEqual(['one']);
});

test('a folder that cannot be made, or that others can write to, gives way to a scratch one', async () => {
  const home = publicFolder({ file: '', 'java/one': 'planted' });
  chmodSync(join(home, 'java'), 0o777);
  for (const unusable of [join(home, 'file', 'cache'), home]) {
    expect(readFileSync(await (await newRun(unusable))('one', 'made'), 'utf8')).toBe('made');
  }
});

test('files unread for a month go, unless this run is using them', async () => {
  const home = publicFolder({ 'java/stale': '', 'java/needed': '' });
  for (const name of ['stale', 'needed']) utimesSync(join(home, 'java', name), 0, 0);
  const cached = await newRun(home);
  await cached('needed', '');
  await cached('new', '');
  expect(['stale', 'needed'].map((name) => existsSync(join(home, 'java', name)))).toEqual([false, true]);
});
