import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { inParallel } from '../../src/classroom/parallel.ts';
import { packagePath } from '../../src/host/package.ts';
import { resultSchema } from '../../src/result/schema.ts';
import { classicPart, matchesGolden } from './class/baseline.ts';
import { SIZE } from './class/students.ts';
import { type Benchmark, execute, lifecheck, timed } from './measure.ts';

export const benchmark: Benchmark = {
  title: `grade on ${SIZE} right Python programs, against python3 for each case`,
  async run(scratch) {
    const source = await readFile(packagePath('examples', 'python', 'right', 'life.py'), 'utf8');
    const names = Array.from({ length: SIZE }, (_, student) => `student-${student + 1}`);
    const download = join(scratch, 'download');
    for (const name of names) {
      await mkdir(join(download, name), { recursive: true });
      await writeFile(join(download, name, 'life.py'), `${source}\nAUTHOR = "${name}"\n`);
    }
    // A version manager's shim would make the baseline several times slower.
    const python = (await execute(['python3', '-c', 'import sys; print(sys.executable)'])).trim();
    const part = await classicPart();
    const baseline = await timed(() =>
      inParallel(names, availableParallelism(), async (student) => {
        for (const { name, file = '', generations } of part.cases) {
          const shown = await execute([python, join(download, student, 'life.py'), file, String(generations)]);
          if (!(await matchesGolden(shown, part, name))) throw new Error(`The baseline failed ${student}.`);
        }
      }),
    );
    let runs = 0;
    const seconds = await timed(() =>
      execute([...lifecheck, 'grade', download, '--report-dir', join(scratch, `${++runs}`)], { cwd: packagePath() }),
    );
    for (const name of names) {
      const file = join(scratch, `${runs}`, 'students', name, 'result.json');
      const { status, sandbox } = resultSchema.parse(JSON.parse(await readFile(file, 'utf8')));
      if (status !== 'passed' || sandbox === 'none') throw new Error(`${name} did not pass in a sandbox.`);
    }
    return [
      `baseline   ${baseline.toFixed(1)} s`,
      `lifecheck  ${seconds.toFixed(1)} s`,
      `${(baseline / seconds).toFixed(2)}× as fast (target: 1.5×)`,
    ];
  },
};
