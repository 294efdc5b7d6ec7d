import { expect, it } from 'vitest';
import { partSettings } from '../../src/assignment/settings/schema.ts';
import { narrowedToTitle } from '../../src/grading/titled-run.ts';
import { gridOf } from '../../src/life/grid.ts';
import { failedSubmission } from '../../src/submission/failed.ts';

const { text: style } = partSettings.parse({ text: { title: 'Life<Cell>', alive: '*', separator: '' } });
const start = { grid: gridOf({ rows: 2, columns: 3 }, (row, column) => row === column), cellType: 0 };
const title = '*** Life<Cell> ***\n';
const run = (rows: string, next = '...\n...'): string => `generation 0:\n${rows}\ngeneration 1:\n${next}\n`;
const [asked, own] = [run('*..\n.*.'), run('.*')];

async function narrowed(text: string, verbatim?: string) {
  const printing = {
    ...failedSubmission({ reason: 'missing', message: '' }),
    observe: async () => ({ text }),
  };
  const submission = narrowedToTitle(printing, style);
  const observation = await submission.observe({ name: 'case', start, generations: 1, keep: [0, 1], verbatim });
  return { ...observation, notes: submission.notes };
}

it("passes over a student's own runs under the same title", async () => {
  expect((await narrowed(title + own + title + run('***\n***') + title + asked)).text).toBe(asked);
  const ages = run('-1\n2-');
  expect((await narrowed(title + asked + title + ages, '2\n2\n-1\n2-\n')).text).toBe(ages);
});

it('takes a run of the right size where none starts from the right board, and else the first', async () => {
  const misread = run('...\n*..');
  expect((await narrowed(title + own + title + misread)).text).toBe(misread);
  expect((await narrowed(title + own + title + run('*'))).text).toBe(own);
});

it('gives a program no second try at the same board', async () => {
  const wrong = run('*..\n.*.', '***\n***');
  expect((await narrowed(title + wrong + title + asked)).text).toBe(wrong);
});

it('knows a run without its title by its first board, and guesses between none', async () => {
  expect(await narrowed(own + asked)).toMatchObject({
    text: asked,
    notes: [expect.stringContaining('A title is missing')],
  });
  expect((await narrowed(own)).failure?.reason).toBe('no-output');
  expect((await narrowed(asked + run('*..\n.*.', '***\n***'))).failure?.reason).toBe('needs-person');
});
