import * as z from 'zod';
import type { SourceLine } from '../result/schema.ts';
import type { Failure } from '../result/verdict.ts';
import { atLine } from '../result/verdict.ts';
import type { Limits } from '../sandbox/sandbox.ts';
import type { SourceFile } from '../submission/sources.ts';
import { clipped, counted, grouped, printable } from '../support/words.ts';

/** What the Python and Node drivers report of a call or a top-level statement that failed. */
export const faultSchema = z.object({
  kind: z.enum(['threw', 'exited', 'timeout', 'memory', 'syntax', 'missing']),
  message: z.string(),
  /** The student's own, innermost first. */
  frames: z.array(z.object({ file: z.string(), line: z.int() })),
  absentPackage: z.string().nullish(),
});

export type Fault = z.infer<typeof faultSchema>;

export function failureFor(fault: Fault, sources: readonly SourceFile[], limits: Limits): Failure {
  const [place, error] = [placeOf(fault), errorOf(fault)];
  const detail = fault.frames.map((frame) => quoted(frame, sources)).join('\n') || undefined;
  const cause = fault.kind === 'threw' || fault.kind === 'syntax' ? /^[\w.]*/.exec(error)?.[0] : fault.kind;
  return { ...worded(fault, atLine(place), error, limits), cause, ...(error && { error }), place, detail };
}

function worded(fault: Fault, place: string, cause: string, limits: Limits): Failure {
  switch (fault.kind) {
    case 'syntax':
      return {
        reason: 'build-failed',
        message: `The code cannot be loaded${place}: ${cause}${cause.endsWith('?') ? '' : '.'}`,
      };
    case 'missing':
      return { reason: 'missing', message: `${cause} does not take the arguments that the assignment gives it.` };
    case 'exited':
      return { reason: 'crashed', message: `The code ended the program${place} (${cause}).` };
    case 'memory':
      return {
        reason: 'memory-limit',
        message: `The code needed more than ${grouped(limits.memoryMegabytes)} MB of memory${place}.`,
      };
    case 'timeout':
      return {
        reason: 'timeout',
        message: `The code was still running${place} after ${counted(limits.cpuSeconds, 'second')} of processor time. Look for a loop that never ends.`,
      };
    case 'threw':
      return { reason: 'crashed', message: `The code stopped${place} with ${cause}.` };
  }
}

/** A name that is undefined is often one that a failed import or definition should have made. */
export function isUndefinedName({ message }: Fault): boolean {
  return /^(NameError|ReferenceError)/.test(message);
}

/** Names the top-level statement, which is the outermost frame. */
export function skippedText(fault: Fault): string {
  const statement = atLine(placeOf({ frames: fault.frames.slice(-1) }));
  const how =
    fault.kind === 'timeout'
      ? 'did not end'
      : `${fault.kind === 'exited' ? 'tried to end the program' : 'failed'} (${errorOf(fault)})`;
  return `The top-level statement${statement} ${how}, so lifecheck skipped it.`;
}

function placeOf({ frames: [frame] }: Pick<Fault, 'frames'>): SourceLine | undefined {
  return frame && { file: printable(clipped(frame.file, 200)), line: Math.max(frame.line, 0) };
}

function errorOf({ message }: Fault): string {
  return printable(clipped(message.trim().split('\n')[0] ?? '', 200)).replace(/[.:]$/, '');
}

function quoted({ file, line }: Fault['frames'][number], sources: readonly SourceFile[]): string {
  const text = sources.find(({ path }) => path === file)?.text.split('\n')[line - 1] ?? '';
  return printable(`${clipped(file, 200)}:${line}: ${clipped(text.trim(), 160)}`);
}
