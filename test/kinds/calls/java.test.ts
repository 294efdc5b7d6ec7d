import { expect, it, vi } from 'vitest';
import { graded, rightStep } from '../../helpers/called.ts';
import { describeWith } from '../../helpers/needs.ts';

vi.mock('../../../src/diagnosis/diagnose.ts', () => import('../../helpers/no-diagnosis.ts'));

const settings = { accepts: ['function'], function: { name: 'evolve' }, limits: { cpuSeconds: 0.5 } };
const grade = (members) =>
  graded(settings, { 'src/Life.java': `package hw; import java.util.*; class Life {\n${members}\n${rightStep.java}}` });

describeWith(['javac'], 'a Java function', () => {
  it('may be private and on an instance, and carries no static state between cases', async () => {
    const result = await grade(`static int calls;
      private int[][] evolve(int[][] grid) { System.out.println("x".repeat(1 << 21)); return ++calls > 3 ? null : following(grid); }`);
    expect(result.status).toBe('passed');
  });

  it('gets the type that it declares, and may work in place', async () => {
    const result = await grade(`static void evolve(List<List<Boolean>> grid) {
      int[][] next = following(grid.stream().map(row -> row.stream().mapToInt(v -> v ? 1 : 0).toArray()).toArray(int[][]::new));
      for (int r = 0; r < next.length; r++) for (int c = 0; c < next.length; c++) grid.get(r).set(c, next[r][c] == 1); }`);
    expect(result.status).toBe('passed');
  });

  it('fails one case alone, at its own line', async () => {
    const result = await grade(
      'static int[][] evolve(int[][] grid) { if (grid.length == 4) System.exit(0); return following(grid); }',
    );
    expect(result.lost).toEqual(['block/text']);
    expect(result.check('block/text')?.message).toContain('Life.java:2');
  });
});
