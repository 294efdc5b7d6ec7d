import { join } from 'node:path';
import { gradeByScript } from './class/baseline.ts';
import { timeGrade, warmUp } from './class/graded.ts';
import { isWrong, SIZE, writeClass } from './class/students.ts';
import { type Benchmark, timed } from './measure.ts';

export const benchmark: Benchmark = {
  title: `grade on ${SIZE} Java submissions, a quarter wrong, against javac and one java for each case`,
  async run(scratch) {
    const download = join(scratch, 'download');
    const submissions = await writeClass(download, SIZE);
    await warmUp();
    const { seconds, ownCpuSeconds, peakMegabytes } = await timeGrade(download, join(scratch, 'report'));
    const baseline = await timed(async () => {
      const passes = await gradeByScript(submissions, join(scratch, 'classes'));
      const misjudged = passes.findIndex((passed, student) => passed === isWrong(student));
      if (misjudged >= 0) throw new Error(`The baseline misjudged student-${misjudged + 1}.`);
    }, 1);
    return [
      `baseline   ${baseline.toFixed(1)} s`,
      `lifecheck  ${seconds.toFixed(1)} s (its own process: ${ownCpuSeconds.toFixed(1)} s of CPU, ${peakMegabytes.toFixed(0)} MB at most)`,
      `${(baseline / seconds).toFixed(1)}× as fast (target: 12×)`,
    ];
  },
};
