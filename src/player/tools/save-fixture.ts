import { LifecheckError } from '../../support/errors.ts';
import { FIXTURES_PATH, type NamedBoard, type SaveAnswer, type SaveRequest, TOKEN_HEADER } from '../data.ts';
import { fixtureNameObjection } from '../fixture-name.ts';
import type { Notifier } from '../notifier.ts';
import { packed } from '../packed.ts';
import { type PlayerSession, shownStart } from '../session.ts';

/** The page's way to the course folder, which it has only while `play` serves it. */
export interface CourseLink {
  readonly token: string;
  onSaved(fixture: NamedBoard): void;
}

/** Saves the board on show as generation 0 of a new case. The server says when the name is taken. */
export async function saveFixture(
  session: PlayerSession,
  notifier: Notifier,
  course: CourseLink,
): Promise<string | undefined> {
  session.setRunning(false);
  const start = shownStart(session);
  const name = await notifier.ask({
    title: 'Save as fixture',
    text: `The board on show becomes a case of ${session.playable.name}, with its goldens.`,
    field: { label: 'Name of the case', initial: '', objection: fixtureNameObjection },
    accept: 'Save',
  });
  if (name === undefined) return undefined;

  const request = { playable: session.playable.name, board: { ...packed(start), name: name.replace(/\.txt$/i, '') } };
  let answer = await post({ ...request, overwrite: false }, course.token);
  if (answer.outcome === 'exists') {
    const agreed = await notifier.ask({ title: 'Overwrite this fixture?', text: answer.message, accept: 'Overwrite' });
    if (agreed === undefined) return 'Nothing was saved.';
    answer = await post({ ...request, overwrite: true }, course.token);
  }
  if (answer.outcome !== 'saved') throw new LifecheckError(answer.message);
  course.onSaved({ ...request.board, name: answer.name });
  session.load(start, answer.name);
  return answer.message;
}

async function post(request: SaveRequest, token: string): Promise<SaveAnswer> {
  try {
    const headers = { 'content-type': 'application/json', [TOKEN_HEADER]: token };
    const response = await fetch(FIXTURES_PATH, { method: 'POST', headers, body: JSON.stringify(request) });
    return await response.json();
  } catch {
    throw new LifecheckError('`lifecheck play` does not answer.', 'Download the board to keep it, and start it again.');
  }
}
