import { mkdtemp } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { inParallel } from '../../src/classroom/parallel.ts';
import { type Benchmark, lifecheck, median } from './measure.ts';
import { type Graded, grade, nameOf, RIGHT, WRONG } from './window/programs.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 20);

/** The runs keep the cores busy for one another. */
const AT_ONCE = 3 * availableParallelism();

export const benchmark: Benchmark = {
  title: `the scores of right and wrong window programs in ${ROUNDS} rounds, ${AT_ONCE} at a time`,
  long: true,
  async run(scratch) {
    if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error('ROUNDS must be a whole number, 1 or more.');
    const runs = new Map([...RIGHT, ...WRONG].map((program) => [program, [] as Graded[]]));
    const queue = Array.from({ length: ROUNDS }, () => [...runs]).flat();
    await inParallel(queue, AT_ONCE, async ([program, graded]) => {
      graded.push(await grade(lifecheck, program, await mkdtemp(join(scratch, 'run-'))));
    });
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
