import { setTimeout } from 'node:timers/promises';
import type { Job, Outcome } from '../sandbox.ts';
import { hasExited } from './launch.ts';
import type { RunningJob } from './running.ts';

/** Each line costs a moment, so the middle of a long board goes at once. Questions come before it and after it. */
const TYPED_LINES = { first: 1000, last: 20, unprompted: 3 };

/** Where a wait for input cannot be seen, a program that has slept for so long is taken to be waiting. */
const QUIET_MILLISECONDS = { afterPrompt: 60, beforeTyping: 400, beforeStopping: 1000 };

type Fed = Pick<Outcome, 'wasWaiting' | 'ranOutOfInput'>;

/** Hands a job its standard input. */
export async function feed(running: RunningJob, job: Job): Promise<Fed> {
  const { child, meter } = running;
  if (!job.typed && !job.stopsAtPrompt) {
    child.stdin?.end(job.stdin);
    return {};
  }
  meter.isAttended = true;
  const typist = new Typist(running, job);
  try {
    return await typist.attend();
  } finally {
    meter.isAttended = false;
    child.stdin?.end();
  }
}

/** Types a line each time that the program waits for one, however long it takes to get there. */
class Typist {
  private readonly lines: Buffer[];
  /** The last wait that was seen, which has had its answer. */
  private answered: string | undefined;
  private printedBefore = 0;

  constructor(
    private readonly running: RunningJob,
    private readonly job: Job,
  ) {
    const lines = Buffer.from(job.stdin ?? '')
      .toString('latin1')
      .split(/(?<=\n)/);
    this.lines = lines.filter(Boolean).map((line) => Buffer.from(line, 'latin1'));
  }

  async attend(): Promise<Fed> {
    const { child } = this.running;
    if (!this.job.typed) this.type(this.lines.length);
    for (let sent = 1, unprompted = 0; this.lines.length > 0; sent++) {
      const wait = await this.nextWait();
      if (hasExited(child)) return {};
      if (await this.stops(true)) return { wasWaiting: true };
      // At the pace of long guesses, only the first few lines can be typed.
      if (wait === 'quiet' && ++unprompted >= TYPED_LINES.unprompted) this.type(this.lines.length);
      else this.type(sent === TYPED_LINES.first ? Math.max(1, this.lines.length - TYPED_LINES.last) : 1);
    }
    return this.job.stopsAtPrompt ? this.seeOut() : {};
  }

  /** With nothing left to type, the job is stopped at its prompt, or else its input ends. */
  private async seeOut(): Promise<Fed> {
    const { child, tree } = this.running;
    for (let isOver = false; !isOver; ) {
      const wait = await this.nextWait();
      await settled(this.running);
      if (hasExited(child)) return {};
      if (await this.stops(false)) return { wasWaiting: true };
      // A program whose waits can be seen is merely asleep.
      isOver = wait === 'seen' || this.answered === undefined;
    }
    child.stdin?.end();
    // A terminal can be read again after its end, and nothing would ever come.
    while (!hasExited(child)) if ((await this.nextWait()) === 'seen') break;
    if (hasExited(child)) return { ranOutOfInput: true };
    await settled(this.running);
    tree.kill();
    return { ranOutOfInput: true, wasWaiting: true };
  }

  private type(count: number): void {
    this.printedBefore = this.running.output.length;
    if (count > 0) this.running.child.stdin?.write(Buffer.concat(this.lines.splice(0, count)));
  }

  private async stops(hasMoreToType: boolean): Promise<boolean> {
    const { output, tree } = this.running;
    const stops = await this.job.stopsAtPrompt?.(() => output.printed(this.job.decode), hasMoreToType);
    if (stops) tree.kill();
    return stops === true;
  }

  /** A thread that listens for keys waits all the time, so the others must be at rest too. */
  private async nextWait(): Promise<'seen' | 'prompted' | 'quiet'> {
    const { child, tree, output } = this.running;
    const isGuessing = this.answered === undefined && this.lines.length > 0;
    const patience = QUIET_MILLISECONDS[isGuessing ? 'beforeTyping' : 'beforeStopping'];
    // Looks are counted and not the clock, which runs on while lifecheck itself is held up.
    for (let quiet = 0; quiet < patience && !hasExited(child); ) {
      const pause = quiet < 20 ? 2 : 10;
      await setTimeout(pause);
      const wait = tree.awaitsInput();
      quiet = tree.isBusy() || child.stdin?.writableLength ? 0 : quiet + pause;
      if (quiet > 0 && wait && wait !== this.answered) {
        this.answered = wait;
        return 'seen';
      }
      if (isGuessing && quiet >= QUIET_MILLISECONDS.afterPrompt && output.length > this.printedBefore)
        return 'prompted';
    }
    return 'quiet';
  }
}

/** What was printed last may still be on its way through a terminal. */
async function settled({ child, tree }: RunningJob): Promise<void> {
  for (let quiet = 0; quiet < 10 && !hasExited(child); quiet = tree.isBusy() ? 0 : quiet + 1) await setTimeout(3);
}
