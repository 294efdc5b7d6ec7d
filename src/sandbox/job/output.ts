import { ANSWER_MARK, type Printed } from '../sandbox.ts';
import type { Launched } from './launch.ts';

const mark = Buffer.from(`\n${ANSWER_MARK}`);
const newline = 0x0a;

/** What a job prints, up to a limit. The rest is dropped as it arrives. */
export class Output {
  limit: number;
  /** Called when more has come on standard output. */
  onPrint: (() => void) | undefined;
  readonly #stdout = new Bytes();
  readonly #stderr = new Bytes();
  /** Standard output before this holds no start of an answer. */
  #searched = 0;

  constructor({ stdout, stderr }: Launched, limit: number, onFlood: () => void) {
    this.limit = limit;
    const collect = (into: Bytes, chunk: Buffer): void => {
      const room = Math.max(0, this.limit - this.length);
      into.append(chunk.subarray(0, room));
      if (chunk.length > room) onFlood();
    };
    stderr?.on('data', (chunk: Buffer) => collect(this.#stderr, chunk));
    stdout?.on('data', (chunk: Buffer) => {
      collect(this.#stdout, chunk);
      this.onPrint?.();
    });
  }

  /** All that has come since it was last taken. */
  take(decode: (bytes: Buffer) => string = String): Printed {
    this.#searched = 0;
    return { stdout: decode(this.#stdout.take()), stderr: this.takeErrors() };
  }

  get length(): number {
    return this.#stdout.length + this.#stderr.length;
  }

  /** The same, but it stays to be taken. */
  printed(decode: (bytes: Buffer) => string = String): Printed {
    return { stdout: decode(this.#stdout.view()), stderr: this.#stderr.view().toString() };
  }

  takeErrors(): string {
    return this.#stderr.take().toString();
  }

  /** The first whole line that is an answer, with what came before it. What follows it stays. */
  takeAnswer(): { answer: string; stdout: string; stderr: string } | undefined {
    const bytes = this.#stdout.view();
    const startsWithMark = bytes.subarray(0, mark.length - 1).equals(mark.subarray(1));
    const found = startsWithMark ? -1 : bytes.indexOf(mark, this.#searched);
    if (found < 0 && !startsWithMark) {
      this.#searched = Math.max(0, bytes.length - mark.length);
      return undefined;
    }
    const end = bytes.indexOf(newline, found + mark.length);
    if (end < 0) return undefined;
    this.#searched = 0;
    const taken = this.#stdout.take();
    this.#stdout.append(taken.subarray(end + 1));
    return {
      answer: taken.toString('utf8', found + mark.length, end).replace(/\r$/, ''),
      stdout: taken.toString('utf8', 0, Math.max(0, found)),
      stderr: this.takeErrors(),
    };
  }
}

/** One growing buffer: a list of chunks would cost far more than the limit for a program that writes byte by byte. */
class Bytes {
  length = 0;
  #store = Buffer.alloc(0);

  append(chunk: Buffer): void {
    const needed = this.length + chunk.length;
    if (needed > this.#store.length) this.#store = Buffer.concat([this.view()], Math.max(needed, 2 * this.length));
    this.length += chunk.copy(this.#store, this.length);
  }

  view(): Buffer {
    return this.#store.subarray(0, this.length);
  }

  take(): Buffer {
    const bytes = this.view();
    this.#store = Buffer.alloc(0);
    this.length = 0;
    return bytes;
  }
}
