import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../src/host/package.ts';
import { systemChromium } from '../helpers/browser.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch } from '../helpers/scratch.ts';
import { type Player, serve, useBrowser } from './playing.ts';

const ROW = '...../...../.@@@./...../.....';

/** The pointer jumps, as a quick one does. */
async function dragRow({ page }: Player) {
  const { x, y, width } = await page.locator('canvas').boundingBox();
  await page.mouse.move(x + width * 0.3, y + width * 0.5);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + width * 0.5);
  await page.mouse.up();
}

describeWith([systemChromium], 'a drawing', () => {
  const visit = useBrowser();
  let url: string;
  let stop: () => void;
  beforeAll(async () => {
    url = await serve([], (given) => (stop = given));
  });
  afterAll(() => stop());

  test('is made by dragging, marked as unsaved, and kept or brought back after anything', async () => {
    const player = await visit(url);
    const { page } = player;
    await page.getByLabel('Fixture').selectOption('conway_blinker');
    await player.press('Clear', 'Step');
    expect(await player.text('.unsaved')).toBe('');
    await dragRow(player);
    expect([await player.drawing(5), await player.text('.unsaved')]).toEqual([ROW, 'Unsaved']);
    await page.keyboard.press('Control+z');
    expect(await player.population()).toBe(0);
    await player.press('Redo', 'Step');
    await page.getByLabel('Fredkin').check();
    expect(await player.drawing(5)).toBe(ROW);
    await player.press('Undo', 'Back');

    const losses = [
      () => player.press('Reset'),
      () => player.press('Clear'),
      () => page.getByLabel('Fixture').selectOption('conway_glider'),
      () => player.drop('dot.rle', 'o!').then(() => page.getByText('Opened dot.rle').waitFor()),
      () => player.press('Clear').then(() => page.reload()),
    ];
    for (const lose of losses) {
      await lose();
      expect(await player.population()).not.toBe(3);
      await player.press('Undo');
      expect(await player.drawing(5)).toBe(ROW);
    }

    await page.getByRole('link', { name: 'conrad' }).click();
    await player.button('Scramble').waitFor();
    await page.reload();
    await page.getByRole('link', { name: 'classic' }).click();
    await player.press('Step');
    await page.getByLabel('Rows', { exact: true }).fill('3');
    await page.keyboard.press('Enter');
    expect(await player.drawing(5, { rows: 3 })).toBe('...../.@@@./.....');
    await player.press('Download…');
    await player.download('kept');
    expect(await player.text('.unsaved')).toBe('');
  });

  test('is not saved among the assignments that come with lifecheck, and a phone shows Step', async () => {
    const player = await visit(url);
    await player.press('Save as fixture…');
    expect(await player.text('[role=alert]')).toMatch(/must be saved in a course.*--course FOLDER/s);
    const status = await player.page.evaluate(async () => {
      const { token } = JSON.parse(document.getElementById('player-data').textContent);
      const board = { name: 'stray', rows: 2, columns: 2, cellType: 0, runs: 'ab' };
      const body = JSON.stringify({ playable: 'classic', board, overwrite: true });
      return (await fetch('/fixtures', { method: 'POST', headers: { 'x-lifecheck-token': token }, body })).status;
    });
    expect([status, existsSync(packagePath('fixtures/classic/stray.txt'))]).toEqual([400, false]);

    await player.page.setViewportSize({ width: 360, height: 600 });
    await player.page.reload();
    const { y, height } = await player.button('Step').boundingBox();
    expect(y + height).toBeLessThanOrEqual(600);
  });

  test('is saved as drawn or as on show, with a warning for a new shape', async () => {
    const course = scratch({ 'fixtures/life/assignment.yaml': 'generations: 1', 'fixtures/life/empty.txt': '0 5\n' });
    const saved = (name: string) => readFileSync(join(course, `fixtures/life/${name}.txt`), 'utf8');
    const player = await visit(await serve(['--course', course]));
    await dragRow(player);
    await player.press('Step', 'Save as fixture…');
    expect(await player.page.getByLabel('Generation 1, the board that you see now').isChecked()).toBe(true);
    await player.page.getByLabel('Generation 0, as it was before stepping').check();
    await player.answer('row');
    await player.page.getByText('with its expected output in').waitFor();
    expect([saved('row'), await player.text('.unsaved')]).toEqual(['0 5\n2 1\n2 2\n2 3\n', '']);

    await player.page.getByLabel('Columns', { exact: true }).fill('7');
    await player.page.keyboard.press('Enter');
    await player.press('Save as fixture…');
    await player.answer('wide');
    await player.page.getByText('every board of life is square').waitFor();
    expect(() => saved('wide')).toThrow();
    await player.press('Save anyway');
    await player.page.getByText('wide.txt, with its expected output').waitFor();
  });

  test('in the colour-blind palette is described by the colours on show', async () => {
    const player = await visit(`${url}#conrad`);
    await player.page.getByLabel('Colour-blind palette').check();
    expect(await player.text('.legend')).toContain('alive: dark blue');
    await player.page.getByLabel('Show a mistake').selectOption({ index: 1 });
    expect(await player.text('.mistake-stage')).toContain('shows black as dark blue');
    expect(await player.text('.side-by-side-account')).toMatch(/should be (white|dark blue), but is (white|dark blue)/);
  });
});
