import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { IN_PLACE, RIGHT, SETTINGS, smallClass } from '../classroom/small-class.ts';
import { describeWith } from '../helpers/needs.ts';

describeWith(['python3'], 'scores that are worth a look', () => {
  const cleanUps = [];
  let course: Awaited<ReturnType<typeof smallClass>>;
  let summary = '';
  const reviewOf = (id: string) => course.gradebook().find((row) => row.id === id).review;

  beforeAll(async () => {
    const settings = { 'fixtures/life/assignment.yaml': `${SETTINGS}generated: { count: 1 }\n` };
    course = await smallClass(settings, (cleanUp) => cleanUps.push(cleanUp));
    const golden = (name: string) =>
      readFileSync(join(course.folder, 'expected/life', name, 'generations.txt'), 'utf8');
    const answers = JSON.stringify({ '0 5': golden('blinker'), '0 4': golden('block') });
    course.write({
      'class/right/life.py': RIGHT,
      'class/wrong/life.py': IN_PLACE,
      'class/index1/life.py': 'import sys\nsys.argv[7]\n',
      'class/index2/life.py': 'import sys\nprint(sys.argv)\n[][1]\n',
      'class/colon/life.py': 'import sys\nif sys.argv\n',
      'class/framed/life.py': `import builtins\nprint = lambda *all, **how: builtins.print(*[str(each).replace('@', 'X') for each in all], **how)\n${RIGHT}`,
      'class/empty/life.py': '',
      'class/copier/blinker.txt': golden('blinker'),
      'class/lazy/life.py': `import sys\nprint(${answers}.get(open(sys.argv[1]).readline().strip(), ''))\n`,
    });
    summary = (await course.grade()).stdout;
  });
  afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

  test('no zero without a board is silent, and wrong boards need no look', () => {
    expect(course.scores()).toMatchObject({ index1: '0', colon: '0', empty: '0' });
    expect(reviewOf('index1')).toMatch(/^crashes with IndexError: .*life\.py:2/);
    expect(reviewOf('colon')).toMatch(/^does not build.* life\.py:2/);
    expect(reviewOf('empty')).toMatch(/^shows no boards/);
    expect([reviewOf('right'), reviewOf('wrong')]).toEqual(['', '']);
  });

  test('points lost with right boards are listed', () => {
    expect(reviewOf('framed')).toMatch(/^has right boards, but another layout/);
  });

  test('points without a program, or on published boards alone, are listed', () => {
    expect(reviewOf('copier')).toContain('no program was run');
    expect(reviewOf('lazy')).toMatch(/^may store its answers/);
  });

  test('staff see them by cause, and students never do', () => {
    expect(summary).toMatch(/Worth a look:\n(.+\n)* {2}crashes with IndexError: index1 and index2\n/);
    expect(Object.keys(course.gradebook()[0]).at(-1)).toBe('review');
    expect(course.read('report/index.html')).toMatch(/id="worth-a-look".*May store its answers/s);
    expect(course.read('report/staff/lazy/index.html')).toContain('May store its answers');
    for (const file of ['index.html', 'result.json'])
      expect(course.read(`report/students/lazy/${file}`)).not.toMatch(/may store/i);
  });
});
