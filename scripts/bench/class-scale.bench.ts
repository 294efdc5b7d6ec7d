import { join } from 'node:path';
import { timeGrade, warmUp } from './class/graded.ts';
import { SIZE, writeClass } from './class/students.ts';
import type { Benchmark, Usage } from './measure.ts';

const [SMALL, LARGE] = [SIZE, 10 * SIZE];

export const benchmark: Benchmark = {
  title: `grade on ${LARGE} Java submissions, against ${SMALL}`,
  long: true,
  async run(scratch) {
    await warmUp();
    const small = await measure(scratch, SMALL);
    const large = await measure(scratch, LARGE);
    const ratio = large.seconds / LARGE / (small.seconds / SMALL);
    return [
      line(SMALL, small),
      line(LARGE, large),
      `${ratio.toFixed(2)}× the time for each (target: 1.2× at most, and under 500 MB)`,
    ];
  },
};

async function measure(scratch: string, size: number): Promise<Usage> {
  const download = join(scratch, `download-${size}`);
  await writeClass(download, size);
  return timeGrade(download, join(scratch, `report-${size}`));
}

function line(size: number, { seconds, peakMegabytes }: Usage): string {
  const each = ((seconds / size) * 1000).toFixed(0);
  return `${String(size).padStart(3)}: ${seconds.toFixed(1)} s, ${each} ms each, ${peakMegabytes.toFixed(0)} MB at most in its own process`;
}
