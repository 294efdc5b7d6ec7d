import { describe, expect, it } from 'vitest';
import { scanC, takesAsBytes } from '../../src/languages/c/scan.ts';
import { codeIn, says } from '../../src/languages/code.ts';
import { languageOf } from '../../src/languages/index.ts';
import { scanSource } from '../../src/languages/java/scan.ts';
import { needsModule, scriptIn } from '../../src/languages/javascript/scan.ts';

const scan = (path, text) => languageOf(path).scan({ path, text });

describe('tokens', () => {
  it.each([
    ['# sys.argv\nprint("sys.argv")', false],
    ['print(f"{sys.argv[1]}")', true],
  ])('of %j say that the arguments are read: %s', async (text, reads) => {
    expect(says((await codeIn({ text }, 'python')).tokens, 'sys . argv')).toBe(reads);
  });
});

describe('a file with a syntax error', () => {
  it.each([
    ['a string that is never closed', 'void say() { print("hello); }'],
    ['a character that is never closed', "char live = '@;"],
    ['a brace too few', 'void say() { if (true) { }'],
    ['a bracket too few', 'void say() { print((1); }'],
    ['stray words', 'this is where I gave up'],
  ])('keeps its Java class, main and methods after %s', async (_, slip) => {
    const text = `package lab;\nclass Life {\n${slip}\npublic static void main(String[] args) { print("x"); }\nint[] step() { return null; }\n}`;
    expect((await scanSource('Life.java', text)).types).toMatchObject([{ qualifiedName: 'lab.Life', hasMain: true }]);
    expect((await scan('Life.java', text)).functions).toContain('step');
  });

  it.each([
    ['a.py', 'print("hello)\nx = [1, 2\ndef step(grid)\n  print "no"\n'],
    ['a.js', 'const x = [1, 2;\nconsole.log("hello);\nfunction step(grid {\n'],
  ])('keeps its function in %s', async (path, text) => {
    expect((await scan(path, text)).functions).toEqual(['step']);
  });

  it('keeps its main in C', async () => {
    const text = 'void say( { puts("hello); \nint main(int argc, char **argv) { say() }';
    expect(await scanC({ path: 'a.c', text })).toMatchObject({ typeOfMain: 'int', readsInput: true });
  });
});

it.each([
  ['void main() {}', 'void'],
  ['main(argc, argv) int argc; char **argv; {}', 'int'],
  ['signed main() {}', 'int'],
  ['int main(void);\nvoid again() { if (main()) {} }', undefined],
  ['const char *help = R"(\nint main() {})";', undefined],
])('the main of %j returns %s', async (text, type) => {
  expect((await scanC({ path: 'a.cpp', text })).typeOfMain).toBe(type);
});

it.each([
  ['// é\n#define LIVE "é"\nchar a = \'é\', b[] = "é";', true],
  ['int é;', false],
  ['wchar_t *a = L"é";', false],
  ['#define LIVE L"é"\n', false],
])('a C compiler takes %j in Latin-1: %s', async (text, isTaken) => {
  expect(await takesAsBytes(Buffer.from(text, 'latin1'))).toBe(isTaken);
});

it.each([
  ['if (ready) {\n  await start();\n}', true],
  ['async function start() {\n  await go();\n}', false],
  ['console.log("import.meta");', false],
])('%j must run as a module: %s', async (text, needs) => {
  expect(needsModule(await scriptIn({ path: 'a.ts', text }))).toBe(needs);
});
