import { expect, test } from 'vitest';
import { describeWith, openjfx } from '../../../helpers/needs.ts';
import { grade } from './grade.ts';
import { DISPLAY, example, losses, says, smallPanel } from './programs.ts';

describeWith(DISPLAY, 'a right torus window', () => {
  test.concurrent('painted on a panel gets full marks and both bonuses', async (context) => {
    const result = await grade(
      context,
      'small torus',
      smallPanel([/showDialog\(.*"Choose"\)/, 'showOpenDialog(this)']),
      ['*'],
    );
    expect(losses(result)).toEqual({});
    expect(result).toMatchObject({ status: 'passed', score: 110, maxScore: 100, submission: { kind: 'window' } });
  });

  test.concurrent('that is an image in a label gets full marks without the bonuses', async (context) => {
    const result = await grade(context, 'torus', example('torus-label'));
    expect(losses(result)).toEqual({});
    expect(result).toMatchObject({ status: 'passed', score: 100, maxScore: 100 });
  });

  test.concurrent('has its clicks judged at the size at which it opened', async (context) => {
    const program = example(
      'torus-label',
      [/\b299\b/g, '99'],
      [/\b300\b/g, '100'],
      [/\b600\b/g, '200'],
      ['700, 720', '200, 200'],
      ['frame.add(middle,', 'frame.add(new JScrollPane(label),'],
    );
    const result = await grade(context, 'small torus', program, ['canvas', 'clicks']);
    expect(losses(result)).toEqual({});
    expect(result.checks.find(({ id }) => id === 'window/canvas')?.notes).toEqual([says(/cut off/)]);
  });

  test.concurrent('in plain AWT may draw without a buffer, and be too small for its canvas', async (context) => {
    const program = example('torus-awt', ['frame.pack();', 'frame.setSize(600, 600);']);
    const result = await grade(context, 'torus', program, ['canvas', 'rule', 'save-image']);
    expect(losses(result)).toEqual({});
    expect(result.checks.find(({ id }) => id === 'window/canvas')?.notes).toEqual([says(/cut off/)]);
  });
});

describeWith([...DISPLAY, openjfx], 'a right torus window in JavaFX', () => {
  test.concurrent('gets full marks', async (context) => {
    const result = await grade(context, 'torus', example('torus-javafx'), ['*']);
    expect(losses(result)).toEqual({});
    expect(result.score).toBe(100);
  });
});

describeWith(DISPLAY, 'a window that cannot be driven', () => {
  test.concurrent('needs a person if it asks at the console', async (context) => {
    const program = smallPanel([/JOptionPane.showInputDialog\(.*\)/, 'new java.util.Scanner(System.in).nextLine()']);
    expect(losses(await grade(context, 'small torus', program, ['life']))).toEqual({
      life: 'needs-person: The program waits for typing at its console.',
    });
  });

  test.concurrent('fails each check if it does not compile', async (context) => {
    const result = await grade(context, 'small torus', smallPanel(['pack();', 'pack()']));
    expect(result).toMatchObject({ status: 'failed', score: 0 });
    expect(losses(result).rule).toMatch(/^build-failed/);
  });
});
