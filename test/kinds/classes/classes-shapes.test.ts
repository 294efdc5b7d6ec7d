import { expect, test, vi } from 'vitest';
import { describeWith, openjfx } from '../../helpers/needs.ts';
import type { Files } from '../../helpers/scratch.ts';
import { type Edit, everywhere, faults, grade, inStep, rightWith, sandbox } from './classes-helpers.ts';

describeWith(['javac', openjfx], 'right Java classes of another shape pass', () => {
  const shapes: Record<string, Files> = {
    'a backup copy, a misnamed file, a module-info and Windows-1252': rightWith({
      'backup/Board.java': 'public class Board { broken',
      'module-info.java': 'module life { requires javafx.controls; }',
      'Point.java': null,
      'Punkt für Zellen.java': Buffer.from(
        '// Größe\npublic class Point extends java.awt.Point { Point(int x, int y) { super(x, y); } }',
        'latin1',
      ),
      'Board.java': [[/point\.get([XY])\(\)/g, '(int) point.get$1()']],
    }),
    'a Board that holds controls, and prints its header from toString': rightWith({
      'Board.java': [
        [
          'public class Board {',
          'import javafx.scene.control.*;\npublic class Board extends javafx.scene.layout.BorderPane { final Button next = new Button("Next"); final Label label = new Label();',
        ],
        [
          'StringBuilder text = new StringBuilder("generation " + generation + ":\\n");',
          'System.out.println("generation " + generation + ":\\n. debug ."); StringBuilder text = new StringBuilder();',
        ],
      ],
    }),
    'bare strings for states': everywhere(
      /\b(Cell\.)?State\b/g,
      'String',
      everywhere(
        /(Cell\.)?State\.(ALIVE|DEAD|SAME)/g,
        '"$2".toLowerCase().intern()',
        rightWith({ 'Cell.java': [[/public enum State.*/, '']] }),
      ),
    ),
    'cells that take a place, and a size that only Board sets': rightWith({
      'Cell.java': [
        ['super(20, 20);', 'super(400 / side, 400 / side);'],
        ['protected State state;', '$& static int side;'],
      ],
      'ConwayCell.java': [
        ['ConwayCell()', 'ConwayCell(int x, int y)'],
        ['this(State.DEAD)', 'this(x, y, State.DEAD)'],
        ['(State state)', '(int x, int y, State state)'],
      ],
      'Board.java': [
        ['size = input.nextInt();', '$& Cell.side = size;'],
        ['new ConwayCell()', 'new ConwayCell(x, y)'],
      ],
    }),
    'a boolean named dead, a Point for a place, and imports that an editor added': rightWith({
      'Cell.java': [
        ['protected State state;', 'boolean dead;'],
        [
          /public State getState\(\) \{[^}]*\}/,
          'State now() { return dead ? State.DEAD : State.ALIVE; } void set(State to) { dead = to == State.DEAD; }',
        ],
        [/^/, 'import com.sun.org.apache.xpath.internal.SourceTree; import static org.junit.Assert.*;'],
      ],
      'ConwayCell.java': [
        ['ConwayCell()', 'ConwayCell(Point place)'],
        ...throughAccessors('this.state = state;', 'set(state);'),
      ],
      'FredkinCell.java': throughAccessors('FredkinCell() {', 'FredkinCell() { setX(0);'),
      'Board.java': [
        ['new ConwayCell()', 'new ConwayCell(new Point(x, y))'],
        [/getState/g, 'now'],
      ],
    }),
    'cells whose colour is their state, in a Board with a timer and a caption': rightWith({
      'Cell.java': [
        ['protected State state;', ''],
        [
          /public State getState\(\) \{[^}]*\}/,
          'State now() { return getFill() == javafx.scene.paint.Color.BLACK ? State.ALIVE : State.DEAD; } void set(State to) {}',
        ],
      ],
      'ConwayCell.java': throughAccessors('this.state = state;', ''),
      'FredkinCell.java': throughAccessors('FredkinCell() {', 'FredkinCell() { setX(0);'),
      'Board.java': [
        [
          'class Board {',
          'class Board { Object timer = new javafx.animation.Timeline(), caption = new javafx.scene.text.Text("Life");',
        ],
        [/getState/g, 'now'],
      ],
    }),
    'styled panes with a caption, a property for a state, and a Pair for a point': everywhere(
      /\bPoint\b/g,
      'javafx.util.Pair<Integer, Integer>',
      rightWith({
        'Point.java': null,
        'Cell.java': `import javafx.scene.paint.Color;
          abstract class Cell extends javafx.scene.layout.StackPane {
            enum State { DEAD, ALIVE, SAME }
            final javafx.beans.property.Property<State> state = new javafx.beans.property.SimpleObjectProperty<>();
            Cell() { getChildren().addAll(new javafx.scene.shape.Circle(5), new javafx.scene.text.Text()); }
            void setFill(Color fill) { getChildren().get(0).setStyle("-fx-fill: " + (fill == Color.BLACK ? "black" : "#fff")); }
            State now() { return state.getValue(); }
            void set(State to) { state.setValue(to); }
            abstract void born();
            abstract void dies();
            abstract java.util.List<Point> getNeighbors(int x, int y, int size);
            abstract State getNewState(int live);
          }`,
        'ConwayCell.java': throughAccessors('this.state = state;', 'set(state);'),
        'FredkinCell.java': throughAccessors('FredkinCell() {', 'FredkinCell() { super();'),
        'Board.java': [
          [/getState/g, 'now'],
          ['getX()][point.getY()', 'getKey()][point.getValue()'],
        ],
      }),
    ),
    'a file read as a resource, by lines, that may not end in a line break': rightWith({
      'Board.java': [
        ['new File(fileName)', 'Board.class.getResourceAsStream(fileName)'],
        ['hasNextInt', 'hasNextLine'],
      ],
    }),
    'cells that are inner classes of a Board that looks in input/': rightWith({
      'ConwayCell.java': null,
      'Board.java': [
        ['new File(fileName)', 'new File("input/" + fileName)'],
        [/^/, 'import java.util.*; import javafx.scene.paint.Color;'],
        [/\}\s*$/, `${String(rightWith()['ConwayCell.java']).replace(/^import .*/gm, '')} }`],
      ],
    }),
    'a count kept in a static array': rightWith({
      'Board.java': [
        ['private int generation = 0;', 'static final int[] COUNT = {0};'],
        [/generation(?=\+\+| \+ ":)/g, 'COUNT[0]'],
      ],
    }),
    'a count kept in the constant of an enum': rightWith({
      'Board.java': [
        ['private int generation = 0;', 'enum Clock { ONLY; int count; }'],
        [/generation(?=\+\+| \+ ":)/g, 'Clock.ONLY.count'],
      ],
    }),
    'a thread left spinning, a closed System.out and a Scanner on System.in': rightWith(
      inStep(
        'if (generation == 3) new Thread(() -> { while (true) Thread.onSpinWait(); }).start(); System.out.close(); new Scanner(System.in).hasNext();',
      ),
    ),
  };
  test.each(Object.keys(shapes))('%s', async (name) => {
    expect(faults(await grade(shapes[name] ?? {}))).toEqual({});
  });

  test('one JVM answers every question of a submission that uses JavaFX', async () => {
    const converse = vi.spyOn(await sandbox, 'converse');
    expect(faults(await grade('right'))).toEqual({});
    expect(converse.mock.calls.filter(([job]) => job.command.includes('lifecheck.classes.Main'))).toHaveLength(1);
  });
});

/** Edits a cell to use now() and set() in place of its field. */
function throughAccessors(from: string, to: string): Edit[] {
  return [
    [from, to],
    [/state = (State\.\w+);/g, 'set($1);'],
    [/if \(state ==/g, 'if (now() =='],
  ];
}
