import { expect, test } from 'vitest';
import { graded, rightStep } from '../helpers/called.ts';
import { describeWith } from '../helpers/needs.ts';
import type { Files } from '../helpers/scratch.ts';
import { observed } from '../kinds/program/programs.ts';

describeWith(['python3', 'gcc', 'g++'], 'what this machine lacks', () => {
  test.each<[Files, string]>([
    [{ 'a.py': 'import some_grid_library.boards' }, 'needs some_grid_library'],
    [{ 'a.py': 'import os\nos.startfile("a")' }, 'needs os.startfile'],
    [{ 'a.py': 'from itertools import not_yet_there' }, 'needs itertools.not_yet_there'],
    [{ 'a.py': 'import subprocess\nsubprocess.run(["some-viewer"])' }, 'needs some-viewer'],
    [{ 'a.js': "require('some-colours')" }, 'needs some-colours'],
    [{ 'a.js': "require('child_process').execFileSync('some-viewer')" }, 'needs some-viewer'],
    [{ 'a.c': '#include "course.h"\nint main() {}' }, 'needs course.h'],
    [{ 'a.js': 'Object.notYetThere([])' }, 'needs Object.notYetThere'],
    [{ 'a.c': 'int main() { int n; scanf_s("%d", &n); }' }, 'needs scanf_s'],
    [{ 'a.cpp': '#include <cstddef>\nint main() { std::zzqqxx(1); }' }, 'needs std.zzqqxx'],
  ])('%j is left for a person', async (files, cause) => {
    expect((await observed(files)).failure).toMatchObject({ reason: 'needs-person', cause });
  });

  test.each<[Files, object]>([
    [{ 'a.py': 'import board\nboard.stepp()', 'board.py': '' }, {}],
    [{ 'a.py': 'import banned' }, { require: { forbiddenImports: ['banned'] } }],
    [{ 'a.py': 'open("glider.txt")' }, {}],
    [{ 'a.py': 'import os\nos.system("some-tool")\n[][0]' }, {}],
    [{ 'a.js': "require('./board')" }, {}],
  ])("%j is the student's own failure", async (files, settings) => {
    expect((await observed(files, { settings })).failure?.reason).toBe('crashed');
  });
});

describeWith(['python3'], 'work of a shape that cannot be run', () => {
  const program = { generations: 1 };
  const rule = 'export const lives = (alive, neighbours) => neighbours === 3 || (alive && neighbours === 2);\n';
  const object = {
    accepts: ['object'],
    object: { class: 'Life', construct: '(grid)', step: 'step', read: 'get_board' },
  };
  const life = (name: string, step: string, read: string) => ({
    'life.py': `${rightStep.python}\nclass ${name}:\n    def __init__(self, g): self.g = g\n    def ${step}(self): self.g = following(self.g)\n    def ${read}(self): return self.g\n`,
  });

  test.each<[string, object, Files]>([
    [
      'a page beside settings',
      program,
      { 'index.html': '<script src="a.js"></script>', 'a.js': 'document.title', 'eslint.config.mjs': 'throw 1' },
    ],
    [
      'a page with a script of pure logic',
      program,
      { 'index.html': '<script src="rule.mjs"></script>', 'rule.mjs': rule },
    ],
    [
      'a bundled library',
      program,
      { 'notes.md': '', 'draw.js': `/*! draw, a library */${'process.argv;'.repeat(3000)}` },
    ],
    [
      'another language beside a helper',
      program,
      { 'life.rb': 'def alive(neighbours) = neighbours == 3', 'plot.py': 'import sys\nsys.argv' },
    ],
    [
      'a function in another language',
      { accepts: ['function'], function: { name: 'evolve' } },
      { 'life.rb': 'def evolve(g) = g' },
    ],
    [
      'a class that a missing name of a library takes with it',
      object,
      { 'life.py': 'from typing import not_yet\n@not_yet\nclass Life: pass\n' },
    ],
    ['a class under another name', object, life('Pond', 'step', 'get_board')],
    ['members under other names', object, life('Life', 'tick', 'cells')],
  ])('%s gets no score', async (_, settings, files) => {
    const { checks } = await graded(settings, files);
    expect(new Set(checks.filter(({ status }) => status !== 'skipped').map(({ reason }) => reason))).toEqual(
      new Set(['needs-person']),
    );
  });

  test('a source that is too large to read is named, and a helper beside it earns no zero', async () => {
    const files = { 'life.py': `import sys\n${'# life\n'.repeat(320_000)}`, 'helper.py': 'import sys\nsys.argv[9]' };
    expect((await graded(program, files)).check('block/text')).toMatchObject({
      reason: 'needs-person',
      message: expect.stringContaining('life.py is larger than 2 MB'),
    });
  });

  test('a broken program keeps its zero beside a page of notes', async () => {
    const files = { 'life.py': 'import sys\nneighbours = sys.argv[9]', 'notes.html': '<script></script>' };
    expect(await graded(program, files)).toMatchObject({ status: 'failed', score: 0 });
  });
});
