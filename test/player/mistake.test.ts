import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { systemChromium } from '../helpers/browser.ts';
import { verify } from '../helpers/command.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch } from '../helpers/scratch.ts';
import { type Player, serve, useBrowser } from './playing.ts';

describeWith([systemChromium, 'python3'], 'a diagnosed mistake', () => {
  const visit = useBrowser();
  const bothBoards = async (player: Player) => {
    const first = await player.page
      .locator('canvas:visible')
      .evaluateAll((all) => all.findIndex((canvas) => canvas.closest('.side-by-side')));
    return [await player.drawing(3, { canvas: first }), await player.drawing(3, { canvas: first + 1 })];
  };

  test('runs beside the right program in the report and in the player', async () => {
    const folder = scratch();
    await verify(['examples/python/wrong', '--case', 'conway_*', '--report-dir', folder]);
    const parted = ['.@./.@./.@.', '.@@/@.@/...'];

    const report = await visit(pathToFileURL(join(folder, 'index.html')).href);
    expect(await bothBoards(report)).toEqual(parted);
    await report.press('Earlier');
    expect(await bothBoards(report)).toEqual(['.../@@@/...', '.../@@@/...']);
    await report.press('Run both');
    await report.page.clock.runFor(600);
    expect(await report.text('.side-by-side-account')).toMatch(/^Generation 1\. 5 cells differ\./);

    const player = await visit(await serve(['--result', join(folder, 'result.json')]));
    expect(await player.text('.mistake-stage h1')).toBe('Updates in place (wrong)');
    expect(await bothBoards(player)).toEqual(parted);
    await player.press('Close');
    await player.drop('package.json', '{}');
    expect(await player.text('[role=alert]')).toContain('package.json: this is not the result of one submission.');
    await player.drop('result.json', readFileSync(join(folder, 'result.json'), 'utf8'));
    await player.button('Run both').waitFor();
    expect(await bothBoards(player)).toEqual(parted);
  });
});
