import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { REPORT } from '../../classroom/store/layout.ts';
import { hashOf, MEGABYTE } from '../../host/files.ts';
import { bodyOf, isForLoopback, isFromOwnPage, listenOnLoopback } from '../../host/loopback.ts';
import { describeError, LifecheckError } from '../../support/errors.ts';
import type { OpenReport } from '../state/open-report.ts';
import { overviewOf } from '../views/overview.ts';
import { reviewPage } from '../views/pages.tsx';
import { reportFile } from './files.ts';
import { html, json, NOT_FOUND, plain, type Reply, refusal } from './reply.ts';
import { ACTIONS, QUESTIONS } from './routes.ts';

const MAX_BODY_MEGABYTES = 20;

const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/**
 * Serves the review until the process ends, and gives its address. The secret is the first part of every path. A cookie
 * would not do, since a browser also sends that to any other user's server on this machine.
 */
export async function serveReview(open: OpenReport, port: number): Promise<string> {
  const secret = randomBytes(24).toString('hex');
  const server = createServer(async (request, response) => {
    const { status, type, body } = await reply(request, secret, open).catch((error) =>
      refusal(error instanceof LifecheckError ? 409 : 500, describeError(error)),
    );
    response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  return `${await listenOnLoopback(server, port)}${secret}/`;
}

async function reply(request: IncomingMessage, secret: string, open: OpenReport): Promise<Reply> {
  const [, given = '', path, query] = /^\/([^/?]*)\/([^?]*)(?:\?(.*))?$/.exec(request.url ?? '') ?? [];
  const isOwner = timingSafeEqual(Buffer.from(hashOf([given])), Buffer.from(hashOf([secret])));
  if (!isOwner || !isForLoopback(request) || path === undefined) {
    return plain(403, 'Open the whole address that lifecheck review printed.\n');
  }
  if (request.method === 'POST') return act(request, path, open);
  if (request.method !== 'GET' && request.method !== 'HEAD') return NOT_FOUND;
  if (path === '' || path === REPORT.page) return html(await reviewPage(overviewOf(open)));
  const question = QUESTIONS.get(path);
  if (!question) return reportFile(open.state, path);
  return json(await question(open, Object.fromEntries(new URLSearchParams(query))));
}

async function act(request: IncomingMessage, path: string, open: OpenReport): Promise<Reply> {
  const action = ACTIONS.get(path);
  if (!action) return NOT_FOUND;
  if (!isFromOwnPage(request)) return refusal(403, 'Only the page that lifecheck review served can change the report.');
  const body = await bodyOf(request, MAX_BODY_MEGABYTES * MEGABYTE);
  return body === undefined ? refusal(413, 'The request is too large.') : json(await action(open, body));
}
