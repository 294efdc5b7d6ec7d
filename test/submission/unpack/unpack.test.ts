import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { limitSettings } from '../../../src/assignment/settings/limits.ts';
import { isArchive, unpackArchive } from '../../../src/submission/unpack/archive.ts';
import { type UnpackOptions, UnreadableSubmission, unpackSubmission } from '../../../src/submission/unpack/unpack.ts';
import { type Files, scratch } from '../../helpers/scratch.ts';
import { patched, tarOf, zipOf } from './archives.ts';

async function filesAt(path: string, limits = {}, options?: UnpackOptions) {
  const handedIn = await unpackSubmission(path, limitSettings.parse(limits), options);
  onTestFinished(() => handedIn.remove());
  return handedIn;
}

const unpacked = (bytes: Uint8Array, limits = {}, name = 'work.zip') =>
  filesAt(join(scratch({ [name]: bytes }), name), limits);
const filesOf = async (files: Files) => (await filesAt(scratch(files))).files;

const work = { 'Board.java': 'class Board {}', 'dossier été/notes 1.txt': 'notes' };
const junk = {
  '__MACOSX/._Board.java': '',
  '._Board.java': '',
  '.DS_Store': '',
  '.idea/workspace.xml': '',
  '.git/HEAD': '',
  '.lifecheck/lifecheck.js': '',
  'out/Board.class': '',
  'node_modules/a/index.js': '',
  'venv/lib/a.py': '',
};
const under = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

describe('the same work', () => {
  test('has the same files and hash however it is packed, and junk does not count against the limit', async () => {
    const all = { ...work, ...junk };
    const limits = { unpackedFiles: 5 };
    const plain = await filesAt(scratch(work));
    expect(plain.files).toEqual(Object.keys(work));
    for (const handedIn of [
      await filesAt(scratch(all), limits),
      await unpacked(zipOf(under('My Project', all)), limits),
      await unpacked(await tarOf(under('.', all)), limits, 'work.tar-1.gz'),
      await unpacked(await tarOf(all), limits, 'really-a-tar.zip'),
      await unpacked(zipOf(all), limits, 'no-ending'),
      await unpacked(await tarOf(all), limits, 'work.gz'),
      await unpacked(zipOf({ 'a/inner.tgz': await tarOf({ 'b.zip': zipOf(all) }) })),
      await filesAt(scratch({ 'only.ZIP': zipOf(all) }), limits),
    ]) {
      expect(handedIn).toMatchObject({ files: plain.files, hash: plain.hash });
    }
    expect((await filesAt(scratch({ ...work, 'Board.java': 'class Board { }' }))).hash).not.toBe(plain.hash);
  });

  test('has its names read as Windows, macOS and DOS write them', async () => {
    const zip = zipOf({ 'src\\a.py': '', 'cafe\u0301.py': '', 'unflagged-XX.py': '', 'dos-Y.py': '', 'C:\\b.py': '' });
    const { files } = await unpacked(patched(patched(zip, 'XX', 'é'), 'dos-Y', Buffer.from('dos-\x82', 'latin1')));
    expect(files).toEqual(['b.py', 'café.py', 'dos-é.py', 'src/a.py', 'unflagged-é.py']);
  });
});

test("a folder keeps its layout, and so does an archive's own `src`", async () => {
  expect(await filesOf({ 'project/life.py': '' })).toEqual(['project/life.py']);
  expect((await unpacked(zipOf({ 'project/src/life.py': '' }))).files).toEqual(['src/life.py']);
});

test('built files are kept on request, and named folders are left out', async () => {
  const folder = scratch({ 'Life.class': '', 'expected/a/golden.txt': '' });
  const options = { keepBuilt: true, without: [join(folder, 'expected')] };
  expect((await filesAt(folder, {}, options)).files).toEqual(['Life.class']);
  expect((await filesAt(join(folder, 'expected/a'), {}, options)).files).toEqual(['golden.txt']);
});

test.each<[Files, string[]]>([
  [{ 'Board-1.java': 'class Board {}', 'Cell (2).java': 'enum Cell {}' }, ['Board.java', 'Cell.java']],
  [{ 'Board.java': 'class Board {}', 'Board(1).java': 'class Board {}' }, ['Board.java']],
  [{ 'board-1.py': '', 'main-1.py': 'from board import step' }, ['board.py', 'main-1.py']],
  [{ 'board-2.h': '', 'main.c': '#include "board.h"' }, ['board.h', 'main.c']],
  [{ 'part-1.js': '', 'main.js': "require('./part-1'); 'part'" }, ['main.js', 'part-1.js']],
  [
    { 'Lab-3.java': 'class Life {}', 'generation-1.png': '', 'glider-2.txt': '' },
    ['Lab-3.java', 'generation-1.png', 'glider-2.txt'],
  ],
])('renames are undone only where the sources show them: %j', async (files, expected) => {
  const folder = scratch(files);
  expect((await filesAt(folder)).files).toEqual(expected);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
});

describe('nothing reaches outside', () => {
  test('through a link in a folder', async () => {
    const [outside, folder] = [scratch({ golden: 'the answer' }), scratch({ 'life.py': 'own' })];
    symlinkSync(join(outside, 'golden'), join(folder, 'file'));
    symlinkSync(outside, join(folder, 'folder'));
    symlinkSync('loop', join(folder, 'loop'));
    symlinkSync('life.py', join(folder, 'main.py'));
    const handedIn = await filesAt(folder);
    expect(handedIn.files).toEqual(['life.py', 'main.py']);
    expect(handedIn.notes).toHaveLength(3);
  });

  test('through the entries of an archive', async () => {
    const outside = scratch();
    const climbing = { [`../../../../../..${outside}/up`]: '', '..\\back': '', 'link/through': '', 'life.py': '' };
    const tar = await tarOf(climbing, [
      { name: 'link', type: 'symlink', linkname: outside },
      { name: 'hard', type: 'link', linkname: '/etc/passwd' },
      { name: 'device', type: 'character-device' },
    ]);
    const zip = zipOf(climbing, { other: [Buffer.from(outside), { os: 3, attrs: (0o120777 << 16) >>> 0 }] });
    for (const archive of [tar, zip]) expect((await unpacked(archive)).files).toEqual(['life.py', 'link/through']);
    await unpacked(zipOf({ [`${outside}/absolute`]: '' }));
    expect(readdirSync(outside)).toEqual([]);
  });
});

