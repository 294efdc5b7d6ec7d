import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { packagePath } from '../../src/host/package.ts';
import { findProgram } from '../../src/host/programs.ts';
import { writeClass } from './class/students.ts';
import { type Benchmark, execute, lifecheck, timed } from './measure.ts';

const STUDENTS = 600;
/** Enough for every kind of mistake. The others hand in copies of these, which saves minutes of grading. */
const GRADED = 28;
const RUNS = 5;

export const benchmark: Benchmark = {
  title: `review of ${STUDENTS} Java submissions in Chromium, against a row added by hand and grade run again`,
  long: true,
  async run(scratch) {
    const executablePath = ['chromium', 'google-chrome'].map((name) => findProgram(name)).find(Boolean);
    if (!executablePath) throw new Error('It needs Chromium.');
    const [download, report] = [join(scratch, 'download'), join(scratch, 'report')];
    const grade = (): Promise<string> =>
      execute([...lifecheck, 'grade', download, '--report-dir', report], { cwd: packagePath() });
    await gradeLargeClass(download, report, grade);
    await appendFile(join(report, 'adjustments.csv'), 'student-1,late,-5,One day\r\n');
    const baseline = await timed(grade, 1);

    const browser = await chromium.launch({ executablePath });
    const [node = '', ...script] = lifecheck;
    const started = performance.now();
    const server = spawn(node, [...script, 'review', report, '--no-open'], { stdio: ['ignore', 'pipe', 'inherit'] });
    try {
      const url = /http:\S+/.exec(String(await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])))?.[0];
      if (!url) throw new Error('review printed no address.');
      const start = (performance.now() - started) / 1000;
      const { save, ...others } = await timeActions(await browser.newPage(), url, report);
      return [
        `Add a row, and grade again: ${baseline.toFixed(1)} s`,
        `Start the command: ${start.toFixed(2)} s`,
        ...Object.entries(others).map(([name, seconds]) => `${name}: ${seconds.toFixed(2)} s`),
        `Save a total: ${save.toFixed(2)} s, ${(baseline / save).toFixed(0)}× (target: 1 s at most, also to open the page)`,
      ];
    } finally {
      server.kill();
      await browser.close();
    }
  },
};

/** As it is late in the week: each student has an adjustment and two comments. */
async function gradeLargeClass(download: string, report: string, grade: () => Promise<string>): Promise<void> {
  await writeClass(download, GRADED);
  await grade();
  for (let at = 0; at < STUDENTS; at++) {
    const [name, original] = [`student-${at + 1}`, `student-${(at % GRADED) + 1}`];
    for (const folder of at < GRADED ? [] : [download, join(report, 'staff')]) {
      await cp(join(folder, original), join(folder, name), { recursive: true });
    }
    await appendFile(join(report, 'adjustments.csv'), `${name},style,-${at % 4},Long methods\r\n`);
    await appendFile(join(report, 'comments.csv'), `${name},Board.java,9,Name this\r\n${name},,,Remark ${at}\r\n`);
  }
  await grade();
}

async function timeActions(
  page: Page,
  url: string,
  report: string,
): Promise<Record<string, number> & { save: number }> {
  const open = async (): Promise<void> => {
    await page.goto('about:blank');
    await page.goto(url);
    await page.waitForSelector(`#students tbody tr:nth-child(${STUDENTS})`);
  };
  const [first, again] = [await timed(open, 1), await timed(open, RUNS)];
  let count = 0;
  const show = await timed(async () => {
    await page.goto(`${url}#folder=student-${4 * ++count}`);
    await page.waitForSelector(`.student:has(h1:has-text("student-${4 * count}")) .line`);
  }, RUNS);
  const save = await timed(async () => {
    await page.keyboard.type(`t${++count}`);
    await page.keyboard.press('Tab');
    await page.keyboard.type('a');
    await page.keyboard.press('Enter');
    await page.waitForSelector(`#score:has-text("set to ${count} of"):not(:has(form))`);
    if (!(await readFile(join(report, 'gradebook.csv'), 'utf8')).includes(`total set to ${count} of`)) {
      throw new Error('The gradebook did not follow.');
    }
  }, RUNS);
  await page.goto(`${url}#view=groups`);
  await page.getByRole('link', { name: 'Updates in place' }).click();
  await page.locator('.points input').fill('3');
  await page.getByLabel('Reason').fill('Not taught yet');
  await page.keyboard.press('Enter');
  const apply = page.getByRole('button', { name: 'Apply' });
  const name = `${await apply.textContent()} students`;
  const group = await timed(async () => {
    await apply.click();
    await page.waitForSelector('.bar:has-text("submissions")');
  }, 1);
  return {
    'Open the page, the first time': first,
    'Open it again': again,
    'Open a student': show,
    [name]: group,
    save,
  };
}
