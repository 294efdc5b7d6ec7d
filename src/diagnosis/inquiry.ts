import type { Part } from '../assignment/assignment.ts';
import type { ShownRun } from '../judge/shown.ts';
import type { World } from '../life/world.ts';
import type { Counting } from '../result/clue.ts';
import type { Verdict } from '../result/verdict.ts';
import { type Random, seededRandom } from '../support/random.ts';
import { type Baseline, baselinesOf } from './baseline.ts';
import { Effort } from './effort.ts';
import { alignerFor } from './evidence/align.ts';
import { type Habits, habitsOf } from './evidence/habits.ts';
import { symbolMenderFor } from './evidence/symbols.ts';
import { type Ask, Prober } from './probe/prober.ts';

export interface DiagnosisInput {
  readonly part: Part;
  /** The accepted reading that fits the program best. */
  readonly world: World;
  /** Of every case that is not hidden, passed or not. */
  readonly shownRuns: readonly ShownRun[];
  /** Absent where the submission cannot be run again. */
  readonly ask?: Ask | undefined;
  readonly seed: string;
  /** The checks that failed and are not hidden. */
  readonly failed?: readonly Verdict[];
  /** Where the submission has a member that counts neighbours. */
  readonly counting?: Counting | undefined;
}

/** All that the stages of one diagnosis share. */
export interface Inquiry extends Pick<DiagnosisInput, 'part' | 'world' | 'shownRuns' | 'counting' | 'failed'> {
  readonly baselines: readonly [Baseline, ...Baseline[]];
  readonly habits: Habits;
  /** Turns a shown run into evidence for a fit. */
  readonly align: (shownRun: ShownRun) => ShownRun;
  readonly prober: Prober;
  readonly effort: Effort;
  readonly random: Random;
}

export function openInquiry({
  part,
  world,
  shownRuns: read,
  ask,
  seed,
  counting,
  failed = [],
}: DiagnosisInput): Inquiry {
  const mend = symbolMenderFor(read, part);
  const shownRuns = read.map(mend);
  const effort = new Effort(Math.max(0, ...shownRuns.map(({ request }) => request.start.grid.cells.length)));
  const align = alignerFor(shownRuns);
  return {
    part,
    world,
    shownRuns,
    counting,
    failed,
    baselines: baselinesOf(part, world),
    habits: habitsOf(shownRuns.map(align), world, part.readings),
    align,
    prober: new Prober(ask && (async (request) => mend(await ask(request))), shownRuns),
    effort,
    random: seededRandom(`diagnosis ${seed}`),
  };
}
