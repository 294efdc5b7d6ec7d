import { readFileSync } from 'node:fs';
import fastGlob from 'fast-glob';
import { expect, test } from 'vitest';
import { fingerprintsOf, hashesIn } from '../../../src/classroom/similarity/fingerprints.ts';
import { comparePairs } from '../../../src/classroom/similarity/pairs.ts';
import { packagePath } from '../../../src/host/package.ts';
import { groupedBy } from '../../../src/support/groups.ts';
import { DISGUISED, ORIGINAL } from './programs.ts';

const hashes = async (path: string, text: string) => hashesIn(await fingerprintsOf([{ path, text }])).sort();

const PLAIN = `T count(T[] g, T n) { V k = 0;
  for (V i = 0; i < n; i++) if (g[i] == 1) k++; else k = k - g[i - 1];
  return k * n; }
T twice(T[] g, T n) { return count(g, n) + count(g, n - 1) - g[n / 2] % 3; }`;

const REWRITTEN = `/* Mine. */ T both(T[] b, T size) {
  return (sum(b, size) + sum(b, size - 1)) - b[size / 2] % 3; // both
}
T sum(T[] b, T size) {
  V s = 0;
  V j = 0;
  while (size > j) {
    if (!(1 == b[j])) { s -= b[j - 1]; } else { s += 1; }
    j = j + 1;
  }
  return s * size;
}`;

const script = (text: string) => text.replace(/T (\w+\()/g, 'function $1').replaceAll('V ', 'let ');

test.each([
  ['a.java', (text) => `class A { ${text.replace(/\b[TV]\b/g, 'int')} }`],
  ['a.c', (text) => text.replace(/T\[\]/g, 'int *').replace(/\b[TV]\b/g, 'int')],
  ['a.cpp', (text) => text.replace(/T\[\]/g, 'const std::vector<int> &').replace(/\b[TV]\b/g, 'auto')],
  ['a.js', (text) => script(text).replace(/T(\[\])? /g, '')],
  ['a.ts', (text) => script(text).replace(/T(\[\])? (\w+)/g, '$2: number$1')],
])('%s: names, comments, order, layout and rewritten loops and conditions change nothing', async (path, spell) => {
  const plain = await hashes(path, spell(PLAIN));
  expect(plain.length).toBeGreaterThan(30);
  expect(await hashes(path, spell(REWRITTEN))).toEqual(plain);
  expect(await hashes(path, spell(PLAIN.replace('k - g[i - 1]', 'k - g[k - 1]')))).not.toEqual(plain);
});

test('a file that is cut off, or nested deeper than the stack, still has fingerprints', async () => {
  expect(await hashes('a.py', `${ORIGINAL}\ndef broken(:\n  if (`)).toEqual(
    expect.arrayContaining((await hashes('a.py', ORIGINAL)).slice(0, 20)),
  );
  expect(await hashes('a.js', `x = ${'('.repeat(20_000)}a - b / c - d / e - f / g${')'.repeat(20_000)}`)).not.toEqual(
    [],
  );
});

test('code that was pasted with no-break spaces is the same code', async () => {
  expect(await hashes('a.py', ORIGINAL.replaceAll(' ', '\u00a0'))).toEqual(await hashes('a.py', ORIGINAL));
});

test('a very long sum is cut into passages, so that it cannot fill the memory', async () => {
  const { passages } = await fingerprintsOf([{ path: 'a.py', text: `x = ${'a - '.repeat(2000)}1` }]);
  expect(Math.max(...passages.map(({ lines }) => lines.length))).toBeLessThan(250);
});

test("among the learners' programs a disguised copy comes first, and no others reach 0.5", async () => {
  const cwd = packagePath('test/diagnosis/learners/programs');
  const sources = fastGlob
    .sync('**/*.{py,java}', { cwd })
    .map((path) => ({ path, text: readFileSync(`${cwd}/${path}`, 'utf8') }));
  const programs = [
    ...[ORIGINAL, DISGUISED].map((text) => [{ path: 'life.py', text }]),
    ...groupedBy(sources, ({ path }) => path.split('/')[0]).values(),
  ];
  const works = [];
  for (const files of programs) {
    works.push({
      hashes: hashesIn(await fingerprintsOf(files)),
      language: files[0].path.slice(-2),
      authors: [],
      mistakes: [],
    });
  }
  const [top, next] = comparePairs(works, new Set()).pairs;
  expect(works.length).toBeGreaterThan(50);
  expect(top).toMatchObject({ first: 0, second: 1 });
  expect(top.similarity).toBeGreaterThan(0.85);
  expect(next.similarity).toBeLessThan(0.5);
});
