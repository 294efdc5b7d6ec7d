import { join } from 'node:path';
import { packagePath } from '../../src/host/package.ts';
import { type Benchmark, execute, timed } from './measure.ts';
import { buildRelease, RELEASE } from './release.ts';

export const benchmark: Benchmark = {
  title: `npm run verify -- examples/python/right, against the same in commit ${RELEASE}`,
  async run(scratch) {
    await buildRelease(scratch);
    const measured = async (cwd: string): Promise<number> => {
      const verify = (): Promise<string> => execute(['npm', 'run', 'verify', '--', 'examples/python/right'], { cwd });
      // Both keep what they made of the source.
      await verify();
      return timed(verify, 7);
    };
    const [release, today] = [await measured(join(scratch, RELEASE)), await measured(packagePath())];
    return [
      `${RELEASE}  ${release.toFixed(2)} s`,
      `today    ${today.toFixed(2)} s, ${(release / today).toFixed(1)}× as fast (target: 3×)`,
    ];
  },
};
