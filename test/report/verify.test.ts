import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/host/package.ts';
import { lifecheck } from '../helpers/command.ts';
import { scratch } from '../helpers/scratch.ts';

const golden = readFileSync(packagePath('expected', 'classic', 'conway_blinker', 'generations.txt'), 'utf8');

test('verify shows the one wrong cell in the log, an annotation, the summary and every file', async () => {
  const folder = scratch({ 'out/conway_blinker.txt': golden.replace('. @ @ @ .', '. @ @ . .') });
  const { code, stdout } = await lifecheck(
    ['verify', '--outputs', 'out', '--case', 'conway_blinker', '--reporter', 'github', '--report-dir', 'report'],
    { cwd: folder, env: { GITHUB_STEP_SUMMARY: join(folder, 'summary.md'), NO_COLOR: '1', FORCE_COLOR: undefined } },
  );
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  expect(code).toBe(1);
  expect(stdout).toMatch(/^classic: 0 of 1 cases pass, 2\.6\/4\n/);
  expect(stdout).toMatch(/^::error title=Wrong%3A conway_blinker\/text::.*row 2, column 3/m);
  for (const text of [stdout, read('summary.md'), read('report/junit.xml')])
    expect(text).toContain('. @ @[@].    . @ @[.].');
  expect(read('report/index.html')).toContain('aria-label="yours: row 2, column 3 is dead"');
  expect(JSON.parse(read('report/result.json')).checks[0].firstDifference).toEqual({
    generation: 1,
    row: 2,
    column: 3,
  });
});
