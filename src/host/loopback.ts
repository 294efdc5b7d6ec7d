import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { errorCode, LifecheckError } from '../support/errors.ts';

export const LOOPBACK = '127.0.0.1';

/** Port 0 takes any that is free. Gives the address, which ends in a slash. */
export async function listenOnLoopback(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const cause = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' }[errorCode(error) ?? ''];
    throw cause
      ? new LifecheckError(`Port ${port} ${cause}.`, 'Choose another with --port, or leave that out.')
      : error;
  }
  const address = server.address();
  return `http://${LOOPBACK}:${typeof address === 'object' && address ? address.port : port}/`;
}

/** Any other name is a site that has pointed its own address at this machine. A forwarded port may have any number. */
export function isForLoopback({ headers }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
}

export function isFromOwnPage({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

/** Undefined for one that is too large. */
export async function bodyOf(request: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of request) {
    length += piece.length;
    if (length > maxBytes) return undefined;
    pieces.push(piece);
  }
  return Buffer.concat(pieces).toString();
}
