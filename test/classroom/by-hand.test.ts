import { expect, test } from 'vitest';
import { RIGHT, SETTINGS, SILENT, smallClass } from './small-class.ts';

const FILES = { 'class/ann/life.py': RIGHT, 'class/bob/life.py': SILENT };
const BY_HAND = { 'fixtures/life/assignment.yaml': `${SETTINGS}byHand: { style: 4, own tests: 6 }\n` };

test('parts marked by hand are added without grading again, and hold the score until they are marked', async () => {
  const course = await smallClass(FILES);
  await course.grade();
  course.write({
    ...BY_HAND,
    'report/adjustments.csv': 'student,item,points,reason\nann,Style,3,Long lines\nann,own_tests,50%,\nbob,style,4,\n',
    'report/comments.csv': 'id,file,line,comment\nann,life.py,3,Name <b>this</b>\n',
  });
  const { code, stdout, stderr } = await course.grade();
  expect(code).toBe(0);
  expect(stderr.match(/unchanged/g)).toHaveLength(2);
  expect(stdout).toContain('1 to mark by hand');
  expect(stdout).not.toContain('Needs a person');
  expect(course.gradebook()).toMatchObject([
    { score: '16', 'out of': '20', status: 'passed' },
    { score: '', status: 'to-mark', notes: 'Still to be marked by hand: own tests (6 points).' },
  ]);
  expect(course.read('report/students/ann/index.html')).toMatch(/16\/20.*life.py, line 3.*Name &lt;b>this/s);
  expect(course.read('report/students/bob/index.html')).not.toContain('life.py, line 3');
  expect((await course.spawn(['verify', 'class/ann'])).stdout.replace(/\s+/g, ' ')).toContain(
    "10 of the assignment's 20 points. The rest is marked by hand: style (4 points) and own tests (6 points).",
  );
});

test("merging keeps the shards' comments, and does not bring back one that was removed", async () => {
  const course = await smallClass({ ...FILES, ...BY_HAND });
  for (const [shard, id] of ['ann', 'bob'].entries()) {
    await course.run(['grade', 'class', '--no-sandbox', '--shard', `${shard + 1}/2`, '--report-dir', id]);
    course.write({ [`${id}/comments.csv`]: `id,file,line,comment\n${id},,,For ${id}\n` });
  }
  const merge = () => course.run(['merge', 'ann', 'bob', '--report-dir', 'report']);
  await merge();
  expect(course.read('report/students/bob/index.html')).toContain('For bob');
  expect(course.gradebook()[0]).toMatchObject({ status: 'to-mark', 'out of': '20' });
  course.write({ 'report/comments.csv': course.read('report/comments.csv').replace('For bob', 'Reworded') });
  await merge();
  expect(course.read('report/comments.csv')).toBe('\ufeffid,file,line,comment\r\nann,,,For ann\r\nbob,,,Reworded\r\n');
});
