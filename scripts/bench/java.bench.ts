import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../src/host/package.ts';
import { shipDrivers } from '../../src/languages/java/helpers.ts';
import { findJava } from '../../src/languages/java/jdk.ts';
import { gradeByScript } from './class/baseline.ts';
import { type Benchmark, execute, lifecheck, timed } from './measure.ts';

export const benchmark: Benchmark = {
  title: 'verify on one right Java submission, against javac and one java for each case',
  async run(scratch) {
    const right = packagePath('examples', 'java', 'right');
    const verify = (...environment: string[]): Promise<string> =>
      execute(['env', ...environment, ...lifecheck, 'verify', right], { cwd: packagePath() });
    const baseline = await timed(async () => {
      const [passed] = await gradeByScript([right], join(scratch, 'classes'));
      if (!passed) throw new Error('The baseline failed a right submission.');
    });
    await shipDrivers(await findJava());
    // Root's jobs run as another user, who must be able to reach the cache.
    await chmod(scratch, 0o755);
    const inCache = (): Promise<string> => verify(`LIFECHECK_CACHE=${join(scratch, 'cache')}`);
    const [first, second, warm] = [await timed(inCache, 1), await timed(inCache, 1), await timed(inCache, 5)];
    const line = (name: string, seconds: number): string =>
      `${name}: ${seconds.toFixed(2)} s, ${(baseline / seconds).toFixed(1)}× as fast`;
    return [
      `baseline: ${baseline.toFixed(2)} s`,
      `${line('the first run on a machine', first)} (target: 2×)`,
      line('the second, which makes the archives', second),
      line('each later one', warm),
    ];
  },
};
