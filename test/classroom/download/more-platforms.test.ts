import { expect, test } from 'vitest';
import { sortDownload } from '../../../src/classroom/download/sort.ts';

function sorted(names, name = 'download', scores = '') {
  const items = names.map((each) => ({ name: each, isFolder: !/\.\w+$/.test(each) }));
  return sortDownload({ name, items, read: async () => scores });
}

test("takes Brightspace's latest attempt, however its time is punctuated", async () => {
  const { handIns, strays } = await sorted([
    '11-5 - Ann Lee - Nov 10, 2026 1205 AM',
    '11-5 - Ann Lee - Nov 8, 2026 6:10 PM',
    '12-5 - Team 2026 - Bo - 8 November 2026 18_10 - a - b.py',
    '13-5 - Cy - 01.11.2026 1200',
    '13-5 - Cy - 02.11.2026 1200',
    'index.html',
  ]);
  expect(strays).toEqual([]);
  expect(handIns).toMatchObject([
    { key: '11', name: 'Ann Lee', time: '2026-11-10 00:05', pieces: [{ item: expect.stringContaining('Nov 10') }] },
    { key: '12', name: 'Team 2026 - Bo', time: '2026-11-08 18:10', pieces: [{ sentAs: 'a - b.py' }] },
    { key: '13', time: undefined, pieces: [{}, {}], notes: [expect.stringContaining('cannot be read')] },
  ]);
});

test("takes GitHub Classroom's user names from the clones, and leaves a look-alike alone", async () => {
  const ids = async (...args) => (await sorted(...args)).handIns.map(({ students }) => students[0].id);
  expect(await ids(['hw-1-ann-lee', 'hw-1-ann-kim'], 'hw-1-submissions')).toEqual(['ann-lee', 'ann-kim']);
  expect(await ids(['ann', 'bob'], 'hw-1-submissions')).toEqual(['ann', 'bob']);
});

test("joins Classroom 50's clones to its scores", async () => {
  const scores = [
    'username,first_name,last_name,email,review_url,late',
    'Ann-Lee,Ann,Lee,ann@example.com,,true',
    'lee,,,,https://example.com/org/cs-1-life-lee/commit/1,false',
    'mate,,,,https://example.com/org/cs-1-life-lee/commit/1,false',
  ].join('\n');
  const { handIns, strays } = await sorted(['cs-1-life-ann-lee', 'cs-1-life-lee', 'scores.csv'], 'any', scores);
  expect(strays).toEqual([]);
  expect(handIns).toMatchObject([
    {
      name: 'Ann Lee',
      late: true,
      students: [{ id: 'Ann-Lee' }],
      pieces: [{ without: ['result.json', 'results.json'] }],
    },
    { late: false, students: [{ id: 'lee' }, { id: 'mate' }] },
  ]);
});
