import type { ComponentChildren } from 'preact';
import { counted } from '../../support/words.ts';
import { Hint, Keys } from './keys.tsx';
import { hrefOf, type Route } from './route.ts';
import { useSession } from './session.ts';

const VIEWS = [
  ['Class', {}],
  ['Groups', { view: 'groups' }],
  ['History', { view: 'history' }],
] as const satisfies readonly (readonly [string, Route])[];

export function Bar({ route }: { route: Route }): ComponentChildren {
  const { overview, status, isBusy, act } = useSession();
  const { title, history, unwritten } = overview;
  const last = history.find(({ isUndone }) => !isUndone);
  return (
    <header class="bar">
      <b class="wide-only">{title}</b>
      <nav aria-label="Views">
        {VIEWS.map(([name, to]: readonly [string, Route]) => (
          <a href={hrefOf(to)} aria-current={!route.folder && route.view === to.view ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <p class="soft saving">
        <span role="status">{status}</span>
        {unwritten > 0 && ` Writing ${counted(unwritten, 'page')}…`}
      </p>
      <button
        type="button"
        aria-keyshortcuts="u"
        title={last?.label}
        disabled={!last || isBusy}
        onClick={() => act('undo', { id: last?.id }, 'Undoing…')}
      >
        Undo
        <Hint name="u" />
      </button>
      <Keys />
    </header>
  );
}

/** These stay in sight wherever the page is scrolled to. */
export function Notices(): ComponentChildren {
  const { overview, error, dismiss } = useSession();
  const lost = overview.history.filter(({ isLost }) => isLost).length;
  return (
    <div class="notices" role="alert">
      {error && (
        <p>
          <span>{error}</span>
          <button type="button" onClick={dismiss}>
            Close
          </button>
        </p>
      )}
      {overview.problem && !error && <p>Nothing can be saved until this is over or mended. {overview.problem}</p>}
      {lost > 0 && (
        <p>
          <span>
            The files no longer hold {counted(lost, 'change')} that you made here. A spreadsheet may have saved an older
            copy.
          </span>
          <a href={hrefOf({ view: 'history' })}>See which</a>
        </p>
      )}
    </div>
  );
}
