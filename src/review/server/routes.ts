import * as z from 'zod';
import { LifecheckError } from '../../support/errors.ts';
import { actionIdSchema, proposalSchema, regradeSchema, saveSchema } from '../changes.ts';
import { GradedFiles } from '../source/files.ts';
import { sourceOf } from '../source/highlight.ts';
import { forget, regrade, restore, save, turn } from '../state/actions.ts';
import { type ClassState, studentIn } from '../state/class-state.ts';
import type { OpenReport } from '../state/open-report.ts';
import { overviewOf, versionOf } from '../views/overview.ts';
import { classMarkup } from '../views/pages.tsx';
import { previewOf } from '../views/preview.ts';
import { studentData } from '../views/student.ts';

type Question = (open: OpenReport, query: Partial<Record<string, string>>) => unknown;
type Action = (open: OpenReport, body: string) => unknown;

export const QUESTIONS: ReadonlyMap<string, Question> = new Map<string, Question>([
  ['api/overview', (open, { since }) => (since === versionOf(open) ? undefined : overviewOf(open))],
  ['api/class', ({ state }) => ({ html: classMarkup(state) })],
  ['api/student', ({ state }, { folder = '' }) => studentData(state, folder)],
  [
    'api/source',
    ({ state }, { folder = '', file = '' }) =>
      sourceOf(new GradedFiles(state.report, studentIn(state, folder).folder), file),
  ],
]);

export const ACTIONS: ReadonlyMap<string, Action> = new Map<string, Action>([
  ['api/preview', ({ state }, body) => previewOf(state, parsed(body, proposalSchema))],
  ['api/save', changing(saveSchema, save)],
  ['api/regrade', changing(regradeSchema, regrade)],
  ['api/undo', changing(actionIdSchema, (state, { id }) => turn(state, id, true))],
  ['api/redo', changing(actionIdSchema, (state, { id }) => turn(state, id, false))],
  ['api/restore', changing(actionIdSchema, (state, { id }) => restore(state, id))],
  ['api/forget', changing(actionIdSchema, (state, { id }) => forget(state, id))],
]);

function changing<Request>(
  schema: z.ZodType<Request>,
  work: (state: ClassState, request: Request) => Promise<string>,
): Action {
  return async (open, body) => {
    const request = parsed(body, schema);
    return { status: await open.change((state) => work(state, request)), overview: overviewOf(open) };
  };
}

function parsed<Request>(body: string, schema: z.ZodType<Request>): Request {
  try {
    return schema.parse(JSON.parse(body));
  } catch (error) {
    const isTooLong = error instanceof z.ZodError && error.issues.some(({ code }) => code === 'too_big');
    throw new LifecheckError(isTooLong ? 'The text is too long.' : 'The request cannot be read.');
  }
}
