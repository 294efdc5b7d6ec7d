import { expect, onTestFinished, test, vi } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { describeWith } from '../../helpers/needs.ts';
import { caseNamed, contextOf, goldenOf, observed, opened, openProgram } from './programs.ts';

function testExample(language: string) {
  test('the example prints the goldens', async () => {
    const submission = await opened(packagePath('examples', language, 'right'));
    for (const name of ['conway_dense_12', 'fredkin_dense_7']) {
      expect(await submission.observe(caseNamed(name))).toMatchObject({ failure: undefined, text: goldenOf(name) });
    }
    expect(Object.values(submission.toolchain)[0]).toMatch(/^\d+\./);
  });
}

describeWith(['python3'], 'Python', () => {
  testExample('python');

  test('a package in Windows-1252 runs', async () => {
    const main = Buffer.from('# caf\xe9\nimport sys\nfrom .rules import name\nprint(name, sys.argv[1:])', 'latin1');
    const { text } = await observed({ 'my work/life/cli.py': main, 'my work/life/rules.py': 'name = "é"' });
    expect(text).toBe("é ['board.txt', '4']\n");
  });

  test("a crash cites the student's line, and no scratch path", async () => {
    const { failure, text } = await observed({
      'life.py': 'import sys, board\nprint(sys.argv[2])\nboard.step()',
      'board.py': 'def step():\n    [][1]',
    });
    expect(text).toBe('4\n');
    expect(failure).toMatchObject({
      reason: 'crashed',
      message: 'The program crashed at board.py:2 with IndexError: list index out of range.',
    });
    expect(failure?.detail).not.toContain('lifecheck-');
  });

  test('an exit code that a signal would also give is not called a signal outright', async () => {
    expect((await observed({ 'life.py': 'exit(137)' })).failure?.message).toContain('stopped with exit code 137');
  });

  test.each([
    ['def step(:\n', 'build-failed'],
    ['import forgotten_helper', 'needs-person'],
    ['import sys; sys.path.clear(); import numpy', 'needs-person'],
    ['class TclError(Exception): pass\nraise TclError("no display name")', 'needs-person'],
    ['bytearray(10 ** 15)', 'memory-limit'],
  ])('%j is %s', async (source, reason) => {
    expect((await observed({ 'life.py': source })).failure?.reason).toBe(reason);
  });

  test.each([
    ['print(open(input()).name, int(input()))', 'board.txt 4'],
    ['print(int(input()), open(sys.argv[1]).name)', '4 board.txt'],
    ['n = input("How many? "); print(n, input())', 'How many? 4 board.txt'],
    ['print(". .\\n. ."); input("Press Enter")', '. .'],
  ])('prompts are answered: %s', async (source, line) => {
    const { failure, text, notes } = await observed({ 'life.py': `import sys\n${source}\nprint("\\n@ .\\n. @")` });
    expect([failure, text?.split('\n')[0]]).toEqual([undefined, line]);
    expect(notes).toEqual([expect.stringMatching(/keyboard|Enter/)]);
  });

  test("a program finds its data from the project's top folder", async () => {
    const files = { 'hw/src/life.py': 'print(open("./data/start.txt").read())', 'hw/data/start.txt': '@ .\n. @' };
    expect(await observed(files)).toMatchObject({ failure: undefined, text: '@ .\n. @\n' });
  });

  test('boards that go to files are read there, but not from its input or from saved output', async () => {
    const settings = { input: { format: 'grid' } };
    const writing = (text: string) => ({ 'life.py': `open("a.out", "w").write("${text}")`, 'old.out': '@@\n@@\n' });
    expect(await observed(writing('@.\\n.@\\n'), { settings })).toMatchObject({
      text: '@.\n.@\n',
      notes: [expect.stringContaining('files that it writes')],
    });
    expect(await observed(writing('started'), { settings })).toMatchObject({ text: '', notes: [] });
  });

  test('a program that insists on a folder for its pictures gets one', async () => {
    const { pictures, notes } = await observed({
      'life.py': 'import sys\nopen(sys.argv[3] + "/generation-0.png", "w")',
    });
    expect(pictures).toHaveLength(1);
    expect(notes).toEqual([expect.stringContaining('folder for its pictures')]);
  });
});

