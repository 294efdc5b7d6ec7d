import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Grid, valueAt } from '../../../life/grid.ts';
import type { LegendEntry } from '../../../result/schema.ts';
import { counted } from '../../../support/words.ts';
import { numbersAround } from '../../account/exhibit.ts';
import type { Sides } from '../../account/wording.ts';
import { forColourBlind } from '../colours.ts';
import { Key } from '../key.tsx';
import { changeFor, Stepper, Zoom } from './controls.tsx';
import type { Reel, ViewerData } from './data.ts';
import { boardsOf, openingOf, type Position, withinBounds } from './position.ts';
import { LAYOUTS, type Layout, Stage } from './stage.tsx';

export function Viewer({ viewerData: { reels, sides, leftOut } }: { viewerData: ViewerData }): ComponentChildren {
  const [chosen, setChosen] = useState(0);
  const [layout, setLayout] = useState<Layout>('Side by side');
  const [recoloured, setRecoloured] = useState(false);
  const reel = reels[chosen];
  if (!reel) return undefined;
  const { legend } = reel.comparison;
  const other = forColourBlind(legend);
  return (
    <>
      <div class="controls">
        <select aria-label="Check" onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
          {reels.map(({ name }) => (
            <option>{name}</option>
          ))}
        </select>
        {LAYOUTS.map((name) => (
          <button type="button" aria-pressed={name === layout} onClick={() => setLayout(name)}>
            {name}
          </button>
        ))}
        {other && (
          <label>
            <input type="checkbox" checked={recoloured} onChange={() => setRecoloured(!recoloured)} /> Colour-blind
            palette
          </label>
        )}
      </div>
      <ReelView key={chosen} reel={reel} sides={sides} layout={layout} legend={(recoloured && other) || legend} />
      <p class="soft">
        Click a cell to choose it. Keys: ← and → step, Shift with an arrow moves the chosen cell, + and - zoom.
        {leftOut > 0 &&
          ` The boards of ${counted(leftOut, 'more check')} are too large for this page; result.json has them.`}
      </p>
    </>
  );
}

interface ReelProps {
  readonly reel: Reel;
  readonly sides: Sides;
  readonly layout: Layout;
  readonly legend: readonly LegendEntry[];
}

function ReelView({ reel, sides, layout, legend }: ReelProps): ComponentChildren {
  const { comparison } = reel;
  const [position, setPosition] = useState(() => openingOf(reel));
  const { frame, row, column, span } = position;
  const boards = useMemo(() => boardsOf(comparison, frame), [comparison, frame]);
  const move = (change: Partial<Position>): void => setPosition(withinBounds({ ...position, ...change }, comparison));
  const root = useKeys((event) => {
    const change = changeFor(event, position);
    if (!change) return;
    event.preventDefault();
    move(change);
  });
  const around = (centre: number, length: number): number[] =>
    numbersAround(centre, Math.min(span, length), length, comparison.wraps);
  const view = { row, column, rows: around(row, comparison.rows), columns: around(column, comparison.columns) };
  const state = (grid: Grid | undefined): string => (grid && legend[valueAt(grid, row, column)]?.name) ?? 'not shown';
  const controls = { comparison, boards, position, move };
  return (
    <div ref={root}>
      <Stepper {...controls} />
      <Stage layout={layout} boards={boards} legend={legend} sides={sides} view={view} onChoose={move} />
      <output class="cell">
        <b>
          Row {row}, column {column}:
        </b>{' '}
        {sides.expected} {state(boards.expected)}, {sides.actual} {state(boards.actual)}
      </output>
      <Zoom {...controls} />
      <Key legend={legend} />
    </div>
  );
}

/** Keys work with nothing focused too, but not in a field that has its own use for them, or in another card. */
function useKeys(onKey: (event: KeyboardEvent) => void): { current: HTMLDivElement | null } {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { target, altKey, ctrlKey, metaKey } = event;
      if (altKey || ctrlKey || metaKey || !(target instanceof Element) || target.matches('[type=range], select'))
        return;
      if (target === document.body || target.closest('.viewer')?.contains(root.current)) onKey(event);
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  });
  return root;
}
