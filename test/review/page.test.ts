import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { IN_PLACE, RIGHT, SETTINGS, smallClass } from '../classroom/small-class.ts';
import { launchChromium, launchFirefox, systemChromium, systemFirefox } from '../helpers/browser.ts';
import { describeWith } from '../helpers/needs.ts';
import { copyOf, marking, served } from './served.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';
const PATIENTLY = { timeout: 60_000 };
const cleanups: (() => unknown)[] = [];
let graded: Promise<Awaited<ReturnType<typeof smallClass>>> | undefined;

afterAll(async () => {
  for (const clean of cleanups) await clean();
});

async function gradeOnce() {
  const files = {
    'fixtures/life/assignment.yaml': `${SETTINGS}scoring: mistakes\nbyHand: { style: 4, tests: 1 }\n`,
    'class/ben/life.py': IN_PLACE,
    'class/cy/life.py': IN_PLACE,
    'class/di/life.py': `import sys\nraise ValueError("</script>${HOSTILE}" + sys.argv[1][:0])\n`,
    [`class/eve/${HOSTILE}.md`]: HOSTILE,
    'class/fay/life.py': IN_PLACE,
    'class/fay/life_v2.py': RIGHT,
  };
  const course = await smallClass(files, (clean) => cleanups.push(clean));
  const ran = await course.spawn(['grade', 'class', '--report-dir', 'report', '--no-sandbox'], {
    LIFECHECK_LINES: 'on',
  });
  expect(ran).toMatchObject({ code: 0 });
  return course;
}

async function reviewed() {
  graded ??= gradeOnce();
  const course = await graded;
  return { course, ...(await served(copyOf(join(course.folder, 'report')))) };
}

