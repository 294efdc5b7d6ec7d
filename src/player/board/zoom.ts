import type { Size } from '../../life/grid.ts';
import type { PlayerSession } from '../session.ts';

/** Zooming stops once this few cells fill the view. */
const FEWEST_CELLS = 10;

/** The zoom after one step in or out. At either end of its range it stays as it is. */
export function nextZoom(zoom: number, direction: 'in' | 'out', { rows, columns }: Size): number {
  if (direction === 'out') return Math.max(1, zoom / 2);
  return zoom === 1 || Math.max(rows, columns) / (zoom * 2) >= FEWEST_CELLS ? zoom * 2 : zoom;
}

export function zoom({ view, timeline, changeView }: PlayerSession, direction: 'in' | 'out'): void {
  changeView({ zoom: nextZoom(view.zoom, direction, timeline.now.grid) });
}
