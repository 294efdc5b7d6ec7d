import { describe, expect, it } from 'vitest';
import { graded, rightStep } from '../../helpers/called.ts';
import { describeWith } from '../../helpers/needs.ts';

// The example courses do the same for a Python function and a Java object.
const asFunction = { accepts: ['function'], function: { name: 'evolve' } };
const asObject = { accepts: ['object'], object: { class: 'Life', step: 'step', read: 'board' } };
const crowdedAtThree = (step: string): string => step.replace(/count\((g, )?r, c\) ===? 3/, '$& && !(g[r][c] > 0)');

async function expectRuleMistake(settings: object, name: string, text: string): Promise<void> {
  const { diagnosis } = await graded(settings, { [name]: text });
  expect(diagnosis).toMatchObject({ verdict: 'explained', mistakes: [{ kind: 'rule' }] });
  expect(diagnosis?.counterexample?.generations).toBe(1);
}

describe('a wrong rule is named', () => {
  const step = crowdedAtThree(rightStep.javascript);

  it.each([
    ['a JavaScript function', asFunction, 'life.js', 'module.exports = { evolve: following };'],
    [
      'a TypeScript function',
      asFunction,
      'life.ts',
      'export const evolve = (g: number[][]): number[][] => following(g);',
    ],
    [
      'a JavaScript object',
      asObject,
      'life.js',
      'function Life(g) { this.board = g; }\nLife.prototype.step = function () { this.board = following(this.board); };',
    ],
    [
      'a TypeScript object',
      asObject,
      'life.ts',
      'export default class Life { constructor(private board: number[][]) {} step(): void { this.board = following(this.board); } }',
    ],
  ])('in %s', (_, settings, name, text) => expectRuleMistake(settings, name, `${text}\n${step}`));
});

describeWith(['python3'], 'a Python object', () => {
  it('is told that its step takes two generations', async () => {
    const text = `class Life:
    def __init__(self, grid): self.board = grid
    def step(self): self.board = following(following(self.board))\n${rightStep.python}`;
    expect((await graded(asObject, { 'life.py': text })).diagnosis).toMatchObject({
      mistakes: [{ kind: 'generations' }],
    });
  });
});

describeWith(['python3'], 'a wrong rule is named', () => {
  it("in a program that has the handout's generations written into it", async () => {
    const program = `grid = [[int(cell == "@") for cell in line] for line in open("board.txt").read().split()]
${rightStep.python.replace('== 3 or', '== 3 and not v or')}
for generation in range(201):
    if generation in (0, 1, 2, 200):
        print(f"generation {generation}:", *(" ".join(".@"[v] for v in row) for row in grid), sep="\\n")
    grid = following(grid)`;
    const settings = { input: { via: 'file', format: 'grid' }, generations: 200, keep: [0, 1, 2, 200] };
    await expectRuleMistake(settings, 'life.py', program);
  });
});

describeWith(['javac'], 'a wrong rule is named', () => {
  it('in a Java function', () =>
    expectRuleMistake(
      asFunction,
      'Life.java',
      `class Life { static int[][] evolve(int[][] g) { return following(g); } ${crowdedAtThree(rightStep.java)} }`,
    ));
});
