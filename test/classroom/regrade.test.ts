import { expect, test } from 'vitest';
import { describeWith } from '../helpers/needs.ts';
import { RIGHT, SILENT, smallClass } from './small-class.ts';

describeWith(['python3'], '--student', () => {
  test('may be repeated, and a mended copy is told to its student alone', async () => {
    const names = ['one', 'two', 'three'];
    const room = await smallClass({
      ...Object.fromEntries(names.map((name) => [`class/${name}/life.py`, SILENT])),
      'mended/life.py': RIGHT,
    });
    const record = (name: string) => JSON.parse(room.read(`report/staff/${name}/record.json`));
    await room.grade();
    const both = ['--student', 'one', '--student', 'two'];
    expect((await room.grade(...both, '--student', 'one')).stderr).toContain('[2/2]');
    expect(names.map((name) => record(name).earlier.length)).toEqual([1, 1, 0]);

    for (const flag of ['--replace', '--choose'])
      expect(await room.grade(...both, flag, 'mended')).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(`${flag} is for one student`),
      });
    expect(room.has('report/staff/one/replacement')).toBe(false);

    await room.grade('--student', 'one', '--replace', 'mended');
    await room.grade();
    for (const file of ['index.html', 'result.json'])
      expect(names.filter((name) => room.read(`report/students/${name}/${file}`).includes('a corrected copy'))).toEqual(
        ['one'],
      );
  });

  test('keeps --choose for as long as the files are the same', async () => {
    const room = await smallClass({ 'class/one/a/life.py': SILENT, 'class/one/b/life.py': RIGHT });
    const chosen = () => JSON.parse(room.read('report/staff/one/record.json')).choose;
    expect((await room.grade('--choose', 'b/life.py')).stderr).toContain('Add: --student ID');
    await room.grade('--student', 'one', '--choose', 'a/life.py');
    expect(room.scores()).toEqual({ one: '0' });
    await room.grade('--student', 'one', '--choose', 'b/life.py');
    await room.grade('--seed', 'another');
    expect([chosen(), room.scores()]).toEqual(['b/life.py', { one: '10' }]);
    expect(room.read('report/staff/one/index.html')).toContain('--choose b/life.py');
    room.write({ 'class/one/a/life.py': `${SILENT}\n` });
    await room.grade();
    expect(chosen()).toBeUndefined();
  });
});
