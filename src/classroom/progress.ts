import { SingleBar } from 'cli-progress';
import { atExit } from '../host/cleanup.ts';
import { gradeName } from '../report/class/wording.ts';
import type { ClassRow } from '../result/class.ts';
import { printable } from '../support/words.ts';

export interface Progress {
  finished(row: ClassRow, how: { reused: boolean }): void;
  stop(): void;
}

/** A bar with an estimate on a terminal, and a line for each submission elsewhere. */
export function showProgress(total: number, stream: NodeJS.WriteStream): Progress {
  return stream.isTTY && process.env.TERM !== 'dumb' ? progressBar(total, stream) : progressLines(total, stream);
}

/** For a run that grades a few submissions, and only passes the others by. */
export function showOnly(folders: readonly (string | undefined)[], stream: NodeJS.WriteStream): Progress {
  const lines = progressLines(folders.length, stream);
  return { ...lines, finished: (row, how) => (folders.includes(row.folder) ? lines.finished(row, how) : undefined) };
}

function progressLines(total: number, stream: NodeJS.WriteStream): Progress {
  let done = 0;
  return {
    finished(row, { reused }) {
      const line = `[${++done}/${total}] ${row.folder}: ${gradeName(row)}${reused ? ' (unchanged)' : ''}`;
      stream.write(`${printable(line)}\n`);
    },
    stop: () => undefined,
  };
}

function progressBar(total: number, stream: NodeJS.WriteStream): Progress {
  const bar = new SingleBar({
    stream,
    format: '{bar} {value}/{total}  {left}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
  });
  const started = performance.now();
  let [done, graded] = [0, 0];
  bar.start(total, 0, { left: '' });
  const forget = atExit(() => bar.stop());
  return {
    finished(_, { reused }) {
      done++;
      // Results that are reused take no time, and would make the estimate of a resumed run too hopeful.
      if (!reused) graded++;
      const seconds = ((performance.now() - started) / 1000 / graded) * (total - done);
      bar.update(done, { left: graded > 0 ? `about ${duration(seconds)} left` : '' });
    },
    stop() {
      bar.stop();
      forget();
    },
  };
}

function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
