import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { bodyOf } from '../../host/loopback.ts';
import { MAX_SIDE } from '../../life/grid.ts';
import type { SaveRequest } from '../../player/data.ts';
import { LifecheckError } from '../../support/errors.ts';

/** Runs never take more than a byte to a cell. The rest is for the names. */
const MAX_BODY_BYTES = MAX_SIDE * MAX_SIDE + 4096;

const side = z.int().min(1).max(MAX_SIDE);
const saveRequest = z.object({
  playable: z.string(),
  board: z.object({
    name: z.string(),
    rows: side,
    columns: side,
    cellType: z.int().nonnegative(),
    runs: z.string().refine((runs) => !/[^\dab]|\d{9}/.test(runs)),
  }),
  overwrite: z.boolean(),
});

export async function readSaveRequest(request: IncomingMessage): Promise<SaveRequest> {
  const body = await bodyOf(request, MAX_BODY_BYTES);
  if (body === undefined) throw new LifecheckError('The request is larger than any board.');
  try {
    return saveRequest.parse(JSON.parse(body));
  } catch {
    throw new LifecheckError('The request does not hold a board.');
  }
}
