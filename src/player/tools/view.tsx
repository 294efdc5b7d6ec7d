import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeFate } from '../../life/fate.ts';
import { nextZoom, zoom } from '../board/zoom.ts';
import type { PlayerSession } from '../session.ts';
import { useShortcuts } from '../shortcuts.ts';

export function ViewTools({ session }: { session: PlayerSession }): ComponentChildren {
  const { view, timeline, running } = session;
  const { grid } = timeline.now;
  const [zoomIn, zoomOut] = [(): void => zoom(session, 'in'), (): void => zoom(session, 'out')];
  useShortcuts({ '+': zoomIn, '=': zoomIn, '-': zoomOut });
  const fate = useMemo(
    () => view.cursor && describeFate(grid, view.cursor.row, view.cursor.column, timeline.laws),
    [grid, view.cursor?.row, view.cursor?.column, timeline.laws],
  );
  return (
    <section aria-label="View">
      <div class="row even">
        <button type="button" aria-keyshortcuts="-" disabled={view.zoom === 1} onClick={zoomOut}>
          Zoom out
        </button>
        <button type="button" disabled={nextZoom(view.zoom, 'in', grid) === view.zoom} onClick={zoomIn}>
          Zoom in
        </button>
      </div>
      <p class={fate ? 'fate' : 'fate soft'} aria-live={running ? 'off' : 'polite'}>
        {fate ?? 'Point at a cell to see what becomes of it.'}
      </p>
    </section>
  );
}
