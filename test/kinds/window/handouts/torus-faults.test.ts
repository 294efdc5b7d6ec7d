import { expect, test } from 'vitest';
import { describeWith } from '../../../helpers/needs.ts';
import { grade } from './grade.ts';
import { DISPLAY, example, losses, mistakesIn, says, smallPanel } from './programs.ts';

describeWith(DISPLAY, 'a faulty torus window loses one check for each fault', () => {
  test.concurrent('with edges that do not wrap, and faults all round a right rule', async (context) => {
    const program = smallPanel(
      ['HW10 - Student One', 'HWxx - your name'],
      ['new JMenu("File")', 'new JMenu("File Menu")'],
      [/return now\[\(row.*/, 'return row >= 0 && row < SIZE && column >= 0 && column < SIZE && now[row][column];'],
      ['if (!timer.isRunning()) toggle', 'toggle'],
      ['ImageIO.write(picture()', 'ImageIO.write(new BufferedImage(200, 200, 1)'],
      ['lines.get(row).charAt(column)', 'lines.get(column).charAt(row)'],
      ['timer.setDelay(1000 / rate.getValue())', 'rate.getValue()'],
      ['System.exit(0)', 'repaint()'],
    );
    const result = await grade(context, 'small torus', program, ['*']);
    expect(losses(result)).toEqual({
      title: says(/^mismatch.*your name/),
      wording: 'mismatch: "File Menu" should read "File".',
      wrapping: says(/^mismatch.*top, bottom, left and right/),
      'clicks-running': says(/^mismatch/),
      'save-image': says(/^mismatch.*differs from the canvas/),
      'bonus-files': says(/^mismatch.*differs from the one that was saved/),
      'bonus-slider': says(/^mismatch/),
      exit: says(/^mismatch.*stayed open/),
    });
    expect(mistakesIn(result)).toEqual(['edges']);
    expect(result.checks.filter(({ status, screenshot }) => status === 'failed' && !screenshot)).toEqual([]);
  });

  test.concurrent('with a picture that is updated in place, column by column', async (context) => {
    const program = example(
      'torus-label',
      [/\b299\b/g, '149'],
      [/\b300\b/g, '150'],
      [/\b600\b/g, '300'],
      ['700, 720', '400, 420'],
      [/alive\[\(x \+ near \/ 3 \+ 149\) % 150\]\[(.*)\]\)/, 'isAlive((x + near / 3 + 149) % 150, $1))'],
      ['Thread.sleep(500)', 'Thread.sleep(1000)'],
      ['< probability', '< Math.sqrt(probability)'],
      ['event.getY() / 2', '(event.getY() - 48) / 2'],
      [/file.add\("Exit"\).*/, ''],
      ['JOptionPane.showInputDialog("Name of the picture")', '"life"'],
    );
    const checks = ['menu', 'life', 'button', 'delay', 'rule', 'wrapping', 'colours', 'save-image', 'clicks', 'exit'];
    const result = await grade(context, 'small torus', program, checks);
    expect(losses(result)).toEqual({
      rule: says(/^mismatch/),
      delay: says(/^mismatch.*should take 0.5 s/),
      life: says(/^mismatch: With a probability of 0.3, 5\d\.?\d?% /),
      clicks: says(/^mismatch.*48 px up/),
      menu: says(/^mismatch.*no item for Exit/),
      exit: says(/^missing/),
      'save-image': says(/^mismatch: Save image did not ask for a file, and wrote "life.png".$/),
    });
    expect(mistakesIn(result)).toEqual(['update-order']);
  });

  test.concurrent('with large cells in the wrong colours, running from the start', async (context) => {
    const program = smallPanel(
      ['CELL = 2', 'CELL = 3'],
      ['Color.BLUE : Color.GREEN', 'Color.GREEN : Color.BLUE'],
      ['pack();', 'pack(); timer.start();'],
      [/button.setText.*/, ''],
    );
    const checks = ['canvas', 'life', 'starts-paused', 'button', 'delay', 'rule', 'wrapping', 'colours'];
    const result = await grade(context, 'small torus', program, checks);
    expect(losses(result)).toEqual({
      canvas: says(/^mismatch.*100×100 cells in 300×300 pixels/),
      'starts-paused': says(/^mismatch/),
      button: says(/^mismatch.*both when running and when paused/),
      colours: says(/^mismatch/),
    });
    expect(mistakesIn(result)).toEqual(['colours']);
  });

  test.concurrent('with a Life that never clears the world before, and a Start that throws', async (context) => {
    const program = smallPanel(['row[column] = Math', 'row[column] |= Math'], ['(row + SIZE) % SIZE', 'row % SIZE']);
    const result = await grade(context, 'small torus', program, ['canvas', 'life', 'rule']);
    expect(losses(result)).toEqual({
      life: says(/^mismatch: With a probability of 0, 100% /),
      rule: says(/^crashed.*ArrayIndexOutOfBounds/),
    });
    expect(result.checks[2]?.detail).toContain('Torus.java');
  });

  test.concurrent('with no delay at all', async (context) => {
    const program = example('torus-panel', ['new Timer(500', 'new Timer(0']);
    const result = await grade(context, 'torus', program, ['button', 'delay', 'rule', 'wrapping', 'colours']);
    expect(losses(result)).toEqual({ delay: says(/^mismatch/) });
  });

  test.concurrent('with a button whose listener is added again for each world', async (context) => {
    const program = smallPanel(
      ['button.addActionListener(event -> {', 'listen = () -> button.addActionListener(event -> {'],
      ['double probability =', 'if (worlds++ != 1) listen.run(); double probability ='],
      ['void populate() {', 'Runnable listen; int worlds; void populate() {'],
    );
    const result = await grade(context, 'small torus', program, ['button', 'rule']);
    expect(losses(result)).toEqual({ button: says(/^mismatch.*added more than once/) });
  });
});