describeWith([systemChromium, 'python3'], 'the review in Chromium', () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchChromium();
    cleanups.push(() => browser.close());
  });

  async function opened(url: string, viewport = { width: 1300, height: 800 }) {
    const page = await browser.newPage({ viewport });
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    const press = async (...keys: string[]) => {
      for (const key of keys)
        await (/^[A-Z][a-z]+(\+\w+)?$/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
    };
    const shows = (selector: string, text: string) =>
      page.locator(selector, { hasText: text }).first().waitFor(PATIENTLY);
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    return { page, press, shows, button };
  }

  test('works through the queue by keys alone, and all that was saved survives a regrade', async () => {
    const { url, course, report, read, scores, stop } = await reviewed();
    const { page, press, shows } = await opened(url);
    await shows('.queue h2', '8 of 8 left');
    expect(await page.locator('.queue summary b').allTextContents()).toEqual([
      'Needs a person',
      'Worth a look',
      'To mark by hand',
    ]);

    await press('j');
    await shows('.line code', HOSTILE);
    await press('t', '4', 'Tab', 'read by hand', 'Enter');
    await shows('.queue h2', '7 of 8 left');
    await press('m', '3', 'Enter', '1', 'Enter');
    await shows('#grade', '8/15');
    expect(scores().eve).toBe('8');

    await press('j');
    await shows('h1', 'fay');
    await press('j');
    await shows('.faulty .fault', `ValueError: </script>${HOSTILE}`);
    expect(await page.locator('.faulty .as-keyword').textContent()).toBe('raise');
    await press('l', 'Enter', HOSTILE, 'Control+Enter');
    await shows('.faulty .said', HOSTILE);
    expect(await page.locator('img').count()).toBe(0);
    await press('d');
    await shows('h1', 'ben');
    await shows('.queue h2', '5 of 8 left');
    await press('u');
    await shows('.queue h2', '6 of 8 left');

    await press('c', 'onerror');
    await page.getByRole('group', { name: 'Use again' }).getByRole('button').click();
    await press('Control+Enter');
    await shows('#student-comments .said', HOSTILE);
    expect(read('comments.csv')).toContain(`di,life.py,2,${HOSTILE}\r\nben,,,${HOSTILE}\r\n`);

    await stop();
    const files = () =>
      ['gradebook.csv', 'students/eve/index.html', 'students/ben/index.html', 'comments.csv'].map(read);
    const before = files();
    await course.spawn(['grade', 'class', '--report-dir', report, '--no-sandbox']);
    expect(files()).toEqual(before);
  });

  test("changes a mistake's cost for a group, and tells a second tab that it is behind", async () => {
    const { url, read, save } = await reviewed();
    const { page, press, shows, button } = await opened(`${url}#folder=ben`);
    await page.getByRole('link', { name: 'All 2 at once' }).click();
    await page.getByLabel('Points that it costs').fill('1');
    await press('Tab', 'not taught yet', 'Enter');
    await shows('.effects', '2 scores will move');
    expect(await page.locator('.effects td').allTextContents()).toEqual(['7', '9', '7', '9']);
    await page.getByLabel('Change cy').uncheck();
    expect(read('adjustments.csv')).not.toContain('mistake');
    await button('Apply to 1').click();
    await shows('[role=status]', 'Saved');
    expect(read('adjustments.csv')).toMatch(/reason\r\nben,mistake:\S+,1,not taught yet\r\n$/);

    await page.goBack();
    await shows('#score', '−1');
    await press('t', '6', 'Tab', 'mine');
    await save(marking('ben', 'total', ['2', 'theirs']));
    await shows('#score', 'theirs');
    await press('Enter');
    await shows('[role=alert]', '"total" is now 2 (theirs)');
    expect(read('adjustments.csv')).toContain('ben,total,2,theirs');
    await press('Enter');
    await expect.poll(() => read('adjustments.csv'), PATIENTLY).toContain('ben,total,6,mine');
  });

  test('chooses a version and accepts an edit, each after its diff, and takes the edit back', async () => {
    const { url, report, read } = await reviewed();
    const { page, shows, button } = await opened(`${url}#folder=fay`);
    await shows('#versions .removed', 'board[row][column] = next_state');
    await button('Choose life_v2.py').click();
    await shows('#score', '10/10');
    expect(JSON.parse(read('staff/fay/record.json')).choose).toBe('life_v2.py');

    await page.goto(`${url}#folder=ben`);
    await shows('.faulty', 'Updates in place');
    await shows('#edit .added', '+');
    await button('Accept the edit, and grade again').click();
    await shows('.regraded .removed', 'board[row][column]');
    await shows('#score', '10/10');
    expect(read('students/ben/index.html')).toContain('corrected copy');
    await button('Take it back').click();
    await shows('#score', '7/10');
    expect(read('staff/ben/submission/life.py')).toBe(IN_PLACE);
    expect(existsSync(join(report, 'staff/ben/replacement'))).toBe(false);
  });

  test('fits a phone, and Back finds the same rows, with the server and without it', async () => {
    const { url, report } = await reviewed();
    for (const address of [url, `file://${report}/index.html`]) {
      const { page, shows } = await opened(address, { width: 360, height: 700 });
      const names = () => page.locator('#students tbody tr:visible th').allInnerTexts();
      const width = () => page.evaluate(() => document.documentElement.scrollWidth);
      await page.getByRole('searchbox').fill('in place');
      await page.getByRole('button', { name: 'Student' }).dblclick();
      const { x, width: own } = await page.locator('#students .status:visible').first().boundingBox();
      expect([await names(), await width(), x + own <= 360]).toEqual([['cy', 'ben'], 360, true]);
      await page.locator('#students').getByRole('link', { name: 'ben' }).click();
      await shows('h2', 'Your board changes');
      expect(await width()).toBe(360);
      await page.goBack();
      await shows('#shown', '2 of 5');
      expect([await names(), await page.getByRole('searchbox').inputValue()]).toEqual([['cy', 'ben'], 'in place']);
    }
  });
});

describeWith([systemFirefox, 'python3'], 'the review in Firefox', () => {
  test('sets a total, comments on a line, and undoes', async () => {
    const { url, read } = await reviewed();
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const { keyboard } = page;
    await page.goto(url);
    await page.waitForSelector('#students');
    await keyboard.press('j');
    await page.waitForSelector('.line-number');
    await keyboard.type('t4');
    await keyboard.press('Tab');
    await keyboard.type('Read by hand');
    await keyboard.press('Enter');
    await page.waitForSelector('.queue .done');
    expect(read('adjustments.csv')).toContain('eve,total,4,Read by hand');

    await page.click('.line-number');
    await keyboard.type('Where is the code?');
    await page.click('.line [type=submit]');
    await page.waitForSelector('.line .said');
    expect(read('students/eve/index.html')).toContain('Where is the code?');
    await keyboard.press('u');
    await page.waitForSelector('.line .said', { hidden: true });
    expect(read('comments.csv')).not.toContain('Where');
  });
});
