import type { ComponentChildren } from 'preact';
import type { PlayerSession } from '../session.ts';
import { useShortcuts } from '../shortcuts.ts';

export function UndoTools({ session }: { session: PlayerSession }): ComponentChildren {
  const { history, undo, redo } = session;
  useShortcuts({ 'ctrl+z': undo, 'ctrl+shift+z': redo, 'ctrl+y': redo });
  return (
    <div class="row even">
      <button type="button" aria-keyshortcuts="Control+Z" disabled={history.past.length === 0} onClick={undo}>
        Undo
      </button>
      <button type="button" aria-keyshortcuts="Control+Y" disabled={history.future.length === 0} onClick={redo}>
        Redo
      </button>
      <span class="unsaved" aria-live="polite">
        {history.present.unsaved && 'Unsaved'}
      </span>
    </div>
  );
}
