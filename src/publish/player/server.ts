import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage } from 'node:http';
import { resolve } from 'node:path';
import type { Course } from '../../assignment/assignment.ts';
import { isForLoopback, isFromOwnPage, LOOPBACK, listenOnLoopback } from '../../host/loopback.ts';
import { ownCommand, packagePath } from '../../host/package.ts';
import { FIXTURES_PATH, type Opening, type SaveAnswer, TOKEN_HEADER } from '../../player/data.ts';
import { describeError, LifecheckError } from '../../support/errors.ts';
import { pageOf } from './page.tsx';
import { loadPlayables } from './playables.ts';
import { saveFixture } from './save-fixture.ts';
import { readSaveRequest } from './save-request.ts';

const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY' };

interface Site {
  readonly course: Course;
  readonly opening: Opening;
  /** Why nothing may be saved, if nothing may. */
  readonly noCourse: string | undefined;
  /** Only the page knows it, and no other site can read the page. */
  readonly token: string;
  /** Saves take turns, so that two cannot both find a name free. */
  lastSave: Promise<unknown>;
}

interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

/** Serves the player until the process ends, and gives its address. Port 0 takes any that is free.
 * `named` says that the user chose the course. */
export async function servePlayer(course: Course, opening: Opening, port: number, named: boolean): Promise<string> {
  const noCourse = !named && resolve(course.folder) === resolve(packagePath()) ? askForCourse() : undefined;
  const site: Site = { course, opening, noCourse, token: randomUUID(), lastSave: Promise.resolve() };
  // A broken course is refused now, in the terminal.
  await page(site);
  const server = createServer(async (request, response) => {
    const { status, type, body } = await reply(request, site).catch((error) => plain(500, describeError(error)));
    response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  return listenOnLoopback(server, port);
}

/** A fixture among lifecheck's own would change the grade of everyone who uses this copy. */
function askForCourse(): string {
  const command = ownCommand();
  return [
    'A test case (a fixture) must be saved in a course, and these assignments are the ones that come with lifecheck.',
    `Download the board. Then start the player in your course: ${command} play board.txt --course FOLDER`,
    `If you have no course yet, make one first: ${command} init FOLDER`,
  ].join('\n');
}

/** There are two routes, and neither turns a path into a file's name. */
async function reply(request: IncomingMessage, site: Site): Promise<Reply> {
  const { method, url = '', headers } = request;
  const [path] = url.split('?');
  if (!isForLoopback(request)) return plain(403, `The player answers only as ${LOOPBACK} or localhost.`);
  if (path === '/' && (method === 'GET' || method === 'HEAD')) return page(site);
  if (path !== FIXTURES_PATH || method !== 'POST') return plain(404, 'There is no such page.');
  if (!isFromOwnPage(request) || headers[TOKEN_HEADER] !== site.token) {
    const message =
      'Only the page that this `lifecheck play` served can save. Download the board, and reload the page.';
    return json(403, { outcome: 'refused', message });
  }
  return save(request, site);
}

/** Made afresh each time, so that reloading shows what has changed in the course. */
async function page({ course, opening, token, noCourse }: Site): Promise<Reply> {
  const playables = await loadPlayables(course, 'staff');
  return { status: 200, type: 'text/html', body: await pageOf({ playables, opening, token, noCourse }) };
}

async function save(request: IncomingMessage, site: Site): Promise<Reply> {
  try {
    if (site.noCourse) throw new LifecheckError(site.noCourse);
    const wanted = await readSaveRequest(request);
    const saving = site.lastSave.then(() => saveFixture(site.course, wanted));
    site.lastSave = saving.catch(() => undefined);
    return json(200, await saving);
  } catch (error) {
    return json(error instanceof LifecheckError ? 400 : 500, { outcome: 'refused', message: describeError(error) });
  }
}

function plain(status: number, text: string): Reply {
  return { status, type: 'text/plain', body: `${text}\n` };
}

function json(status: number, answer: SaveAnswer): Reply {
  return { status, type: 'application/json', body: JSON.stringify(answer) };
}
