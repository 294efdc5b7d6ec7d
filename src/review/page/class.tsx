import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { enableTable } from '../../report/class/sort-and-search.ts';
import { useAnswer, useSession } from './session.ts';

/** The class's page, as the server draws it. Its text was escaped there. */
export function ClassView(): ComponentChildren {
  const { stateId, title } = useSession().overview;
  const { answer, error } = useAnswer<{ html: string }>('class', {}, stateId);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    document.title = `Review: ${title}`;
    if (root.current) enableTable(root.current);
  }, [answer?.html]);
  if (!answer) return <p class="soft">{error ?? 'Loading…'}</p>;
  return <div class="narrow" ref={root} dangerouslySetInnerHTML={{ __html: answer.html }} />;
}
