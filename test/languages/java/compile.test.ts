import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { compileJava } from '../../../src/languages/java/compile.ts';
import { javaSources } from '../../../src/languages/java/sources.ts';
import { jdk17, jdk25 } from '../../helpers/jdks.ts';
import { describeWith, openjfx } from '../../helpers/needs.ts';
import { contextOf } from '../../kinds/program/programs.ts';

const program = (body: string, members = '', heading = '') =>
  `${heading}\nimport java.util.*;\npublic class Life {\n${members}\npublic static void main(String[] args) throws Exception {\n${body}\n}\n}`;
const importing = (name: string, body: string, heading = '') => program(body, '', `${heading} import ${name};`);

async function built(text: string, { home, files = {} }: { home?: string; files?: object } = {}) {
  const context = await contextOf({ 'Life.java': text, ...files }, { settings: { java: { home } } });
  const sources = await javaSources(context);
  const entries = sources.filter(({ path }) => path === 'Life.java');
  return compileJava(context, entries, sources, entries[0].types.find(({ hasMain }) => hasMain)?.qualifiedName);
}

const POINT = 'record P(int x, int y) {}';
const NEWER = {
  'an instance main': 'public class Life { public void main(String[] args) {} }',
  'a main without parameters': 'public class Life { public static void main() {} }',
  'a main that is not public': 'class Life { static void main(String[] args) {} }',
  'a file with no class': 'record P(int x) {}\nint size = 3;\nvoid main() { List.of(new P(size)); }',
  'a main beside a class of the same name': 'class Life {}\nvoid main() {}',
  IO: program('IO.println(1);'),
  'import module': program('', '', 'import module java.base;'),
  'an unnamed variable': program('for (var _ : args) {}'),
  'an unnamed parameter': program('List.of(1).forEach(_ -> {});'),
  'a record pattern': program('if ((Object) args instanceof P(int x, var y)) {}', POINT),
  'a record pattern in a switch': program(
    'switch ((Object) args) { case P(int x, int y) when x > y -> {} default -> {} }',
    POINT,
  ),
  'a type pattern in a switch': program('switch ((Object) args) { case String s -> {} default -> {} }'),
  'case null': program('switch (args[0]) { case null -> {} default -> {} }'),
  'a qualified constant': program('switch (S.ON) { case S.ON -> {} }', 'enum S { ON }'),
  'code before super()': program('', 'Life(int n) { if (n < 0) throw new Error(); super(); }'),
  'a new method': program('new StringBuilder().repeat("x", Math.clamp(1, 2, 3));'),
  'a new method, by reference': program('List.of(List.of(1)).stream().map(List::getLast);'),
  'a new method, inherited': program('new Row().getFirst();', 'static class Row extends ArrayList<Life> {}'),
  'a new overload': program('Thread.sleep(java.time.Duration.ZERO);'),
  'a new class': program('SequencedSet<Life> all = null;'),
  'a new class, imported': importing('java.util.stream.Gatherers', ''),
  'a new package': importing('java.lang.foreign.*', ''),
  'a new supertype': program('try (var pool = java.util.concurrent.Executors.newCachedThreadPool()) {}'),
};
const SLIPS = {
  'a missing semicolon': program('int n = 1'),
  'a misspelt variable': program('int count = 0; cuont++;'),
  'a misspelt method of the JDK': program('new ArrayList<Life>().getFrist();'),
  'a method of another class': program('"".getFirst(); List.of().length();'),
  'system.out': program('system.out.println();'),
  'a misspelt package': importing('java.utils.*', ''),
  'a misspelt package of javax': importing('javax.swign.JPanel', 'new JPanel();'),
  'a brace too many': program('}'),
  'a brace too many before main': program('', '}'),
  'a misspelt constant': program('switch (S.ON) { case NO -> {} }', 'enum S { ON }'),
  'a wrong argument': program('Math.abs(args);'),
  'a call as a label': program('switch (1) { case size(): break }'),
  'a class that was not handed in': program('new Board();'),
  'a forgotten import': program('new BufferedReader(null);'),
  'a misspelt class of the JDK': program('Sytsem.exit(0);'),
  'a misspelt class of their own': program('new Neighbor();', 'class Neighbour {}'),
  'a variable with a capital': program('var rows = new ArrayList<Life>(); Rows.clear();'),
  'a constant that is not there': program('int n = SIZE + Width;'),
  'a package that was not handed in': importing('life.model.Board', 'new Board();', 'package life.ui;'),
  'a slip beside a stray import': importing('org.junit.Test', 'nothing();'),
};
const LIBRARIES = {
  'org.apache.commons.lang3': importing('org.apache.commons.lang3.StringUtils', 'StringUtils.trim("");'),
  'edu.princeton.cs.algs4': importing('edu.princeton.cs.algs4.*', 'StdOut.println();', 'package edu.mit.life;'),
  objectdraw: importing('objectdraw.*', 'new FilledRect();'),
  'com.google.common.base': program('com.google.common.base.Strings.repeat("", 1);'),
  'org.junit': importing('org.junit.*', 'Assert.fail();'),
  'javax.vecmath': importing('javax.vecmath.Point2i', 'new Point2i();'),
};

