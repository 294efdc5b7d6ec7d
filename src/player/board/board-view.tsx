import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Size, sizeName } from '../../life/grid.ts';
import { Point } from '../../life/point.ts';
import { pictureOf, recoloured } from '../colours.ts';
import type { PlayerSession, View } from '../session.ts';
import { drawnOn, isAlive, toggled } from '../timeline.ts';
import { cellSizeWithin, cellUnder, overCell, PaintingCanvas } from './canvas.tsx';
import { GridLines, SMALLEST_LINED_CELL } from './grid-lines.tsx';
import { cellsAlong } from './stroke.ts';

interface Props {
  readonly session: PlayerSession;
  /** The room for the board's longer side, in pixels. */
  readonly side: number;
  readonly editable: boolean;
}

const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const LONG_STRIDE = 10;

/** The board, to point at, draw on and zoom into, by mouse or by keyboard. */
export function BoardView({ session, side, editable }: Props): ComponentChildren {
  const { playable, timeline, view, swaps, changeView } = session;
  const { grid } = timeline.now;
  const painting = useMemo(() => recoloured(pictureOf(timeline.now, playable), swaps), [timeline.now, playable, swaps]);
  const cellSize = cellSizeWithin(side, grid);
  const shownCell = Math.min(cellSize, side / Math.max(grid.rows, grid.columns));
  const viewport = useZoomAnchor(view, grid);
  const cursorMark = useRef<HTMLDivElement>(null);

  const toggle = (cell: Point): void => {
    changeView({ cursor: cell });
    if (editable) session.edit((current) => toggled(current, cell));
  };
  // A drag gives every cell the state that a click would give its first. It begins only on leaving that cell.
  const stroke = useRef<{ last: Point; alive: boolean; begun: boolean }>(undefined);
  const drag = (cell: Point): void => {
    const { last, alive, begun } = stroke.current ?? {};
    if (!editable || !last || alive === undefined || (cell.row === last.row && cell.column === last.column)) return;
    stroke.current = { last: cell, alive, begun: true };
    (begun ? session.change : session.edit)((current) => drawnOn(current, cellsAlong(last, cell), alive));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const cursor = view.cursor ?? new Point(grid.rows >> 1, grid.columns >> 1);
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (arrow) changeView({ cursor: moved(cursor, arrow, event.shiftKey ? LONG_STRIDE : 1, grid) });
    else toggle(cursor);
    requestAnimationFrame(() => cursorMark.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  };

  return (
    <div
      ref={viewport}
      class={view.zoom > 1 ? 'viewport zoomed' : 'viewport'}
      style={{ width: `${grid.columns * shownCell}px`, aspectRatio: `${grid.columns} / ${grid.rows}` }}
    >
      <div class="sheet" style={{ width: `${100 * view.zoom}%` }}>
        <PaintingCanvas
          painting={painting}
          cellSize={cellSize}
          class={editable ? 'editable' : undefined}
          tabIndex={0}
          role="application"
          aria-label={`The ${sizeName(grid)} board. Arrow keys move the cursor, and Enter toggles its cell.`}
          onPointerDown={(event) => {
            const last = cellUnder(event, grid);
            stroke.current = event.button === 0 ? { last, alive: !isAlive(timeline, last), begun: false } : undefined;
            event.currentTarget.setPointerCapture(event.pointerId);
          }}
          onPointerMove={(event) => {
            const cell = cellUnder(event, grid);
            changeView({ cursor: cell });
            if (event.currentTarget.hasPointerCapture(event.pointerId)) drag(cell);
          }}
          onClick={(event) => stroke.current?.begun || toggle(cellUnder(event, grid))}
          onKeyDown={onKeyDown}
        />
        {shownCell * view.zoom >= SMALLEST_LINED_CELL && <GridLines rows={grid.rows} columns={grid.columns} />}
        {view.cursor && <div ref={cursorMark} class="cursor" style={overCell(view.cursor, grid)} />}
      </div>
    </div>
  );
}

function moved(from: Point, [down, right]: readonly [number, number], stride: number, size: Size): Point {
  const within = (place: number, count: number): number => Math.min(count - 1, Math.max(0, place));
  return new Point(within(from.row + down * stride, size.rows), within(from.column + right * stride, size.columns));
}

/** A change of zoom centres the view on the cursor, or else on the middle of the board. */
function useZoomAnchor({ zoom, cursor }: View, { rows, columns }: Size): RefObject<HTMLDivElement | null> {
  const viewport = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!viewport.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = viewport.current;
    const [down, across] = cursor ? [(cursor.row + 0.5) / rows, (cursor.column + 0.5) / columns] : [0.5, 0.5];
    viewport.current.scrollTo(across * scrollWidth - clientWidth / 2, down * scrollHeight - clientHeight / 2);
  }, [zoom]);
  return viewport;
}
