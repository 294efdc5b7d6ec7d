import { expect, test } from 'vitest';
import { findEntries, unclearAmong } from '../../../src/kinds/program/observe/entries.ts';
import type { Files } from '../../helpers/scratch.ts';
import { contextOf } from './programs.ts';

async function choiceAmong(files: Files, entry?: string, settings = {}) {
  const entries = await findEntries(await contextOf(files, { settings: { program: { entry }, ...settings } }));
  const failure = unclearAmong(entries);
  return failure ? { failure } : { entry: entries[0], notes: entries[0]?.notes };
}
const cMain = 'int main(int argc, char **argv) {}';

test.each<[string, Files]>([
  ['cli.py', { 'cli.py': 'import board\nsys.argv', 'board.py': 'sys.argv ', 'test_cli.py': 'import cli\nsys.argv' }],
  ['main.py', { 'main.py': 'from game import play\nplay()', 'game.py': 'sys.argv' }],
  ['solve.py', { 'solve.py': 'sys.argv', 'old/life.py': 'sys.argv # old', 'plot.py': '' }],
  ['life.c', { 'life.c': cMain, 'generate.py': 'print(1)', 'board.c': `/*\n${cMain}\n*/` }],
  ['src/life.ts', { 'src/life.ts': 'process.argv', 'lib/life.js': 'process.argv;', 'vite.config.ts': '' }],
  [
    'Run.java',
    {
      'Run.java': 'class Run { static void main(String[] a) { go(a[0]); } }',
      'Demo.java': 'class Demo { static void main(String[] args) {} }',
    },
  ],
  ['sim.py', { 'sim.py': 'if __name__ == "__main__": sys.argv', 'visualize.py': 'import sim\nsys.argv' }],
  ['index.js', { 'index.js': "require('./lib/game').run()", 'lib/game.js': 'process.argv' }],
  [
    'src/b.ts',
    { 'package.json': '{"main":"a.js","scripts":{"start":"node dist/b.js"}}', 'a.ts': 'argv', 'src/b.ts': 'argv;' },
  ],
  ['b.c', { Makefile: 'life: b.o', 'a.c': cMain, 'b.c': `${cMain}\n` }],
  ['k.c', { 'k.c': 'int\nmain(argc, argv)\nint argc; char **argv;\n{}' }],
  ['a/life.py', { 'a/life.py': 'sys.argv', 'b/life.py': 'sys.argv' }],
])('%s is chosen', async (path, files) => {
  expect(await choiceAmong(files)).toMatchObject({ entry: { path } });
});

test('a choice is noted, and one that cannot be made goes to a person', async () => {
  const files = { 'one.py': 'sys.argv[1]', 'two-1.py': 'sys.argv[2]' };
  expect(await choiceAmong(files)).toEqual({
    failure: { reason: 'needs-person', message: expect.stringMatching(/one\.py and two-1\.py.*--command/) },
  });
  expect(await choiceAmong(files, 'two.py')).toMatchObject({ entry: { path: 'two-1.py' }, notes: [] });
  expect(await choiceAmong({ ...files, 'life.py': 'sys.argv' })).toMatchObject({
    notes: ['life.py was run as the main program, rather than one.py and two-1.py.'],
  });
});

test('a web page and classes without a main are not programs', async () => {
  const context = await contextOf({ 'page.js': 'document.title = 1', 'Board.java': 'class Board {}', 'a.txt': '' });
  expect(await findEntries(context)).toEqual([]);
});

test('where the board has a fixed name, the file that opens it is chosen', async () => {
  const files = { 'a.py': 'open("board.txt")', 'b.py': '' };
  expect(await choiceAmong(files, undefined, { input: { via: 'file' } })).toMatchObject({ entry: { path: 'a.py' } });
});
