import { posix } from 'node:path';
import type { SourceLine } from '../../result/schema.ts';
import type { Failure } from '../../result/verdict.ts';
import { atLine } from '../../result/verdict.ts';
import { clipped } from '../../support/words.ts';
import { compiledName, type JavaSource, simpleNameOf } from './scan.ts';

interface Classes {
  readonly classes: ReadonlyMap<string, unknown>;
  readonly sources: readonly JavaSource[];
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
  const name = simpleNameOf(trace.type);
  const detail = traceText(trace);
  const place = placeOf(trace);
  const error = name + (trace.message && `: ${clipped(trace.message, 200).replace(/\.$/, '')}`);
  const about = { cause: name, error, place, detail };
  if (name !== 'OutOfMemoryError')
    return {
      reason: 'crashed',
      message: `The program threw ${name}${atLine(place)}${error.slice(name.length)}.`,
      ...about,
    };
  return /native thread/.test(trace.message)
    ? { reason: 'process-limit', message: `The program started too many threads${atLine(place)}.`, ...about }
    : { reason: 'memory-limit', message: `The program ran out of memory${atLine(place)}.`, ...about };
}

/** The first stack trace in some output, by its root cause and the deepest place in the student's code. */
export function traceIn(output: string, { classes, sources }: Classes): Trace | undefined {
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
    if (classes.has(owner)) chain.at(-1)?.frames.push(withOwnFileName(call, sources));
  }
  const root = chain.at(-1);
  return root && { ...root, frames: chain.findLast(({ frames }) => frames.length > 0)?.frames ?? [] };
}

function withOwnFileName(call: string, sources: readonly JavaSource[]): string {
  return call.replace(/(?<=\().+(?=:\d+\)$)/, (file) =>
    posix.basename(sources.find((source) => compiledName(source) === file)?.path ?? file),
  );
}

/** Undefined if the student's code is not in the trace. */
export function placeOf(trace: Trace | undefined): SourceLine | undefined {
  const [, file, line] = /\((.+):(\d+)\)$/.exec(trace?.frames[0] ?? '') ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}

export function framesText({ frames }: Trace): string[] {
  const shown = frames.slice(0, FRAMES_SHOWN).map((call) => `    at ${clipped(call, 200)}`);
  return frames.length > FRAMES_SHOWN ? [...shown, '    …'] : shown;
}

function traceText(trace: Trace): string {
  return [trace.type + (trace.message && `: ${clipped(trace.message, 500)}`), ...framesText(trace)].join('\n');
}
