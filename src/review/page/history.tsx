import type { ComponentChildren } from 'preact';
import type { PastAction } from '../data.ts';
import { useSession } from './session.ts';

export function History(): ComponentChildren {
  const { history } = useSession().overview;
  return (
    <div class="narrow">
      <h1>History</h1>
      <p class="soft">The latest actions on this page. Each can be undone, unless the same thing has changed since.</p>
      <ul class="card rows">
        {history.length === 0 && <li class="soft">Nothing has been done yet.</li>}
        {history.map((action) => (
          <Action key={action.id} {...action} />
        ))}
      </ul>
    </div>
  );
}

function Action({ id, label, at, isUndone, isLost }: PastAction): ComponentChildren {
  const { act, isBusy } = useSession();
  const button = (name: string, route: string): ComponentChildren => (
    <button type="button" aria-label={`${name}: ${label}`} disabled={isBusy} onClick={() => act(route, { id })}>
      {name}
    </button>
  );
  return (
    <li>
      <span class="grow">
        {isUndone ? <s>{label}</s> : label} {isLost && <span class="tag">no longer in the file</span>}
        <br />
        <time class="soft">{new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}</time>
      </span>
      {isLost && [button('Put back', 'restore'), button('Leave out', 'forget')]}
      {!isLost && (isUndone ? button('Redo', 'redo') : button('Undo', 'undo'))}
    </li>
  );
}