describeWith([jdk17], 'with Java 17 alone', () => {
  test.each(Object.entries(NEWER))('%s waits for a person', async (_, text) => {
    expect((await built(text, jdk17)).failure).toMatchObject({
      reason: 'needs-person',
      message: expect.stringMatching(/Life.java:\d+ needs a newer Java than 17/),
    });
  });

  test.each(Object.entries(SLIPS))("%s is the student's", async (_, text) => {
    expect((await built(text, jdk17)).failure?.reason).toBe('build-failed');
  });

  test.each(Object.entries(LIBRARIES))('the library %s waits for a person', async (name, text) => {
    const { failure } = await built(text, jdk17);
    expect(failure).toMatchObject({ reason: 'needs-person', message: expect.stringContaining(`package ${name},`) });
  });

  test.each([
    ['StdDraw', 'StdDraw.show();'],
    ['In', 'In in = new In(args[0]);'],
    ['TextIO', 'int n = TextIO.getInt();'],
  ])("a course's class %s, which has no package, waits for a person", async (name, code) => {
    const { failure } = await built(program(code), jdk17);
    expect(failure).toMatchObject({ reason: 'needs-person', message: expect.stringContaining(`class ${name},`) });
  });

  test("a class of another package that is not imported is the student's", async () => {
    const files = { 'model/Universe.java': 'package model; public class Universe {}' };
    expect((await built(program('new Universe();'), { ...jdk17, files })).failure?.reason).toBe('build-failed');
  });

  test('a class that cannot be read from its jar waits for a person', async () => {
    const files = { 'lib/stdlib.jar': zipSync({ 'StdOut.class': new Uint8Array(4) }) };
    const { failure } = await built(program('StdOut.println();'), { ...jdk17, files });
    expect(failure).toMatchObject({ reason: 'needs-person', message: expect.stringContaining('lib/stdlib.jar') });
  });
});

describeWith([jdk17, jdk25, openjfx], 'with Java 25 beside it', () => {
  const fx = program('new Rectangle();', '', 'import module javafx.graphics;');
  test.each([...Object.entries(NEWER), ['a module of JavaFX', fx]])('%s goes to Java 25', async (_, text) => {
    const { failure, toolchain } = await built(text);
    expect([failure, toolchain.java]).toEqual([undefined, expect.stringMatching(/^25/)]);
  });

  test.each(Object.entries(SLIPS))("%s is still the student's", async (_, text) => {
    expect((await built(text)).failure?.reason).toBe('build-failed');
  });

  test('code that Java 17 takes stays there', async () => {
    expect((await built(program(''))).toolchain.java).toMatch(/^17/);
  });

  test('a slip in newer code is named, and not the newer code', async () => {
    const { failure } = await built('void main() {\n  IO.println(1);\n  IO.printn(2);\n}');
    expect(failure).toMatchObject({ reason: 'build-failed', place: { line: 3 } });
  });

  test('a string template waits for a person', async () => {
    expect((await built(program('String s = STR."\\{args}";'))).failure?.reason).toBe('needs-person');
  });

  test('a preview feature waits for a person', async () => {
    const { failure } = await built(program('if (args.length instanceof byte small) {}'));
    expect(failure).toMatchObject({ reason: 'needs-person', message: expect.stringContaining('than 25') });
  });
});
