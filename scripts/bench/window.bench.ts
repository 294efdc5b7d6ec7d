import { type Benchmark, lifecheck, median } from './measure.ts';
import { buildRelease, RELEASE } from './release.ts';
import { grade, nameOf, type Program, RIGHT } from './window/programs.ts';

const RUNS = 3;
const TARGET = 2;
const [FAST, SLOW] = [100, 2000];

const withTimer = (millis: number): Program => ({
  example: 'torus-label',
  change: [`a delay of ${millis} ms`, 'sleep(500)', `sleep(${millis})`],
});

export const benchmark: Benchmark = {
  title: `right window programs against commit ${RELEASE}, and a slow timer against a fast one`,
  long: true,
  async run(scratch) {
    const release = await buildRelease(scratch);
    // The first run of each compiles its drivers.
    for (const command of [release, lifecheck]) await grade(command, withTimer(FAST), scratch);

    /** The two take turns, so that a change in the machine's load falls on both. */
    const compare = async (...sides: (readonly [readonly string[], Program])[]): Promise<number[]> => {
      const seconds = sides.map((): number[] => []);
      const scores = new Set<string>();
      for (let run = 0; run < RUNS; run++) {
        for (const [side, [command, program]] of sides.entries()) {
          const graded = await grade(command, program, scratch);
          seconds[side]?.push(graded.seconds);
          scores.add(graded.score);
        }
      }
      if (scores.size > 1) lines.push(`The next line compares unequal scores: ${[...scores].join(', ')}`);
      return seconds.map(median);
    };

    const lines: string[] = [];
    const ratios: number[] = [];
    for (const program of RIGHT) {
      const [before = 0, now = 0] = await compare([release, program], [lifecheck, program]);
      ratios.push(before / now);
      lines.push(
        `${nameOf(program)}: ${now.toFixed(1)} s against ${before.toFixed(1)} s, ${(before / now).toFixed(1)} times as fast`,
      );
    }
    lines.push(`The median example is ${median(ratios).toFixed(2)} times as fast. The target is ${TARGET}.`);
    const [fast = 0, slow = 0] = await compare([lifecheck, withTimer(FAST)], [lifecheck, withTimer(SLOW)]);
    lines.push(
      `A delay of ${SLOW} ms takes ${slow.toFixed(1)} s, and one of ${FAST} ms ${fast.toFixed(1)} s: ${(slow / fast).toFixed(2)} times as long. The target is 1.`,
    );
    return lines;
  },
};
