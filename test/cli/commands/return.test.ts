import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { IN_PLACE, RIGHT, SETTINGS, smallClass } from '../../classroom/small-class.ts';

async function returned(course, platform, ...more) {
  const ran = await course.run(['return', 'report', '--platform', platform, '--out', 'out.zip', ...more]);
  expect(ran).toMatchObject({ code: 0 });
  const files = Object.entries(unzipSync(readFileSync(join(course.folder, 'out.zip'))));
  return { ...ran, files: Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes).toString()])) };
}

test('Canvas and Markdown: the score, the mistake and the comments, and nothing hidden or of anyone else', async () => {
  const course = await smallClass({
    'fixtures/life/assignment.yaml': `${SETTINGS}cases: { secret: { hidden: true } }\n`,
    'fixtures/life/secret.txt': '0 9\n7 6\n7 7\n7 8\n',
    'class/ann_101_5001_life.py': IN_PLACE,
    'class/bob_LATE_102_5002_life-1.py': RIGHT,
    'class/cy_103_text.html': 'See my email.',
    'report/comments.csv': 'id,file,line,comment\n101,life.py,3,See <b>[this](x)\n',
  });
  await course.grade();
  const { files, stdout } = await returned(course, 'canvas');
  expect(Object.keys(files)).toEqual(['ann_101_5001_life.py', 'bob_LATE_102_5002_life-1.py']);
  const [ann, bob] = Object.values(files);
  expect(ann).toMatch(
    /Score: 3.33\/10\n.*life.py, line 3: See <b>.*while it is still being read.*This case is hidden/s,
  );
  expect(ann).not.toMatch(/bob|row [678]/);
  expect(bob).toContain('Score: 10/10');
  expect(bob).not.toMatch(/\bann\b|See/);
  expect(stdout).toContain('cy (103): There is no final score yet');

  // The release did not keep the names in the download.
  const manifest = JSON.parse(course.read('report/class.json'));
  for (const entry of manifest.entries) entry.items = undefined;
  course.write({ 'report/class.json': JSON.stringify(manifest) });
  expect((await returned(course, 'canvas')).files).toEqual(files);

  const markdown = (out = 'out') => course.run(['return', 'report', '--platform', 'markdown', '--out', out]);
  await markdown();
  expect(course.read('out/ann_101.md')).toContain('See \\<b\\>\\[this\\](x)');
  course.write({ 'report/adjustments.csv': 'student,item,points,reason\n103,total,4,Read by hand\n102,no/such,1,\n' });
  await markdown();
  expect(course.list('out')).toEqual(['ann_101.md', 'cy_103.md']);
  expect(course.read('out/cy_103.md')).toMatch(/Score: 4\/10\n.*Read by hand\n$/s);
  expect(await markdown('class')).toMatchObject({ code: 2 });
  expect(await course.run(['return', 'report', '--platform', 'moodle', '--out', 'x.zip'])).toMatchObject({ code: 2 });
});

test("Moodle: a group's feedback goes to its members, never to the participant with its number", async () => {
  const course = await smallClass({
    'class/Team Red_3_assignsubmission_file/life.py': RIGHT,
    'sheet.csv':
      'Identifier,Full name,Group,Grade\nParticipant 1,A_n,Team Red,\nParticipant 2,Bo,Team Red,\nParticipant 3,Cy,Blue,\n',
  });
  await course.grade();
  expect((await returned(course, 'moodle')).files).toEqual({});
  expect(Object.keys((await returned(course, 'moodle', '--gradebook', 'sheet.csv')).files)).toEqual([
    'A n_1_assignsubmission_file/feedback.txt',
    'Bo_2_assignsubmission_file/feedback.txt',
  ]);
});

test.each([[[]], [['--platform', 'folder']]])(
  "Brightspace, graded with %j: the download's folders",
  async (options) => {
    const folder = '11-5 - Ann Lee - Nov 8, 2026 610 PM';
    const course = await smallClass({ [`class/${folder}/life.py`]: RIGHT });
    await course.grade(...options);
    const before = course.scores();
    await course.grade();
    expect(course.scores()).toEqual(before);
    expect(Object.keys((await returned(course, 'brightspace')).files)).toEqual([`${folder}/feedback.txt`]);
  },
);
