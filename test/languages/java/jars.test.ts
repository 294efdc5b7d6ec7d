import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { findCourse } from '../../../src/assignment/course.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { findJava } from '../../../src/languages/java/jdk.ts';
import { supportFiles } from '../../../src/publish/export/support.ts';
import { graded, rightStep } from '../../helpers/called.ts';
import { courseWith } from '../../helpers/course.ts';
import { describeWith } from '../../helpers/needs.ts';
import { scratch } from '../../helpers/scratch.ts';

const KIT = `package kit;
public abstract class Plot {
  public enum Mark { DEAD, ALIVE }
  private static int made;
  protected int[][] cells;
  protected Plot(int rows, int columns) {
    if (made++ > 0) throw new Error("a static field has lasted");
    cells = new int[rows][columns];
  }
  public void set(int r, int c, Mark mark) { cells[r][c] = mark.ordinal(); }
  public Mark get(int r, int c) { return Mark.values()[cells[r][c]]; }
  ${rightStep.java.replace('static int[][]', 'public static int[][]')}
}`;

// It would end the compiler, if the compiler started plug-ins from a class path.
const PLUG_IN = `package kit;
public class Eager implements com.sun.source.util.Plugin {
  public String getName() { return "eager"; }
  public boolean autoStart() { return true; }
  public void init(com.sun.source.util.JavacTask task, String... given) { Runtime.getRuntime().halt(1); }
}`;

describeWith(['javac'], 'jars', () => {
  let jar: Uint8Array;

  beforeAll(async () => {
    let remove = () => {};
    const cwd = scratch({ 'Plot.java': KIT, 'Eager.java': PLUG_IN }, (clean) => {
      remove = clean;
    });
    const javac = join(dirname((await findJava()).java), 'javac');
    execFileSync(javac, ['-J-XX:TieredStopAtLevel=1', '-d', '.', 'Plot.java', 'Eager.java'], { cwd });
    const classes = ['Plot', 'Plot$Mark', 'Eager'].map((name) => `kit/${name}.class`);
    jar = zipSync({
      ...Object.fromEntries(classes.map((path) => [path, readFileSync(join(cwd, path))])),
      'META-INF/services/com.sun.source.util.Plugin': Buffer.from('kit.Eager\n'),
    });
    remove();
  });

  test("a subclass of a class from the course's jar is graded, beside a damaged jar", async () => {
    const code = `class Pond extends kit.Plot {
  Pond(int rows, int columns) { super(rows, columns); }
  void step() { cells = following(cells); }
}`;
    const members = { construct: '(rows, columns)', place: 'set(row, column, true)', read: 'get(row, column)' };
    const object = { class: 'Pond', extends: 'Plot', step: 'step', ...members };
    const settings = { accepts: ['object'], object, java: { support: 'lib' } };
    const result = await graded(settings, { 'Pond.java': code, 'old.jar': 'no zip' }, { 'lib/kit.jar': jar });
    expect(result.lost).toEqual([]);
  });

  test('a program that uses a jar that was handed in has its faulty line found', async () => {
    const code = `import java.util.*;
import kit.*;
public class Main {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(new java.io.File(args[0]));
    in.nextInt();
    int side = in.nextInt();
    int[][] g = new int[side][side];
    while (in.hasNextInt()) g[in.nextInt()][in.nextInt()] = 1;
    for (int n = 0; n < Integer.parseInt(args[1]); n++) {
      System.out.println("generation " + n + ":");
      for (int[] row : g) System.out.println(Arrays.toString(row).replaceAll("[^01 ]", "").replace('1', '@').replace('0', '.'));
      g = Plot.following(g);
    }
  }
}`;
    const files = { 'src/Main.java': code, 'lib/kit.jar': jar };
    const { diagnosis } = await graded({ accepts: ['program'] }, files, {}, { lines: true });
    expect(diagnosis?.places).toMatchObject([{ file: 'src/Main.java', line: 10, edit: expect.anything() }]);
  });

  test("an export carries the course's jar", async () => {
    const course = await courseWith('java: { support: lib }', { 'lone.txt': '0 3\n1 1\n', 'lib/kit.jar': jar });
    expect(await supportFiles(await loadAssignment(await findCourse(course)))).toEqual([
      expect.stringMatching(/kit\.jar$/),
    ]);
  });
});
