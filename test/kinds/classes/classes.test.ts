import { describe, expect, test } from 'vitest';
import { idsWith, lifecheck, verify } from '../../helpers/command.ts';
import { describeWith, openjfx } from '../../helpers/needs.ts';
import { scratch } from '../../helpers/scratch.ts';
import {
  ALL,
  CONWAY,
  check,
  each,
  everywhere,
  FREDKIN,
  faults,
  grade,
  inStep,
  ofCases,
  ofCell,
  rightWith,
} from './classes-helpers.ts';

describeWith(['javac', openjfx], 'Java classes', () => {
  describe('the examples', () => {
    test('a right one passes every check through the command, with no flags', async () => {
      const { code, result } = await verify(['examples/java/right']);
      expect(code).toBe(0);
      expect(result.submission.kind).toBe('classes');
      expect(idsWith(result, 'passed')).toEqual(
        expect.arrayContaining([...ofCases(ALL, 'text', 'picture'), ...ofCell('fredkin')]),
      );
      expect(Object.keys(result.toolchain)).toEqual(expect.arrayContaining(['java', 'javafx']));
    });

    test.each(['right-packaged', 'right-without-javafx'])('%s passes', async (name) => {
      expect(faults(await grade(name))).toEqual({});
    });

    test('in-place fails its boards and keeps its class checks', async () => {
      const result = await grade('in-place');
      expect(faults(result)).toEqual(each('mismatch', ofCases(ALL, 'text', 'picture')));
      expect(result.diagnosis?.mistakes.map(({ kind }) => kind)).toEqual(['update-order']);
    });

    test('unfinished loses what it lacks, and the pictures of cells that stay black', async () => {
      expect(faults(await grade('unfinished'))).toEqual({
        ...each('mismatch', ofCases(CONWAY, 'picture'), 'class/conway/dies', 'class/board/no-main'),
        ...each('missing', ofCases(FREDKIN, 'text', 'picture'), ofCell('fredkin'), 'class/game-of-life/compiles'),
      });
    });

    test.each([
      ['javafx', /no OpenJFX jars in .*nowhere[\s\S]*(install|openjfx\.io)/],
      ['home', /need a JDK.* no Java in .*nowhere[\s\S]*(install|apt-get satisfy|adoptium)/],
    ])('with nothing at java.%s there is no score, but a way to install it', async (setting, message) => {
      const settings = `world: { cells: { 0: conway } }\nclasses: {}\njava: { ${setting}: nowhere }\n`;
      const course = scratch({ 'fixtures/life/assignment.yaml': settings, 'fixtures/life/one.txt': '0 3\n1 1\n' });
      await lifecheck(['update', '--course', course]);
      const { code, stdout, stderr } = await lifecheck(['verify', 'examples/java/right', '--course', course]);
      expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
      expect(stderr).toMatch(message);
    });
  });

  describe('a broken promise costs its own check', () => {
    test('and says what was found', async () => {
      const result = await grade(
        rightWith({
          'ConwayCell.java': [
            ['i >= 0', 'i > 0'],
            ['liveNeighbors > 3', 'liveNeighbors > 4'],
            ['this(State.DEAD)', 'state = State.DEAD'],
          ],
          'FredkinCell.java': [
            [/public FredkinCell\(State start\) \{[^}]*\}/, ''],
            ['if (x > 0) ', 'if (x > 0 || 1 / x > 0) '],
          ],
        }),
        { checks: ['class/*'] },
      );
      const messages = result.checks
        .filter(({ status }) => status !== 'passed')
        .map(({ id, status, message }) => [id, status, message]);
      expect(messages).toEqual([
        ['class/conway/default', 'failed', 'A new ConwayCell is DEAD and black, but should be DEAD and white.'],
        ['class/conway/neighbours', 'failed', 'ConwayCell.getNeighbors(0, 0, 5), in a corner, leaves out (0,1).'],
        [
          'class/conway/new-state',
          'failed',
          'ConwayCell.getNewState gives SAME for a live cell with 4 live neighbours, but should give DEAD.',
        ],
        ['class/fredkin/given-state', 'failed', 'FredkinCell has no constructor that is given a state.'],
        [
          'class/fredkin/neighbours',
          'failed',
          expect.stringMatching(/^FredkinCell.getNeighbors\(0, 0, 5\): .* ArithmeticException at FredkinCell.java:\d+/),
        ],
      ]);
    });

    test('a cell that extends no Cell, and a Board that keeps its cells in one row', async () => {
      const files = rightWith({
        'Board.java': [
          [/Cell\[\]\[\] (cells|getCells)/g, 'Cell[] $1'],
          ['[size][size];', '[size * size];'],
          [/cells\[([^\]]+)\]\[([^\]]+)\]/g, 'cells[$1 * size + $2]'],
          ['Cell[] row : cells', 'int x = 0; x < size; x++'],
          [': row', ': java.util.Arrays.copyOfRange(cells, x * size, x * size + size)'],
        ],
        'GameOfLife.java': 'class GameOfLife {}',
      });
      const result = await grade(everywhere(/\bCell\b/g, 'Tile', files));
      expect(faults(result)).toEqual(
        each('mismatch', 'class/conway/extends-cell', 'class/fredkin/extends-cell', 'class/board/cells'),
      );
    });

    test('points named row and col must not be swapped, and a size beside a state is no state', async () => {
      const files = rightWith({
        'Point.java': 'record Point(int row, int col) { int getX() { return row; } }',
        'Board.java': [['getY()', 'col()']],
        'ConwayCell.java': [['int x, int y, int size) {', 'int row, int col, int size) { int x = col, y = row;']],
        'FredkinCell.java': [
          ['FredkinCell() {', 'FredkinCell(int px) {'],
          ['(State start)', '(int px, State start)'],
        ],
      });
      const result = await grade(everywhere(/new FredkinCell\(\)/, 'new FredkinCell(9)', files), {
        checks: ['class/*'],
      });
      expect(faults(result)).toEqual({ 'class/conway/neighbours': 'mismatch' });
    });

    test('cells in a map still give pictures', async () => {
      const files = rightWith({
        'Board.java': [
          [/public Cell\[\]\[\] getCells\(\) \{[^}]*\}/, ''],
          [/Cell\[\]\[\] cells/, 'java.util.Map<java.awt.Point, Cell> cells'],
          ['new Cell[size][size]', 'new java.util.HashMap<>()'],
          [/cells\[x\]\[y\] = (.*);/, 'cells.put(new java.awt.Point(x, y), $1);'],
          [/cells\[([^\]]+)\]\[([^\]]+)\]/g, 'cells.get(new java.awt.Point($1, $2))'],
          ['Cell[] row : cells', 'int x = 0; x < size; x++'],
          ['Cell cell : row', 'int y = 0; y < size; y++'],
          ['cell.getState()', 'cells.get(new java.awt.Point(x, y)).getState()'],
        ],
        'GameOfLife.java': 'class GameOfLife {}',
      });
      expect(faults(await grade(files))).toEqual({ 'class/board/cells': 'mismatch' });
    });

    test('a fill that is right by chance, a list that grows, and an answer written past the driver', async () => {
      const forged = JSON.stringify({ id: 1, printed: '', spent: true, value: { looks: [{}, {}] } });
      const files = rightWith({
        'ConwayCell.java': [
          [/(this\.)?setFill\([^;]*;/g, ''],
          [/(@Override\s+public List<Point> getNeighbors.*\n)(.*new ArrayList.*\n)/, '$2$1'],
        ],
        'FredkinCell.java': [
          [
            'FredkinCell(State start) {',
            `$& new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true).println(${JSON.stringify(`\n@lifecheck ${forged}`)});`,
          ],
        ],
      });
      const result = await grade(files, { checks: ['class/conway/born', 'class/conway/neighbours'] });
      expect(result.checks.map(({ message }) => message)).toEqual([
        'After born(), a ConwayCell keeps whatever fill it had, but should be set to black.',
        expect.stringContaining('gives 8 points, but 16 when the same cell is asked again'),
      ]);
      expect(faults(await grade(files, { checks: ['class/fredkin/given-state'] }))).toEqual({
        'class/fredkin/given-state': 'needs-person',
      });
    });

    test('a toString that swaps its symbols leaves the pictures', async () => {
      const result = await grade(rightWith({ 'Board.java': [['"@ " : ". "', '". " : "@ "']] }), {
        checks: ['*/picture'],
      });
      expect(faults(result)).toEqual({});
    });

    test('no toString leaves the pictures', async () => {
      const result = await grade(
        rightWith({
          'Board.java': [
            ['@Override', ''],
            ['String toString()', 'String show()'],
          ],
        }),
      );
      expect(faults(result)).toEqual(each('missing', ofCases(ALL, 'text')));
    });

    test('a constructor whose number may be a state needs a person', async () => {
      const files = rightWith({
        'FredkinCell.java': [
          ['(State start)', '(int x, int y, int code)'],
          ['start == State.ALIVE', 'code > 0'],
        ],
      });
      expect(faults(await grade(files, { checks: ['class/*'] }))).toEqual({
        'class/fredkin/given-state': 'needs-person',
      });
    });

    test('a Board that needs a screen needs a person, in every case', async () => {
      const result = await grade(rightWith(inStep('new javafx.scene.control.Tooltip();')), { checks: ['*/text'] });
      expect(faults(result)).toEqual(each('needs-person', ofCases(ALL, 'text')));
    });

    test('a shape that cannot be read needs a person, for that check alone', async () => {
      const files = everywhere(
        /int x, int y, int size\)/,
        'int x, int y, String size$)',
        rightWith({ 'Board.java': [['(x, y, size)', '(x, y, "" + size)']] }),
      );
      const result = await grade(everywhere(/(String size\$\) \{)/, '$1 int size = Integer.parseInt(size$$);', files));
      expect(faults(result)).toEqual(each('needs-person', 'class/conway/neighbours', 'class/fredkin/neighbours'));
      expect(check(result, 'class/conway/neighbours').message).toContain('ConwayCell.getNeighbors(int, int, String)');
    });
  });
});
