import { expect, test } from 'vitest';
import { idsWith } from '../../../helpers/command.ts';
import { describeWith } from '../../../helpers/needs.ts';
import { gradeDescribed } from './grade.ts';
import { DISPLAY, example, losses, says } from './programs.ts';

const GLIDER = { 'glider.txt': '0 8\n1 2\n2 3\n3 1\n3 2\n3 3\n' };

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
});
