import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePng } from '../../../../src/formats/picture/png.ts';
import { findProgram } from '../../../../src/host/programs.ts';
import { resultSchema } from '../../../../src/result/schema.ts';
import { lifecheck } from '../../../helpers/command.ts';
import { describeWith } from '../../../helpers/needs.ts';
import { scratch } from '../../../helpers/scratch.ts';
import { DISPLAY, losses, says, smallPanel } from './programs.ts';

describeWith(DISPLAY, 'the command', () => {
  test.concurrent('exits 2 without Xvfb, and says how to get it', async ({ onTestFinished }) => {
    const bin = scratch({}, onTestFinished);
    for (const name of readdirSync('/usr/bin').filter((each) => each !== 'Xvfb')) {
      symlinkSync(findProgram(name) ?? join('/usr/bin', name), join(bin, name));
    }
    const ran = await lifecheck(['verify', 'examples/window/conrad-awt', '-a', 'conrad'], { env: { PATH: bin } });
    expect(ran).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(/Xvfb.*not installed.*xvfb/is) });
  });

  test.concurrent('grades two at a time, with a screenshot where labels mean nothing', async ({ onTestFinished }) => {
    const folder = scratch(
      {
        'class/right/Torus.java': String(smallPanel()['Torus.java']),
        'class/foreign/Torus.java': String(smallPanel(['"Life"', '"Leben"'])['Torus.java']),
      },
      onTestFinished,
    );
    const report = join(folder, 'report');
    const args = ['-a', 'torus', '--check', 'window/{title,life}', '--jobs', '2', '--report-dir', report];
    await lifecheck(['grade', join(folder, 'class'), ...args]);
    const read = (student: string, file: string): string =>
      readFileSync(join(report, 'students', student, file), 'utf8');
    expect(JSON.parse(read('right', 'result.json'))).toMatchObject({ status: 'passed', score: 12 });
    const foreign = resultSchema.parse(JSON.parse(read('foreign', 'result.json')));
    expect(losses(foreign)).toEqual({ life: says(/^needs-person: No menu item for Life.*"Leben"/) });
    expect(foreign.status).toBe('error');
    expect(decodePng(Buffer.from(foreign.checks[1]?.screenshot ?? '', 'base64')).width).toBe(200);
    expect(read('foreign', 'index.html')).toContain('alt="The screen at window/life"');
  });
});
