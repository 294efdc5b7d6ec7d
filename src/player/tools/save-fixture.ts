import { type Size, sizeName } from '../../life/grid.ts';
import { LifecheckError } from '../../support/errors.ts';
import {
  FIXTURES_PATH,
  type NamedBoard,
  type Playable,
  type SaveAnswer,
  type SaveRequest,
  TOKEN_HEADER,
} from '../data.ts';
import { fixtureNameObjection } from '../fixture-name.ts';
import type { Notifier } from '../notifier.ts';
import { packed } from '../packed.ts';
import type { PlayerSession } from '../session.ts';
import { lastDrawn } from '../timeline.ts';

/** The page's way to the course folder, which it has only while `play` serves it. */
export interface CourseLink {
  readonly token: string;
  readonly noCourse: string | undefined;
  onSaved(fixture: NamedBoard): void;
}

/** Saves the board that you see now, or the one that was drawn, as generation 0 of a new case. The server says when the name is taken. */
export async function saveFixture(
  session: PlayerSession,
  notifier: Notifier,
  course: CourseLink,
): Promise<string | undefined> {
  session.setRunning(false);
  if (course.noCourse) throw new LifecheckError(course.noCourse);
  const { timeline, playable } = session;
  const [{ now }, drawn] = [timeline, lastDrawn(timeline)];
  let chosen = now;
  const choices = [
    { label: `Generation ${now.generation}, the board that you see now`, choose: () => (chosen = now) },
    { label: `Generation ${drawn.generation}, as it was before stepping`, choose: () => (chosen = drawn) },
  ];
  const hasStepped = drawn.generation !== now.generation;
  const name = await notifier.ask({
    title: 'Save as fixture',
    text: `${hasStepped ? 'The board that you choose' : 'The board that you see now'} becomes generation 0 of a new test case (a fixture) of ${playable.name}. Its expected output is saved too.`,
    field: { label: 'Name of the case', initial: '', objection: fixtureNameObjection },
    ...(hasStepped && { choices }),
    accept: 'Save',
  });
  if (name === undefined) return undefined;
  const start = { grid: chosen.grid, cellType: timeline.cellType };
  if (!(await agreesToShape(start.grid, playable, notifier))) return 'Nothing was saved.';

  const request = { playable: playable.name, board: { ...packed(start), name: name.replace(/\.txt$/i, '') } };
  let answer = await post({ ...request, overwrite: false }, course.token);
  if (answer.outcome === 'exists') {
    const agreed = await notifier.ask({
      title: 'Overwrite this test case?',
      text: answer.message,
      accept: 'Overwrite',
    });
    if (agreed === undefined) return 'Nothing was saved.';
    answer = await post({ ...request, overwrite: true }, course.token);
  }
  if (answer.outcome !== 'saved') throw new LifecheckError(answer.message);
  course.onSaved({ ...request.board, name: answer.name });
  if (chosen.generation === drawn.generation) session.markSaved();
  session.load(start, answer.name);
  return answer.message;
}

/** Where every board is square, a right solution may well read one size for both sides. */
async function agreesToShape(size: Size, { name, fixtures }: Playable, notifier: Notifier): Promise<boolean> {
  const isSquare = ({ rows, columns }: Size): boolean => rows === columns;
  if (isSquare(size) || fixtures.length === 0 || !fixtures.every(isSquare)) return true;
  const text = `This board is ${sizeName(size)}, but every board of ${name} is square. If the handout promises square boards, right solutions will fail this case, and generated cases that take its shape.`;
  return (await notifier.ask({ title: 'Save a board that is not square?', text, accept: 'Save anyway' })) !== undefined;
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
