import { StudentHref } from '../../report/class/links.tsx';
import { ClassSections } from '../../report/class/page.tsx';
import { htmlPage, markup, PageData } from '../../report/html/shell.tsx';
import type { Overview } from '../data.ts';
import type { ClassState } from '../state/class-state.ts';
import { queueOf } from './queue.ts';

export function reviewPage(overview: Overview): Promise<string> {
  return htmlPage({
    title: `Review: ${overview.title}`,
    styles: ['class.css', 'review.css'],
    scripts: ['review.js'],
    callsHome: true,
    body: [
      <noscript>The review needs JavaScript. Without it, open index.html in the report folder.</noscript>,
      <div id="review" />,
      <PageData id="overview" value={overview} />,
    ],
  });
}

/** The class's page, without what has been dealt with. Its links lead to the review of each student. */
export function classMarkup(state: ClassState): string {
  const { result, similarity } = state;
  const keyOf = (folder: string | undefined, cause: string): string => `${folder}/${cause}`;
  const done = new Set(queueOf(state).flatMap(({ folder, cause, isDone }) => (isDone ? keyOf(folder, cause) : [])));
  const rows = result.rows.map((row) => ({
    ...row,
    review: row.review.filter(({ cause }) => !done.has(keyOf(row.folder, cause))),
  }));
  const concerns = result.concerns.filter(({ folder, message }) => !done.has(keyOf(folder, message)));
  return markup(
    <StudentHref.Provider value={(folder) => `#${new URLSearchParams({ folder })}`}>
      <ClassSections result={{ ...result, rows, concerns, similarity }} />
    </StudentHref.Provider>,
  );
}
