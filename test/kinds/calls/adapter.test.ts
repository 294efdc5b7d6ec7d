import { expect, it } from 'vitest';
import { graded, rightStep } from '../../helpers/called.ts';
import { describeWith } from '../../helpers/needs.ts';

// The handout of this course keeps the board in one flat list, which no setting describes.
const settings = {
  accepts: ['adapter'],
  adapter: { file: ['adapter.py', 'adapter.ts', 'Adapter.java'], uses: 'tick' },
};

const adapters = {
  'adapter.py': `def run(student, grid, generations, show):
    cells, width = sum(grid, []), len(grid[0])
    for generation in range(1, generations + 1):
        cells = student.tick(cells, width)
        show(generation, [cells[at:at + width] for at in range(0, len(cells), width)])
`,
  'adapter.ts': `export function run(student, grid: number[][], generations: number, show) {
  let cells = grid.flat();
  for (let generation = 1; generation <= generations; generation++) {
    cells = student.tick(cells, grid[0].length);
    show(generation, grid.map((row, index) => cells.slice(index * row.length, (index + 1) * row.length)));
  }
}`,
  'Adapter.java': `import java.util.*;
public class Adapter {
  static void run(int[][] grid, int generations, java.util.function.BiConsumer<Integer, Object> show) {
    int width = grid[0].length;
    int[] cells = Arrays.stream(grid).flatMapToInt(Arrays::stream).toArray();
    for (int generation = 1; generation <= generations; generation++) {
      cells = Life.tick(cells, width);
      for (int row = 0; row < grid.length; row++) System.arraycopy(cells, row * width, grid[row], 0, width);
      show.accept(generation, grid);
    }
  }
}`,
};

const python = (body) => ({ 'life.py': `assert False\ndef tick(cells, width):\n    ${body}\n${rightStep.python}` });
const grade = (files) => graded(settings, files, adapters);

describeWith(['python3'], "the instructor's adapter", () => {
  it('calls Python', async () => {
    const result = await grade(
      python('return sum(following([cells[i:i + width] for i in range(0, len(cells), width)]), [])'),
    );
    expect(result).toMatchObject({ status: 'passed', submission: { kind: 'adapter' } });
  });

  it('calls JavaScript', async () => {
    const tick =
      'const tick = (cells, n) => following(Array.from({ length: n }, (_, r) => cells.slice(r * n, r * n + n))).flat();';
    expect((await grade({ 'life.js': `${tick}\n${rightStep.javascript}` })).status).toBe('passed');
  });

  it('shows boards that are judged and diagnosed like any others', async () => {
    const result = await grade(python('return cells'));
    expect(result.lost).toEqual(['crowded/text']);
    expect(result.diagnosis?.mistakes.map(({ kind }) => kind)).toEqual(['generations']);
  });

  it("charges a student for a crash at their own line, and asks a person about one at the adapter's", async () => {
    expect((await grade(python('return cells[99]'))).check('block/text')).toMatchObject({
      status: 'failed',
      reason: 'crashed',
    });
    expect((await grade(python('return 7'))).check('block/text')).toMatchObject({
      status: 'error',
      reason: 'needs-person',
    });
  });
});

describeWith(['javac'], "the instructor's Java adapter", () => {
  it("joins the student's package", async () => {
    const tick = `static int[] tick(int[] cells, int n) {
      int[][] grid = new int[n][];
      Arrays.setAll(grid, row -> Arrays.copyOfRange(cells, row * n, row * n + n));
      return Arrays.stream(following(grid)).flatMapToInt(Arrays::stream).toArray(); }`;
    const result = await grade({
      'Life.java': `package mine; import java.util.*; class Life { ${tick} ${rightStep.java} }`,
    });
    expect(result.status).toBe('passed');
  });

  it('asks a person when it does not compile against the submission', async () => {
    const result = await grade({ 'Life.java': 'class Life { static void tick() {} }' });
    expect(result.check('block/text')).toMatchObject({ status: 'error', reason: 'needs-person' });
  });
});
