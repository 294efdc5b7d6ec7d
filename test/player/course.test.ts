import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { systemChromium } from '../helpers/browser.ts';
import { lifecheck } from '../helpers/command.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch } from '../helpers/scratch.ts';
import { serve, useBrowser } from './playing.ts';

const ownCourse = {
  'fixtures/seeds/assignment.yaml': `
title: Seeds </script> & <b>weeds</b>
world: { cells: B2/S, size: 4, order: column-first }
generations: 1
picture: { colours: { alive: '#0000ff' } }
cases: { 'secret*': { hidden: true } }`,
  'fixtures/seeds/pair.txt': '0 4\n1 1\n2 1\n',
  'fixtures/seeds/secret_case.txt': '0 4\n3 3\n',
};

describeWith([systemChromium], 'an instructor’s own course', () => {
  const visit = useBrowser();

  test('a board is opened, redrawn, saved with goldens that verify, and overwritten only on request', async () => {
    const course = scratch({ ...ownCourse, 'dot.rle': 'o!' });
    await lifecheck(['update', '--course', course]);
    const fixture = join(course, 'fixtures/seeds/drawn.txt');
    const player = await visit(await serve([join(course, 'dot.rle'), '--course', course]));
    await player.page.clock.runFor(2000);
    expect(await player.drawing(4)).toBe('..../..../..B./....');
    await player.clickCell(2, 2, 4);
    await player.clickCell(0, 2, 4);
    await player.press('Save as fixture…');
    await player.answer('../drawn');
    expect(await player.text('dialog [role=alert]')).toContain('letters, digits');
    await player.answer('drawn');
    await player.page.getByText('with its expected output').waitFor();
    expect(readFileSync(fixture, 'utf8')).toBe('0 4\n2 0\n');
    expect(existsSync(join(course, 'expected/seeds/drawn/generation-1.png'))).toBe(true);
    expect(await player.page.getByLabel('Fixture').inputValue()).toBe('drawn');

    await player.clickCell(1, 2, 4);
    await player.press('Save as fixture…');
    await player.answer('drawn');
    await player.page.getByText('drawn.txt exists').waitFor();
    await player.press('Cancel');
    expect(readFileSync(fixture, 'utf8')).toBe('0 4\n2 0\n');
    await player.press('Save as fixture…');
    await player.answer('drawn');
    await player.press('Overwrite');
    await player.page.getByText('with its expected output').waitFor();
    expect(readFileSync(fixture, 'utf8')).toBe('0 4\n2 0\n2 1\n');
    expect(await lifecheck(['verify', '--course', course])).toMatchObject({ code: 0 });
  });

  test('the exported file plays by its rule and colours, with no server and no hidden case', async () => {
    const course = scratch(ownCourse);
    const out = join(course, 'site', 'life.html');
    expect(await lifecheck(['export', 'player', '--out', out, '--course', course])).toMatchObject({ code: 0 });
    expect(readFileSync(out, 'utf8')).not.toMatch(/secret_case|15ab|lifecheck-test-/);

    const player = await visit(pathToFileURL(out).href);
    expect(await player.text('h1')).toBe('Seeds </script> & <b>weeds</b>');
    expect(await player.button('Save as fixture…').count()).toBe(0);
    await player.page.getByLabel('Fixture').selectOption('pair');
    await player.press('Forward');
    expect(await player.drawing(4)).toBe('.BB./..../.BB./....');
  });
});
