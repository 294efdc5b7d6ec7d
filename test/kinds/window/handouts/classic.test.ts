import { expect, test } from 'vitest';
import { idsWith } from '../../../helpers/command.ts';
import { describeWith, openjfx } from '../../../helpers/needs.ts';
import { grade } from './grade.ts';
import { DISPLAY, example, losses, mistakesIn } from './programs.ts';

describeWith([...DISPLAY, openjfx], 'the window of classic, where it is turned on', () => {
  test.concurrent('passes, even without lines between its cells and with its axes swapped', async (context) => {
    const program = example('classic-javafx', [/cells.*setStroke.*/, ''], ['column, row);', 'row, column);']);
    expect(idsWith(await grade(context, 'classic', program, ['*']), 'passed')).toEqual(['window/board', 'window/rule']);
  });

  test.concurrent('fails for another board than that of the file, and for a wrong rule', async (context) => {
    const program = example(
      'classic-javafx',
      ['cells[file.nextInt()]', 'cells[size - 1 - file.nextInt()]'],
      ['all == 3 ||', 'all == 3 || all == 4 ||'],
    );
    const result = await grade(context, 'classic', program, ['*']);
    expect(losses(result)).toEqual({
      board: expect.stringMatching(/^mismatch/),
      rule: expect.stringMatching(/^mismatch/),
    });
    expect(mistakesIn(result)).toEqual(['rule']);
  });
});
