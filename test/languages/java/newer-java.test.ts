import { expect, test, vi } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { QUICK_START } from '../../../src/languages/java/command.ts';
import { jdkNames } from '../../../src/languages/java/jdk-names.ts';
import { graded, rightStep } from '../../helpers/called.ts';
import { idsWith, run } from '../../helpers/command.ts';
import { jdk17, jdk25 } from '../../helpers/jdks.ts';
import { describeWith, openjfx } from '../../helpers/needs.ts';
import { faults, grade as gradeClasses, inStep, rightWith } from '../../kinds/classes/classes-helpers.ts';
import { observed } from '../../kinds/program/programs.ts';
import { grade as gradeWindow } from '../../kinds/window/handouts/grade.ts';
import { DISPLAY, example, losses, smallPanel } from '../../kinds/window/handouts/programs.ts';

vi.mock('../../../src/grading/explain.ts', () => ({ explain: async () => undefined }));

const withoutClass = (members: string) => ({
  'Life.java': `import java.util.List;\n${members}\n${rightStep.java}\nvoid main() {}`,
});

describeWith([jdk25, openjfx], 'Java 25', () => {
  test('has the names that are on record', async () => {
    const { stdout } = await run(jdk25.java, [...QUICK_START, packagePath('scripts', 'JdkNames.java')]);
    expect(JSON.parse(stdout)).toEqual(jdkNames());
  });

  test('runs a program with no class, under any file name, and cites its line', async () => {
    const text = 'void main(String[] args) {\n  IO.println(List.of(args).getLast());\n  IO.println(args[2]);\n}';
    expect(await observed({ 'game of life-1.java': text })).toMatchObject({
      text: '4\n',
      failure: { cause: 'ArrayIndexOutOfBoundsException', place: { line: 3, file: 'game of life-1.java' } },
    });
  });

  test('calls a function in a file with no class', async () => {
    const files = withoutClass('int[][] evolve(int[][] grid) { IO.println(); return following(grid); }');
    expect((await graded({ accepts: ['function'], function: { name: 'evolve' } }, files)).status).toBe('passed');
  });

  test('makes an object of a class in such a file', async () => {
    const files = withoutClass(`class Life {
      int[][] cells;
      Life(List<List<Integer>> grid) { cells = grid.stream().map(row -> row.stream().mapToInt(v -> v).toArray()).toArray(int[][]::new); }
      void oneStep() { cells = following(cells); }
      int[][] getBoard() { return cells; } }`);
    expect(
      (await graded({ accepts: ['object'], object: { class: 'Life', step: 'oneStep', read: 'getBoard' } }, files))
        .status,
    ).toBe('passed');
  });

  test('lets an adapter name such a file', async () => {
    const adapter = `class Adapter { static void run(int[][] grid, int count, java.util.function.BiConsumer<Integer, Object> show) {
      for (int at = 1; at <= count; at++) show.accept(at, grid = new Life().tick(grid)); } }`;
    const settings = { accepts: ['adapter'], adapter: { file: 'Adapter.java', uses: 'Life' } };
    const files = withoutClass('int[][] tick(int[][] grid) { new ArrayList<>(); return following(grid); }');
    expect((await graded(settings, files, { 'Adapter.java': adapter })).status).toBe('passed');
  });

  test('grades classes, also when all are in one file with no class', async () => {
    const files = rightWith({ ...inStep('for (var _ : List.of(1).reversed()) {}'), 'GameOfLife.java': null });
    const whole = Object.values(files).join('\n');
    const imports = whole.match(/^import .*/gm)?.join('\n');
    const text = `${imports}\n${whole.replace(/^import .*/gm, '')}\nvoid main() {}`;
    expect(faults(await gradeClasses({ 'GameOfLife.java': text }))).toEqual({});
  });
});

describeWith([...DISPLAY, jdk25, openjfx], 'a window in Java 25', () => {
  test.for(['static void main()', 'void main()'])('of Swing starts from %s', async (main, context) => {
    const program = smallPanel(
      [
        /(import java[^;]*;\s*)+/,
        'import module java.base; import module java.desktop; import java.util.List; import java.awt.event.*; import javax.swing.Timer;',
      ],
      ['public static void main(String[] args)', main],
    );
    const result = await gradeWindow(context, 'small torus', program, ['canvas']);
    expect(losses(result)).toEqual({});
    expect(idsWith(result, 'passed')).toEqual(['window/canvas']);
  });

  test('of JavaFX starts from static void main()', async (context) => {
    const program = example('classic-javafx', [
      /public static void main\(String\[\] args\)/,
      'static void main(String[] args)',
    ]);
    expect(idsWith(await gradeWindow(context, 'classic', program, ['window/board']), 'passed')).toEqual([
      'window/board',
    ]);
  });
});

describeWith([jdk17, openjfx], 'Java 17 alone', () => {
  test('leaves the classes that need more to a person, and grades the rest', async () => {
    const files = rightWith(inStep('java.util.List.of(1).getFirst();'));
    const result = await gradeClasses(files, {
      checks: ['conway_blinker/text', 'class/conway/born'],
      java: { home: jdk17.home },
    });
    expect(faults(result)).toEqual({ 'conway_blinker/text': 'needs-person' });
  });
});
