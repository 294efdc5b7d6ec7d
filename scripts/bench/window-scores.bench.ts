import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { type Benchmark, lifecheck, median } from './measure.ts';
import { type Graded, grade, nameOf, RIGHT, WRONG } from './window/programs.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 20);

/** It ends with its parent, however that ends. */
const SPIN = 'const parent = process.ppid; while (process.ppid === parent) for (let i = 0; i < 1e8; i++);';

export const benchmark: Benchmark = {
  title: `the scores of right and wrong window programs in ${ROUNDS} rounds, with every core kept busy`,
  long: true,
  async run(scratch) {
    if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error('ROUNDS must be a whole number, 1 or more.');
    const runs = new Map([...RIGHT, ...WRONG].map((program) => [program, [] as Graded[]]));
    const spinners = Array.from({ length: availableParallelism() }, () =>
      spawn(process.execPath, ['-e', SPIN], { stdio: 'ignore' }),
    );
    try {
      for (let round = 0; round < ROUNDS; round++) {
        for (const [program, graded] of runs) graded.push(await grade(lifecheck, program, scratch));
      }
    } finally {
      for (const spinner of spinners) spinner.kill();
    }
    const steady = [...runs.values()].filter((graded) => scoresIn(graded).length === 1);
    return [
      ...[...runs].map(([program, graded]) => `${nameOf(program)}: ${summary(graded)}`),
      `${steady.length} of ${runs.size} programs got one score each. The target is all.`,
    ];
  },
};

function scoresIn(runs: readonly Graded[]): string[] {
  return [...new Set(runs.map(({ score }) => score))];
}

function summary(runs: readonly Graded[]): string {
  const scores = scoresIn(runs).map(
    (score) => `${runs.filter((run) => run.score === score).length} of ${runs.length} score ${score}`,
  );
  return `${scores.join(', ')}; median ${median(runs.map(({ seconds }) => seconds)).toFixed(1)} s`;
}
