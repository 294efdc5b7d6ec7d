import { expect, test } from 'vitest';
import { idsWith } from '../../../helpers/command.ts';
import { describeWith } from '../../../helpers/needs.ts';
import { gradeDescribed } from './grade.ts';
import { DISPLAY, type Edit, example, losses, mistakesIn, says } from './programs.ts';

const GLIDER = { 'glider.txt': '0 8\n1 2\n2 3\n3 1\n3 2\n3 3\n' };

const DEAD_EDGES: Edit = [
  /return cells\[\(row.*/,
  'return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS && cells[row][column];',
];

function settings(window: string, others = '') {
  return { 'assignment.yaml': `${others}\naccepts: [window]\nwindow: { colours: free, ${window} }` };
}

describeWith(DISPLAY, 'a window that the settings describe', () => {
  // Pressing "Self-destruct", which the settings do not name, would end it.
  test.concurrent('loses one check for each fault, and waits for a person where a label is unknown', async (context) => {
    const program = example(
      'described-labels',
      ['() -> fill(0)', '() -> {}'],
      ['"Stop"', '"Freeze"'],
      ['"Delay (ms):"', '"Zoom"'],
      ['near != 4 &&', 'near != 4 && (at > 0 || near > 0) &&'],
    );
    const result = await gradeDescribed(context, 'described-labels', program, GLIDER);
    expect(losses(result)).toEqual({
      clear: says(/^mismatch: After clearing/),
      rule: says(/^mismatch.*1 wrong cell/),
      pause: says(/^needs-person.*"Freeze"/),
      speed: says(/^needs-person/),
    });
    expect(idsWith(result, 'passed').map((id) => id.replace('window/', ''))).toEqual([
      'glider/picture',
      ...['colours', 'clicks', 'start', 'step', 'random'],
    ]);
  });

  test.concurrent('takes its boards from files, with no fixtures and no lines to find the grid by', async (context) => {
    const result = await gradeDescribed(context, 'described-files', example('described-files'));
    expect(result).toMatchObject({ status: 'passed', score: 7, maxScore: 7 });
  });

  test.concurrent('is followed under a slow timer, and waits for a person where a file lies on an unseen grid', async (context) => {
    const program = example(
      'described-files',
      ['new Timer(250, event -> viewer.step());', 'new Timer(6000, event -> viewer.step()); timer.start();'],
      [/frame.add\(button.*/, ''],
      ['else Files.write', 'if (!loads) Files.write'],
      [
        /repaint\(\);(?=\s+}\s+@Override)/,
        `cells = Arrays.copyOf(cells, 30);
        Arrays.setAll(cells, row -> Arrays.copyOf(cells[row] == null ? new char[0] : cells[row], 30));
        repaint();`,
      ],
    );
    const course = settings('board: file, delay: 2, controls: { load: Open }', 'input: { format: grid, alive: "*" }');
    expect(losses(await gradeDescribed(context, 'described-files', program, course))).toEqual({
      rule: says(/^needs-person.*larger grid/),
      delay: says(/^mismatch.*about 6 s/),
    });
  });

  test.concurrent('fails for a Pause and a Clear that only work on the picture', async (context) => {
    const program = example(
      'described-labels',
      ['new Timer(400,', 'new Timer(1800,'],
      ['void draw() {', 'boolean frozen; void draw() { if (frozen) return;'],
      ['timer::start', '() -> { frozen = false; timer.restart(); }'],
      ['timer::stop', '() -> frozen = true'],
      ['void fill(double share) {', 'void fill(double share) { timer.stop(); frozen = false;'],
      ['() -> fill(0))', '() -> { var kept = cells; cells = new boolean[ROWS][COLUMNS]; fill(0); cells = kept; })'],
    );
    const controls = 'start: Start, pause: Stop, random: Start over, clear: Clear';
    const course = settings(
      `board: random, controls: { ${controls} }`,
      'world: { edges: torus }\nchecks: { window/rule: "off" }',
    );
    expect(losses(await gradeDescribed(context, 'described-labels', program, course))).toEqual({
      pause: says(/^mismatch.*go on unseen/),
      clear: says(/^mismatch.*old cells are back/),
    });
  });

  test.concurrent('has its own worlds drawn until a wrong dead corner shows', async (context) => {
    const program = example('described-labels', DEAD_EDGES, ['near != 4 &&', 'near != 4 && (at > 0 || near != 8) &&']);
    const course = settings('board: random, controls: { step: Next step, random: Start over }');
    expect(losses(await gradeDescribed(context, 'described-labels', program, course))).toEqual({
      rule: says(/^mismatch.*1 wrong cell/),
    });
  });

  test.concurrent('is charged one mistake for a case that outgrows its place on a larger grid', async (context) => {
    const program = example(
      'described-labels',
      DEAD_EDGES,
      ['next = new boolean[ROWS][COLUMNS]', 'next = cells'],
      [/fill\(0.35\);/, 'fill(0);'],
    );
    const course = {
      ...settings('board: clicks, controls: { start: Start, pause: Stop }'),
      'crowd.txt': '.@......\n..@.....\n@@@.....\n........\n.....@@.\n.....@..\n',
    };
    const result = await gradeDescribed(context, 'described-labels', program, course);
    expect(losses(result)).toEqual({ 'crowd/picture': says(/^mismatch/), rule: says(/^mismatch/) });
    expect(mistakesIn(result)).toEqual(['update-order']);
  });
});
