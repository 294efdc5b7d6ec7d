import type { Part, RunRequest } from '../assignment/assignment.ts';
import { MEGABYTE } from '../host/files.ts';
import type { Limits } from '../sandbox/sandbox.ts';

/** Output is decoded into one string, and Node cannot hold a much longer one. */
const MOST_OUTPUT_BYTES = 500 * MEGABYTE;

export function caseLimits(part: Part, request: RunRequest): Limits {
  const { cpuSeconds, wallSeconds, memoryMegabytes, processes, fileMegabytes, outputMegabytes } = part.settings.limits;
  const outputBytes = Math.min(
    Math.ceil(outputMegabytes * MEGABYTE) + 4 * referenceBytes(part, request),
    MOST_OUTPUT_BYTES,
  );
  return { cpuSeconds, wallSeconds, memoryMegabytes, processes, fileMegabytes, outputBytes };
}

/** A compiler is not the student's code, so tight limits on a case do not bind it. */
export function buildLimits(part: Part): Limits {
  const { buildSeconds, memoryMegabytes, processes, fileMegabytes } = part.settings.limits;
  return {
    cpuSeconds: buildSeconds,
    wallSeconds: buildSeconds,
    memoryMegabytes: Math.max(memoryMegabytes, 2048),
    processes: Math.max(processes, 256),
    fileMegabytes: Math.max(fileMegabytes, 256),
    outputBytes: 8 * MEGABYTE,
  };
}

/** The length of generations 0 to N in the assignment's style. */
function referenceBytes(part: Part, { start, generations }: RunRequest): number {
  const { alive, dead, separator, header } = part.settings.text;
  const cell = Math.max(Buffer.byteLength(alive), Buffer.byteLength(dead)) + Buffer.byteLength(separator);
  const row = start.grid.columns * cell - Buffer.byteLength(separator) + 1;
  return (generations + 1) * (start.grid.rows * row + Buffer.byteLength(header) + 2);
}