describeWith(['gcc', 'addr2line'], 'C', () => {
  testExample('c');

  test('only the files that are needed are compiled, once for all parts, and a crash cites its line', async () => {
    const context = await contextOf({
      'src/main.c': '#include "board.h"\nint main(void) { return step(0); }',
      'include/board.h': 'int step(int *cells);',
      'src/board.c': 'int step(int *cells) {\n  return cells[1];\n}',
      'src/scrap.c': 'not C at all',
    });
    await (await openProgram(context)).close();
    const run = vi.spyOn(context.sandbox, 'run');
    onTestFinished(() => run.mockRestore());
    const second = await openProgram(context);
    expect(run).not.toHaveBeenCalled();
    const { failure } = await second.observe(caseNamed('conway_blinker')).finally(() => second.close());
    expect(failure?.message).toMatch(/segmentation fault.* at src\/board\.c:2\.$/);
    expect(failure?.detail).toContain('in main at src/main.c:2');
  });

  test('what builds on Windows or by its Makefile builds here, and `void main` has no exit code', async () => {
    const ran = await observed({
      'src/main.c': '#include <stdio.h>\n#include "inc\\Board.h"\nvoid main() { step(); printf("%d", ALIVE); }',
      'inc/board.h': 'int shared; void step(void);',
      'src/board.c': '#include "board.h"\nvoid step(void) {}',
      Makefile: 'CFLAGS = -std=c99 -DALIVE=7\ndebug:\n\tgcc -DALIVE=8 src/*.c',
    });
    expect(ran).toMatchObject({ failure: undefined, text: '7' });
  });

  test("a header that this machine lacks may be a library's, so a person looks", async () => {
    const including = async (name: string) => (await observed({ 'a.c': `#include <${name}>\nint main() {}` })).failure;
    expect(await including('conio.h')).toMatchObject({ reason: 'needs-person' });
    expect(await including('board.h')).toMatchObject({ reason: 'needs-person', cause: 'needs board.h' });
  });

  test('a file without a header is found, and an error is shown', async () => {
    const main = { 'main.c': 'int step(void);\nint main(void) { return step(); }' };
    expect((await observed({ ...main, 'rules.c': 'int step(void) { return 0; }' })).failure).toBeUndefined();
    expect((await observed({ ...main, 'rules.c': 'int step(void) { return 0 }' })).failure).toMatchObject({
      reason: 'build-failed',
      detail: expect.stringContaining('rules.c:1'),
    });
  });
});

describeWith(['g++'], 'C++', () => {
  testExample('cpp');

  test('a standard header that other compilers bring along may be forgotten', async () => {
    expect((await observed({ 'a.cpp': 'int main() { return strlen(""); }' })).failure).toBeUndefined();
  });

  test('a name that a newer standard took is still free, and C can be called', async () => {
    const main = 'extern "C" int zero();\nint concept;\nint main() { return concept + zero(); }';
    expect((await observed({ 'a.cpp': main, 'b.c': 'int zero() { return 0; }' })).failure).toBeUndefined();
  });
});

describeWith([], 'JavaScript', () => testExample('javascript'));

describeWith([], 'TypeScript', () => {
  testExample('typescript');

  test.each(['', 'await 1;'])('imports are followed, and a crash cites its line: %s', async (top) => {
    const { failure } = await observed({
      'src/main.ts': `import { type Cell, step } from './rules/index.js';\nimport { Size } from './size';\n${top}step(Size.Small, process.argv);`,
      'src/size.ts': 'export enum Size { Small }',
      'src/rules/index.ts':
        'export interface Cell {}\nexport function step(size: number): void {\n  throw new RangeError("size " + size);\n}',
      'src/scrap.ts': 'not TypeScript (',
    });
    expect(failure?.message).toBe('The program crashed at src/rules/index.ts:3 with RangeError: size 0.');
    expect(failure?.detail).not.toMatch(/node:internal|lifecheck-/);
  });

  test('a syntax error is a failed build', async () => {
    expect((await observed({ 'life.ts': 'let a: = 1' })).failure).toMatchObject({
      reason: 'build-failed',
      detail: expect.stringContaining('life.ts'),
    });
  });
});

describeWith(['javac'], 'Java', () => {
  testExample('java-program');

  test('two Scanners work as they do when typed at', async () => {
    const source = `import java.util.Scanner;
      class Life {
        public static void main(String[] args) {
          String first = new Scanner(System.in).nextLine();
          System.out.println(first + "," + new Scanner(System.in).nextLine());
        }
      }`;
    const settings = { input: { via: 'stdin', header: 'one\ntwo' } };
    expect(await observed({ 'Life.java': source }, { settings })).toMatchObject({
      failure: undefined,
      text: 'one,two\n',
    });
  });
});
