import * as z from 'zod';
import { ERROR_REASONS, FAILURE_REASONS } from '../../result/kinds.ts';
import type { Failure } from '../../result/verdict.ts';
import { atLine } from '../../result/verdict.ts';
import type { Limits } from '../../sandbox/sandbox.ts';
import { clipped, grouped } from '../../support/words.ts';
import type { Build } from './compile.ts';
import { wantsDisplay } from './display.ts';
import { crashIn, framesText, placeOf, traceIn } from './trace.ts';

/** Why a driver's call did not run to its end. The text is a stack trace, or a refusal's sentence. */
export const stopSchema = z.object({
  kind: z.enum(['refused', 'thrown', 'exit', 'cpu', 'output', 'memory']),
  reason: z.enum([...FAILURE_REASONS, ...ERROR_REASONS]).default('needs-person'),
  text: z.string(),
});

export function failureFor({ kind, reason, text }: z.infer<typeof stopSchema>, build: Build, limits: Limits): Failure {
  if (kind === 'refused') return { reason, message: clipped(text, 500) };
  if (kind === 'thrown') return thrown(text, build);
  const trace = traceIn(text, build);
  const place = placeOf(trace);
  const detail = trace && place ? framesText(trace).join('\n') : undefined;
  if (kind === 'exit')
    return {
      reason: 'crashed',
      message: `The program called System.exit${atLine(place)}.`,
      cause: 'System.exit',
      place,
      detail,
    };
  if (kind === 'memory') {
    return { reason: 'memory-limit', message: `The program needed more than ${limits.memoryMegabytes} MB of memory.` };
  }
  if (kind === 'output') {
    const message = `The program printed more than the limit of ${grouped(limits.outputBytes)} bytes${atLine(place)}.`;
    return { reason: 'output-limit', message, place, detail };
  }
  const message = `The program was still running${atLine(place)} after ${limits.cpuSeconds} s of processor time.`;
  return { reason: 'timeout', message, place, detail };
}

function thrown(text: string, build: Build): Failure {
  const trace = traceIn(text, build);
  const crash = crashIn(text, build);
  if (wantsDisplay.test(text)) {
    const message = `The code needs a window on a screen${atLine(placeOf(trace))}, so it could not be called on its own.`;
    return { reason: 'needs-person', message, detail: crash?.detail };
  }
  // A deep recursion inside a library pushes the student's frames off the end of the trace.
  if (crash && (trace?.frames.length || trace?.type === 'java.lang.StackOverflowError')) return crash;
  return {
    reason: 'grader-fault',
    message: "lifecheck's own Java code failed. Your program did not cause this.",
    detail: clipped(text, 2000),
  };
}
