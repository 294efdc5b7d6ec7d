import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { boardFileText } from '../../src/formats/board/write.ts';
import { MAX_SIDE, randomGrid } from '../../src/life/grid.ts';
import { seededRandom } from '../../src/support/random.ts';
import { type Benchmark, execute, lifecheck, type Usage, usageOf } from './measure.ts';
import { buildRelease, RELEASE } from './release.ts';

export const benchmark: Benchmark = {
  title: `verify on two saved generations of ${MAX_SIDE}×${MAX_SIDE}, against commit ${RELEASE}`,
  async run(scratch) {
    const release = await buildRelease(scratch);
    const [course, outputs] = [join(scratch, 'course'), join(scratch, 'outputs')];
    const fixtures = join(course, 'fixtures', 'large');
    for (const folder of [fixtures, outputs]) await mkdir(folder, { recursive: true });
    const grid = randomGrid({ rows: MAX_SIDE, columns: MAX_SIDE }, 0.02, seededRandom('outputs'));
    await writeFile(join(fixtures, 'assignment.yaml'), 'generations: 1\npicture: { shown: "off" }\n');
    await writeFile(join(fixtures, 'soup.txt'), boardFileText({ grid, cellType: 0 }, 'row-first'));
    await execute([...lifecheck, 'update', '--course', course]);
    await copyFile(join(course, 'expected', 'large', 'soup', 'generations.txt'), join(outputs, 'soup.txt'));
    const verify = ['verify', '--outputs', outputs, '--course', course];
    const [before, today] = [await usageOf([...release, ...verify]), await usageOf([...lifecheck, ...verify])];
    const line = ({ seconds, peakMegabytes }: Usage): string =>
      `${seconds.toFixed(1)} s, ${peakMegabytes.toFixed(0)} MB at most`;
    const ratio = (key: keyof Usage): string => (before[key] / today[key]).toFixed(1);
    return [
      `${RELEASE}  ${line(before)}`,
      `today    ${line(today)}: ${ratio('seconds')}× as fast, in 1/${ratio('peakMegabytes')} of the memory`,
    ];
  },
};
