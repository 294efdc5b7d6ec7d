import type { Failure } from '../../result/verdict.ts';
import { clipped } from '../../support/words.ts';

interface Classes {
  readonly classes: ReadonlyMap<string, unknown>;
}

export interface Trace {
  /** Such as `java.lang.NullPointerException`. */
  readonly type: string;
  readonly message: string;
  /** The student's own, innermost first, such as `Board.step(Board.java:31)`. */
  readonly frames: readonly string[];
}

const FRAMES_SHOWN = 8;
const heading = /^(?:Exception in thread ".*?" |Caused by: )?((?:[\p{L}\d_$]+\.)*[\p{L}\d_$]+)(?:: (.*))?$/u;
const frame = /^\s+at (?:\S*\/)?(([^\s(/]+)\.[^.\s(]+\(.*\))$/;

/** The crash that some output tells of, with the student's own line. */
export function crashIn(output: string, build: Classes): Failure | undefined {
  const trace = traceIn(output, build);
  if (!trace) return undefined;
  const name = trace.type.slice(trace.type.lastIndexOf('.') + 1);
  const detail = traceText(trace);
  if (name === 'OutOfMemoryError') {
    return /native thread/.test(trace.message)
      ? { reason: 'process-limit', message: `The program started too many threads${placeOf(trace)}.`, detail }
      : { reason: 'memory-limit', message: `The program ran out of memory${placeOf(trace)}.`, detail };
  }
  const cause = trace.message && `: ${clipped(trace.message, 200).replace(/\.$/, '')}`;
  return { reason: 'crashed', message: `The program threw ${name}${placeOf(trace)}${cause}.`, detail };
}

/** The first stack trace in some output, by its deepest cause that passed through the student's code. */
export function traceIn(output: string, { classes }: Classes): Trace | undefined {
  const chain: { type: string; message: string; frames: string[] }[] = [];
  let pending: RegExpExecArray | null = null;
  for (const line of output.split(/\r?\n/)) {
    const [, call, owner = ''] = frame.exec(line) ?? [];
    if (!call) {
      const match = heading.exec(line);
      // The lines of a long message come between a heading and its frames.
      if (match && (!pending || /(Exception|Error|Throwable)$/.test(match[1] ?? ''))) pending = match;
      continue;
    }
    if (pending && chain.length > 0 && !pending[0].startsWith('Caused by')) break;
    if (pending) chain.push({ type: pending[1] ?? '', message: pending[2] ?? '', frames: [] });
    pending = null;
    if (classes.has(owner)) chain.at(-1)?.frames.push(call);
  }
  return chain.findLast(({ frames }) => frames.length > 0) ?? chain.at(-1);
}

/** " at Board.java:31", or nothing if the student's code is not in the trace. */
export function placeOf(trace: Trace | undefined): string {
  const place = /\((.+:\d+)\)$/.exec(trace?.frames[0] ?? '')?.[1];
  return place ? ` at ${place}` : '';
}

export function framesText({ frames }: Trace): string[] {
  const shown = frames.slice(0, FRAMES_SHOWN).map((call) => `    at ${clipped(call, 200)}`);
  return frames.length > FRAMES_SHOWN ? [...shown, '    …'] : shown;
}

function traceText(trace: Trace): string {
  return [trace.type + (trace.message && `: ${clipped(trace.message, 500)}`), ...framesText(trace)].join('\n');
}
