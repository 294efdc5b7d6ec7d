import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import { fastClock } from '../../../languages/c/fast-clock.ts';
import { SOURCE_ENDINGS } from '../../../languages/index.ts';
import type { Failure } from '../../../result/verdict.ts';
import { sourcesIn } from '../../../submission/sources.ts';
import { counted } from '../../../support/words.ts';
import { boardsShown, isRight } from './boards-shown.ts';
import type { LaunchOptions, Prepared, Run, Runner } from './run.ts';
import { runCase } from './run-case.ts';

/** A run that sleeps for longer is started again with a fast clock. One with that clock gets 500 of its own seconds. */
const MOST_SECONDS_ASLEEP = { real: 1.5, fast: 5 };

/** Once so many failures have come out the same in real time, the clock is not their cause. */
const ENOUGH_REPEATS = 2;

/** A loop that watches the clock is a pause too, though it never sleeps. */
const readsClock = /\b(clock|time|now|currentTimeMillis|nanoTime|perf_counter|monotonic|gettimeofday)\s*\(/;

const NOTE = 'The program pauses, so its clock was made to run faster.';

/** Runs cases in real time until the program is seen to pause. From then on, only a run that fails takes real time. */
export function withShortPauses(prepared: Prepared, enoughRepeats: number = ENOUGH_REPEATS): Runner {
  const { sandbox, part, handedIn } = prepared.context;
  let pauses = false;
  let mayWatchClock: boolean | undefined;
  const repeats = new Map<string, number>();

  const runFast = async (request: RunRequest, options: LaunchOptions): Promise<Run | undefined> => {
    const preload = await fastClock(sandbox);
    return preload && runCase(prepared, request, { ...options, preload, mostSecondsAsleep: MOST_SECONDS_ASLEEP.fast });
  };

  const watchesClock = async ({ outcome }: Run, request: RunRequest, options: LaunchOptions): Promise<boolean> => {
    if (outcome.cpuSeconds < MOST_SECONDS_ASLEEP.real) return false;
    mayWatchClock ??= sourcesIn(handedIn, SOURCE_ENDINGS).some(({ text }) => readsClock.test(text));
    const fast = mayWatchClock ? await runFast(request, options) : undefined;
    mayWatchClock = false;
    return fast !== undefined && fast.outcome.cpuSeconds < outcome.cpuSeconds / 2;
  };

  return async (request, options) => {
    if (!pauses) {
      const first = await runCase(prepared, request, { ...options, mostSecondsAsleep: MOST_SECONDS_ASLEEP.real });
      pauses = isStoppedAsleep(first) || (await watchesClock(first, request, options));
      if (!pauses) return explained(first, request, part);
    }
    const fast = await runFast(request, options).then((run) => run && explained(run, request, part));
    if (fast && !prepared.notes.includes(NOTE)) prepared.notes.push(NOTE);
    const key = JSON.stringify(options);
    const repeated = repeats.get(key) ?? 0;
    if (fast && (repeated >= enoughRepeats || isRight(fast, request, part))) return fast;
    // In a terminal, the boards that were printed before a limit are not lost in a buffer.
    const inTerminal = options.inTerminal || !fast?.failure || isStoppedAsleep(fast);
    const real = explained(await runCase(prepared, request, { ...options, inTerminal }), request, part);
    if (!fast) return real;
    // Real time may run out before it shows how the run ends.
    const isCutShort = real.failure?.reason !== fast.failure?.reason && isTimedOut(real) && !isTimedOut(fast);
    if (!isCutShort) {
      if (isAlike(fast, real)) repeats.set(key, repeated + 1);
      return real;
    }
    if (!real.text || !fast.text?.startsWith(real.text)) return { ...fast, failure: pausedTooLong(part) };
    repeats.set(key, repeated + 1);
    return fast;
  };
}

function isTimedOut({ outcome: { exceeded } }: Run): boolean {
  return exceeded === 'wallSeconds' || exceeded === 'cpuSeconds';
}

function isStoppedAsleep({ outcome: { exceeded, secondsAsleep = 0, cpuSeconds } }: Run): boolean {
  return exceeded === 'wallSeconds' && secondsAsleep > Math.min(cpuSeconds, MOST_SECONDS_ASLEEP.real);
}

/** A program that was asleep between two boards might have gone on. One before its first or after its last hangs. */
function explained(run: Run, request: RunRequest, part: Part): Run {
  const paused = { ...run, pausedSeconds: run.outcome.secondsAsleep };
  if (!isStoppedAsleep(run)) return paused;
  if ([0, request.generations + 1].includes(boardsShown(run, request, part))) return run;
  return { ...paused, failure: pausedTooLong(part) };
}

function pausedTooLong({ settings }: Part): Failure {
  const limit = counted(settings.limits.wallSeconds, 'second');
  const message = `The program pauses between its boards, and so had not finished after ${limit}. Take the pauses out. (An instructor can raise limits.wallSeconds instead.)`;
  return { reason: 'needs-person', cause: 'pauses', message };
}

function isAlike(one: Run, other: Run): boolean {
  if (one.failure?.reason !== other.failure?.reason) return false;
  return one.outcome.exceeded !== undefined || one.text === other.text;
}
