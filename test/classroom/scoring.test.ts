import { expect, test } from 'vitest';
import { describeWith } from '../helpers/needs.ts';
import { IN_PLACE, SETTINGS, smallClass } from './small-class.ts';

describeWith(['python3'], 'a report folder', () => {
  test('keeps the scoring that it began with, and itemises only what feedback allows', async () => {
    const { grade, scores, write, read } = await smallClass({ 'class/ada/life.py': IN_PLACE });
    await grade();
    write({ 'fixtures/life/assignment.yaml': `${SETTINGS}scoring: mistakes\n` });
    expect((await grade()).stderr).toContain('This report folder is scored by cases');
    expect(scores()).toEqual({ ada: '5' });

    await grade('--scoring', 'mistakes');
    expect(scores()).toEqual({ ada: '7' });
    expect(read('report/students/ada/index.html')).toMatch(/Points lost.*−0\.6: updates in place, as explained above/s);

    write({ 'fixtures/life/assignment.yaml': `${SETTINGS}feedback: first-difference\n` });
    await grade();
    expect(scores()).toEqual({ ada: '7' });
    expect(read('report/students/ada/result.json')).not.toContain('in place');
    expect(read('report/staff/ada/index.html')).toContain('Points lost');
  });
});
