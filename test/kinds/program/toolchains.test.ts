import { expect, test } from 'vitest';
import { graded, rightStep } from '../../helpers/called.ts';
import { describeWith } from '../../helpers/needs.ts';
import { observed } from './programs.ts';
import { BLINKER, c } from './sources.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');

describeWith(['python3', 'gcc'], 'a source that is not UTF-8', () => {
  test.each([
    ['holds to its coding line', 'a.py', '# coding: koi8-r\n\xd6 = "\xd6"\nprint(\xd6)', 'ж\n'],
    [
      'holds to it under a #! line with CRLF',
      'a.py',
      '#!/bin/python\r\n# coding: gbk\r\nprint("\xc9\xfa")\r\n',
      '生\n',
    ],
    ['is mended without one', 'a.py', '# caf\xe9\nprint("\xe9")', 'é\n'],
    ['is mended where it is untrue', 'a.py', '# coding: ascii\nprint("\xe9")', 'é\n'],
    ['keeps its bytes in C', 'a.c', '#include <stdio.h>\nint main() { printf("\xe9%d", (int)sizeof "\xe9"); }', 'é2'],
    ['is mended for a name in C', 'a.c', '#include <stdio.h>\nint main() { int \xe9 = 7; printf("%d", \xe9); }', '7'],
  ])('%s', async (_, name, source, text) => {
    expect(await observed({ [name]: bytes(source) })).toMatchObject({ text, failure: undefined });
  });

  test('holds to its coding line where a function is called', async () => {
    const source = bytes(`# coding: cp1251\n${rightStep.python}\xf7 = following\ndef step(g): return \xf7(g)\n`);
    const result = await graded({ accepts: ['function'], function: { name: 'step' } }, { 'life.py': source });
    expect(result.status).toBe('passed');
  });
});

describeWith(['gcc', 'g++'], "a header with the name of one of the system's", () => {
  const own = 'static int own(void) { return 0; }\n';
  test.each([
    [
      'wins in quotes, beside the real one',
      'a.cpp',
      'string.h',
      '#include <cstring>\n#include "string.h"',
      'own() + strlen("")',
    ],
    ['wins in angle brackets', 'a.c', 'error.h', '#include <error.h>', 'own()'],
    ["gives way where the system's is meant", 'a.c', 'time.h', '#include "time.h"', '(time_t)0'],
  ])('%s', async (_, name, header, includes, value) => {
    const files = { [name]: `${includes}\nint main() { return ${value}; }`, [`lib/${header}`]: own };
    expect((await observed(files)).failure).toBeUndefined();
  });
});

describeWith(['gcc'], 'a build with a sanitizer', () => {
  test('runs, and pauses', async () => {
    const command = 'gcc -fsanitize=address life.c -o life && ./life';
    expect(await observed(c('sleep(5)'), { command })).toMatchObject({ text: BLINKER, failure: undefined });
  });
});

describeWith(['gcc', 'g++'], "C and C++ that the student's own tools build", () => {
  test.each([
    [
      'a variable in a Makefile',
      { Makefile: 'SIDE := 7\nCFLAGS = -DSIDE=$(SIDE)\n', 'a.c': 'int main() { return SIDE - 7; }' },
    ],
    ['C with its name in capitals', { 'A.C': 'int main() { int class = 0; return class; }' }],
    ['the keywords of C23', { 'a.c': 'int main() { bool on = true; int *p = nullptr; return !on || p; }' }],
    [
      'a function of C++23',
      { 'a.cpp': '#include <utility>\nenum E { A };\nint main() { return std::to_underlying(A); }' },
    ],
  ])('%s', async (_, files) => expect((await observed(files)).failure).toBeUndefined());

  test("a slip stays the student's, and the message quotes it", async () => {
    expect((await observed({ 'a.cpp': '#include <cstdlib>\nint main() { std::exitt(0); }' })).failure).toMatchObject({
      reason: 'build-failed',
      message: expect.stringMatching(/does not build: a\.cpp:2:.*exitt/),
    });
  });
});

describeWith(['javac'], 'a Java program', () => {
  test('finds its resources, beside its source and in a folder of their own', async () => {
    const { text } = await observed({
      'src/main/java/hw/App.java': `package hw; class App { public static void main(String[] args) throws Exception {
        for (String name : new String[] {"near.txt", "/far.txt"}) App.class.getResourceAsStream(name).transferTo(System.out);
      } }`,
      'src/main/java/hw/near.txt': 'near ',
      'src/main/resources/far.txt': 'far',
    });
    expect(text).toBe('near far');
  });

  test('may wait for Enter at the console', async () => {
    const { text, failure } = await observed({
      'App.java': `class App { public static void main(String[] args) {
        System.console().readLine("Press Enter%n");
        System.out.print(${JSON.stringify(BLINKER)});
      } }`,
    });
    expect(failure).toBeUndefined();
    expect(text).toContain(BLINKER);
  });
});
