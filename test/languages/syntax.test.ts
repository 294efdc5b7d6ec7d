import { describe, expect, it } from 'vitest';
import { languageOf } from '../../src/languages/index.ts';
import { childOf, nodesIn, parse, tokensIn } from '../../src/languages/syntax.ts';

const treeOf = (path, text) => parse({ text }, languageOf(path).grammar(path));

describe('parse', () => {
  it.each([
    [
      'A.java',
      'record P(int x) { int f(Object o) { return switch (o) { case P(int y) when y > 0 -> 1; default -> 2; }; } }',
    ],
    ['a.py', 'match cell:\n    case (1, 2 | 3) if (n := 1):\n        print(f"{n!r}")\n'],
    ['a.mjs', 'export class A { #n = grid?.[0] ?? /a/.test(`b`) }'],
    ['a.ts', 'export const f = <T,>(grid: readonly T[][]): number => grid[0]!.length satisfies number;'],
    ['a.c', '#include <stdio.h>\nint main(void) { int (*g)[3] = malloc(sizeof *g); struct p q = { .x = 1 }; }'],
    ['a.cpp', 'template <class T> auto f(std::vector<std::vector<T>> g) { for (auto& [a, b] : m) {} return g; }'],
  ])('reads %s as it is written today', async (path, text) => {
    const root = await treeOf(path, text);
    expect(nodesIn(root).filter(({ isError }) => isError)).toEqual([]);
    expect(tokensIn(root).length).toBeGreaterThan(10);
  });

  it('gives offsets in the text, lines and fields, after letters outside ASCII', async () => {
    const text = '# größe 🙂\nif n < 2:\n    pass\n';
    const condition = childOf((await treeOf('a.py', text)).children[1], 'condition');
    expect(condition).toMatchObject({ line: 2, text: 'n < 2', start: text.indexOf('n < 2') });
    expect(tokensIn(condition).map(({ type }) => type)).toEqual(['identifier', '<', 'integer']);
  });

  it('marks an error and reads on', async () => {
    const nodes = nodesIn(await treeOf('A.java', 'class A {\n int a = 1\n int step() { return a; } }'));
    expect(nodes.filter(({ isError }) => isError)).toMatchObject([{ type: ';', line: 2 }]);
    expect(nodes.some(({ type }) => type === 'method_declaration')).toBe(true);
  });

  it('reads a character of two halves wherever it stands', async () => {
    const nodes = nodesIn(await treeOf('a.py', `x${'𝑛'.repeat(1500)} = 1`));
    expect(nodes.filter(({ isError }) => isError)).toEqual([]);
  });

  it('reads only the beginning of a file that is too much work', async () => {
    const { children } = await treeOf('a.py', 'f(1)\n'.repeat(200_000));
    expect(children.length).toBeGreaterThan(10_000);
    expect(children.length).toBeLessThan(50_000);
  });

  it('gives up on a file that is nothing but errors', async () => {
    expect((await treeOf('a.js', '"'.repeat(1_000_000))).end).toBeLessThan(1_000_000);
  });

  it('reads an expression that is deeper than the stack', async () => {
    expect(tokensIn(await treeOf('a.py', `1${'+1'.repeat(15_000)}`))).toHaveLength(30_001);
  });
});
