import { expect, test } from 'vitest';
import { idsWith } from '../../../helpers/command.ts';
import { describeWith, openjfx } from '../../../helpers/needs.ts';
import { grade } from './grade.ts';
import { DISPLAY, type Edit, example, losses, mistakesIn, says } from './programs.ts';

const awt = (...edits: Edit[]) => example('conrad-awt', ...edits);

describeWith(DISPLAY, 'a right conrad window', () => {
  test.concurrent.for([
    ['conrad-awt', '{glider,full}/picture'],
    ['conrad-buttons', 'glider/picture'],
  ] as const)('%s gets full marks, with %s', async ([name, cases], context) => {
    const result = await grade(context, 'conrad', example(name), ['*', cases]);
    expect(losses(result)).toEqual({});
    expect(result.score).toBe(result.maxScore);
    expect(idsWith(result, 'passed')).toEqual(expect.arrayContaining(['glider/picture', 'window/speed']));
  });

  test.concurrent('may paint its grid over a hundred buttons that paint themselves', async (context) => {
    const buttons = `for (int at = 0; at < 100; at++) {
      int row = at / 10, column = at % 10;
      javax.swing.JButton cell = new javax.swing.JButton();
      cell.addActionListener(event -> toggle(row, column));
      add(cell).setBounds(LEFT + column * CELL, TOP + row * CELL, CELL, CELL);
    }`;
    const program = awt(['setVisible(true);', `${buttons} setVisible(true);`]);
    const result = await grade(context, 'conrad', program, ['grid', 'colours', 'clicks', 'rule']);
    expect(losses(result)).toEqual({});
  });
});

describeWith([...DISPLAY, openjfx], 'a right conrad window in JavaFX', () => {
  test.concurrent('takes a case, although it loses clicks that come too fast', async (context) => {
    const result = await grade(context, 'conrad', example('conrad-javafx'), ['speed', 'crowded/picture']);
    expect(idsWith(result, 'passed')).toEqual(['crowded/picture', 'window/speed']);
  });
});

describeWith(DISPLAY, 'a faulty conrad window loses one check for each fault', () => {
  test.concurrent('with edges that wrap, and faults in each control', async (context) => {
    const program = awt(
      ['isInside(r, c) && cells[r][c]', 'cells[(r + SIZE) % SIZE][(c + SIZE) % SIZE]'],
      ['Color.BLACK', 'Color.BLUE'],
      ['"Scramble"', '"Shuffle"'],
      ['Math.random() < 0.5', 'Math.random() < 0.3'],
      ['speed = Math.max', 'Math.max'],
      ['int speed = 30', 'int speed = 42'],
      ['if (isInside(row, column))', 'if (!running && isInside(row, column))'],
    );
    const result = await grade(context, 'conrad', program, ['*', 'crowded/picture']);
    expect(losses(result)).toEqual({
      'crowded/picture': says(/^mismatch/),
      rule: says(/^mismatch/),
      colours: says(/^mismatch: A live cell is blue/),
      wording: 'mismatch: "Shuffle" should read "Scramble".',
      scramble: says(/^mismatch.*not half/),
      speed: says(/^mismatch/),
      'clicks-running': says(/^mismatch/),
    });
    expect(mistakesIn(result)).toEqual(['edges']);
    expect(result.checks.filter(({ status, screenshot }) => (status === 'failed') !== Boolean(screenshot))).toEqual([]);
  });

  test.concurrent('with a grid of twelve, and a Pause that does nothing', async (context) => {
    const program = awt(['SIZE = 10', 'SIZE = 12'], ['if (window.running) ', '']);
    const result = await grade(context, 'conrad', program, ['grid', 'pause', 'rule', 'scramble', 'glider/picture']);
    expect(losses(result)).toEqual({ grid: says(/^mismatch.*12×12/), pause: says(/^mismatch.*went on/) });
    expect(idsWith(result, 'skipped')).toEqual(['glider/picture']);
  });

  test.concurrent('and clicks that cannot set a board do not spare a wrong rule its cases', async (context) => {
    const program = awt(
      ['event.getX() - LEFT', 'event.getX() - LEFT - CELL'],
      ['count == 3 ||', 'count == 3 || count == 6 ||'],
    );
    const result = await grade(context, 'conrad', program, ['clicks', 'rule', 'crowded/picture']);
    expect(losses(result)).toEqual({
      clicks: says(/^mismatch.*24 px left/),
      rule: says(/^mismatch/),
      'crowded/picture': says(/^mismatch.*cannot be set/),
    });
  });
});
