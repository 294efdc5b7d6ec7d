import { setTimeout } from 'node:timers/promises';
import type { Job, Outcome } from '../sandbox.ts';
import { hasExited } from './launch.ts';
import type { RunningJob } from './running.ts';

/** Each line costs a moment, so the rest of a long board goes at once. */
const MOST_TYPED_LINES = 1000;

/** Where a wait for input cannot be seen, a program that has slept for so long is taken to be waiting. */
const QUIET_MILLISECONDS = { beforeTyping: 400, beforeStopping: 1000 };

type Fed = Pick<Outcome, 'wasWaiting' | 'ranOutOfInput'>;

/** Hands a job its standard input. */
export async function feed(running: RunningJob, { stdin = '', typed, stopsAtPrompt }: Job): Promise<Fed> {
  const { child, output, tree } = running;
  const lines = stdin.split(/(?<=\n)/).filter(Boolean);
  const patience = QUIET_MILLISECONDS[stopsAtPrompt ? 'beforeStopping' : 'beforeTyping'];
  const typeRest = (): unknown => lines.length > 0 && child.stdin?.write(lines.splice(0).join(''));
  if (!typed) typeRest();
  for (let sent = 1; lines.length > 0 || stopsAtPrompt; sent++) {
    const isSeenWaiting = await waitForReader(running, patience);
    if (stopsAtPrompt) await settled(running);
    if (hasExited(child)) break;
    if (stopsAtPrompt?.(output.printed(), lines.length > 0)) {
      tree.kill();
      return { wasWaiting: true };
    }
    if (lines.length === 0) {
      child.stdin?.end();
      return { ranOutOfInput: true };
    }
    child.stdin?.write(lines.shift() ?? '');
    // At the pace of guessed waits, only the first few lines can be typed.
    if (sent >= (isSeenWaiting ? MOST_TYPED_LINES : 3)) typeRest();
  }
  child.stdin?.end(lines.join(''));
  return {};
}

async function waitForReader({ child, tree }: RunningJob, patience: number): Promise<boolean> {
  for (let busyAt = performance.now(); performance.now() - busyAt < patience && !hasExited(child); ) {
    await setTimeout(2);
    if (tree.awaitsInput()) return true;
    if (tree.isBusy()) busyAt = performance.now();
  }
  return false;
}

/** What was printed or typed last may still be on its way through a terminal. */
async function settled({ child, tree }: RunningJob): Promise<void> {
  for (let quiet = 0; quiet < 10 && !hasExited(child); quiet = tree.isBusy() ? 0 : quiet + 1) await setTimeout(3);
}
