import { expect, test } from 'vitest';
import { assess } from '../../../src/classroom/assess.ts';
import { parseAdjustments } from '../../../src/classroom/sheets/adjustments.ts';
import { classPage } from '../../../src/report/class/page.tsx';
import { handBackPage } from '../../../src/report/class/student-pages.tsx';
import { scored, totalOf } from '../../../src/result/score.ts';
import { entryFor, rowFor } from '../../classroom/rows.ts';

const HEADER = 'student,item,points,reason\n';

/** The title and the words of the page to hand back. Each reason makes a case of one point. */
async function pageAfter(rows: string, ...reasons) {
  const checks = reasons.map((reason, at) =>
    scored(
      { id: `case${at}/text`, case: `case${at}`, reason, message: `Seen in ${at}: use --command.` },
      { points: 1, extra: false },
    ),
  );
  const submission = { name: 'Ada', kind: 'program', hash: '' };
  const result = {
    assignment: 'life',
    ...totalOf(checks),
    points: 100,
    sandbox: 'none',
    submission,
    notes: [],
    checks,
  };
  const adjustments = parseAdjustments(Buffer.from(HEADER + rows), '', [entryFor('1')]);
  const page = await handBackPage(
    result,
    rowFor(
      { id: '1' },
      assess(result, adjustments, () => false),
    ),
    undefined,
  );
  return { title: /<title>(.*)<\/title>/.exec(page)?.[1], words: page.slice(page.indexOf('<body>')) };
}

test('a total makes the page final', async () => {
  expect((await pageAfter('', 'needs-person')).title).toContain('not graded yet');
  const { title, words } = await pageAfter('1,total,40,Read by hand', 'needs-person');
  expect(title).toBe('life: graded by hand, 40/100');
  expect(words).toContain('40/100');
  expect(words).not.toMatch(/not graded|not final|needs a person|--command/i);
});

test('a waived check reads as passed, and one marked in part keeps its evidence', async () => {
  const waived = await pageAfter('1,case0,100%,Unclear handout', 'mismatch', undefined);
  expect(waived.title).toBe('life: 2 of 2 cases pass, 100/100');
  expect(waived.words).toContain('Accepted by the course staff: Unclear handout');
  expect(waived.words).not.toMatch(/Wrong|Seen in 0/);

  const { title, words } = await pageAfter('1,*,50%,Nearly', 'mismatch', 'needs-person');
  expect(title).toBe('life: 0 of 2 cases pass, 50/100');
  expect(words).toContain('Seen in 0');
  expect(words).not.toMatch(/Seen in 1|needs a person/);
});

test("the class's page shows a row that can be copied as it is", async () => {
  const rows = [rowFor({ id: '1' }), rowFor({ id: '-Li, Jo' }, { grade: undefined, status: 'needs-person' })];
  const concerns = [{ subject: 'Jo', message: 'No program.' }];
  const page = await classPage({
    title: 'Life',
    points: 20,
    byHand: [{ points: 5 }],
    rows,
    concerns,
    absent: [],
    moves: [],
  });
  const row = /"row-to-copy">(.*?)</.exec(page)?.[1].replaceAll('&quot;', '"');
  const read = parseAdjustments(Buffer.from(HEADER + row), '', [entryFor('-Li, Jo')]);
  expect(read).toMatchObject([{ entry: '-Li, Jo', item: 'total', amount: 15 }]);
});