describe('an archive is refused by name', () => {
  const zeros = { big: new Uint8Array(3_000_000) };
  const plain = zipOf({ 'life.py': 'print(1)' }, {}, 0);
  const encrypted = zipOf({ 'life.py': 'print(1)' });
  encrypted[encrypted.indexOf('PK\x01\x02') + 8] |= 1;
  const understated = zipOf(zeros);
  understated.writeUInt32LE(10, understated.indexOf('PK\x01\x02') + 24);
  const withMethod = (method: number) => {
    const zip = Buffer.from(plain);
    zip.writeUInt16LE(method, zip.indexOf('PK\x01\x02') + 10);
    return zip;
  };
  const nested = [1, 2, 3].reduce((inner) => zipOf({ 'inner.zip': inner }), plain);

  test.each<[string, () => Uint8Array | Promise<Uint8Array>, RegExp]>([
    ['a zip bomb', () => zipOf(zeros), /work\.zip: .*limit of 1 MB/],
    ['a tar bomb', () => tarOf(zeros), /limit of 1 MB/],
    ['a bomb among junk', () => tarOf({ '.git/big': new Uint8Array(25_000_000) }), /limit of 1 MB/],
    ['a bomb inside', () => zipOf({ 'life.py': '', 'inner.zip': zipOf(zeros) }), /limit of 1 MB/],
    ['a bomb that understates its size', () => understated, /damaged/],
    ['too many files', () => zipOf(Object.fromEntries([...'abcdefg'].map((name) => [name, '']))), /limit of 6 files/],
    ['too deep', () => nested, /deeper than the limit of 3/],
    ['encrypted', () => encrypted, /password/],
    ['AES', () => withMethod(99), /unpacked: it is protected by a password \(AES/],
    ['Deflate64', () => withMethod(9), /unpacked: it uses the compression method Deflate64/],
    ['bzip2 in a zip', () => withMethod(12), /unpacked: it uses the compression method bzip2/],
    ['LZMA', () => withMethod(14), /unpacked: it uses the compression method LZMA/],
    ['an unknown method', () => withMethod(77), /unpacked: it uses the compression method number 77/],
    ['a cut zip that holds a whole one', () => zipOf({ 'inner.zip': plain }, {}, 0).subarray(0, -30), /damaged/],
    ['a cut zip', () => plain.subarray(0, 60), /work\.zip: cannot be unpacked: it is damaged/],
    ['a cut tar', async () => (await tarOf(work)).subarray(0, 90), /damaged/],
    ['a changed byte', () => patched(plain, 'print(1)', 'print(2)'), /checksum/],
    ['empty', () => Buffer.alloc(0), /it is empty/],
    ['RAR', () => Buffer.from('Rar!\x1a\x07'), /RAR format/],
  ])('%s', async (_, bytes, message) => {
    const error = await unpacked(await bytes(), { unpackedMegabytes: 1, unpackedFiles: 6 }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UnreadableSubmission);
    expect(error.message).toMatch(message);
  });
});

test.each([1, 100_000])('a zip with %i bytes after its end opens', async (count) => {
  const zip = Buffer.concat([zipOf({ 'life.py': 'print(1)' }), Buffer.alloc(count, '\n')]);
  expect(await filesAt(join(scratch({ 'work.zip': zip }), 'work.zip'))).toMatchObject({ files: ['life.py'] });
});

test('a broken archive beside the sources is only noted', async () => {
  const handedIn = await filesAt(scratch({ 'life.py': '', 'backup.zip': 'PK broken' }));
  expect(handedIn).toMatchObject({
    files: ['life.py'],
    unopened: [expect.stringContaining('backup.zip: cannot be unpacked')],
  });
});

test('a missing path is a fault of the command line', async () => {
  const error = await filesAt(join(scratch(), 'absent')).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'LifecheckError', message: expect.stringContaining('no such file or folder') });
});

test("a class's download is unpacked one level deep", async () => {
  const folder = scratch({ 'all.zip': zipOf({ 'one.zip': zipOf(work), '__MACOSX/._one.zip': '' }) });
  await unpackArchive(join(folder, 'all.zip'), join(folder, 'out'), limitSettings.parse({}));
  expect(readFileSync(join(folder, 'out/one.zip')).subarray(0, 2).toString()).toBe('PK');
  expect(existsSync(join(folder, 'out/__MACOSX'))).toBe(false);
  expect(['a-1.tar.gz', 'a.tar (1).gz', 'a.jar', 'zip'].map(isArchive)).toEqual([true, true, false, false]);
});

test("a class's download keeps the folder of a student who handed in nothing", async () => {
  const folder = scratch({
    'all.zip': zipOf({ 'ann/': '', 'bo/.DS_Store': '', 'cy/.git/HEAD': '', '__MACOSX/di/._a': '' }),
  });
  await unpackArchive(join(folder, 'all.zip'), join(folder, 'out'), limitSettings.parse({}));
  expect(readdirSync(join(folder, 'out'), { recursive: true }).sort()).toEqual(['ann', 'bo', 'cy']);
});
