import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sameSize } from '../../life/grid.ts';
import type { Point } from '../../life/point.ts';
import { useClock } from '../clock.ts';
import { recoloured } from '../colours.ts';
import { CloseUp, needsCloseUp } from './close-up.ts';
import type { Exhibit } from './exhibit.ts';
import { Panel } from './panel.tsx';
import { SideBySide } from './side-by-side.ts';

interface Props {
  readonly exhibit: Exhibit;
  /** Colours to draw in place of others. */
  readonly swaps?: ReadonlyMap<number, number> | undefined;
}

const DELAY_MILLISECONDS = 600;

/** A wrong program running beside the right one. It opens where the two part. Give it a `key` for each exhibit. */
export function MistakeView({ exhibit, swaps }: Props): ComponentChildren {
  const sideBySide = useMemo(() => new SideBySide(exhibit, swaps), [exhibit, swaps]);
  const parting = useMemo(() => sideBySide.firstDifference(), [sideBySide]);
  const [generation, setGeneration] = useState(parting ?? 0);
  const [playing, setPlaying] = useState(false);
  const [pointed, setPointed] = useState<Point>();
  const [showsWhole, setShowsWhole] = useState(false);
  const running = playing && generation < sideBySide.lastGeneration;
  useClock(running ? DELAY_MILLISECONDS : undefined, () => setGeneration((current) => current + 1));

  const round = useMemo(() => sideBySide.roundAt(generation), [sideBySide, generation]);
  const comparable = round.wrong && sameSize(round.right, round.wrong);
  const { board, focus } = exhibit;
  const offered = useMemo(() => (focus && needsCloseUp(board) ? new CloseUp(board, focus) : undefined), [board, focus]);
  const closeUp = comparable && !showsWhole ? offered : undefined;
  const [right, wrong] = useMemo(
    () =>
      [round.right, round.wrong].map((painting) => painting && recoloured(closeUp?.of(painting) ?? painting, swaps)),
    [round, swaps, closeUp],
  );
  const marked = closeUp?.placesOf(round.wrongCells) ?? round.wrongCells;
  const point = (cell: Point | undefined): void => setPointed(cell && (closeUp?.onBoard(cell) ?? cell));
  const goTo = (target: number): void => {
    setPlaying(false);
    setGeneration(target);
  };
  const agreement = `The two agree${parting === undefined ? ': this board hides the mistake, at least at first' : ''}.`;

  return (
    <div class="side-by-side">
      <div class="side-by-side-panels">
        <Panel name="The right program" painting={right} marked={marked} onPoint={point} />
        <Panel name="With the mistake" painting={wrong} marked={marked} onPoint={point} />
      </div>
      <div class="side-by-side-controls">
        <button type="button" disabled={generation === sideBySide.lastGeneration} onClick={() => setPlaying(!running)}>
          {running ? 'Stop' : 'Run both'}
        </button>
        <button type="button" disabled={generation === 0} onClick={() => goTo(generation - 1)}>
          Earlier
        </button>
        <button type="button" disabled={generation === sideBySide.lastGeneration} onClick={() => goTo(generation + 1)}>
          Later
        </button>
        <input
          type="range"
          aria-label="Generation of both programs"
          max={sideBySide.lastGeneration}
          value={generation}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        {offered && (
          <label>
            <input type="checkbox" checked={showsWhole} onChange={() => setShowsWhole(!showsWhole)} /> Whole board
          </label>
        )}
      </div>
      <p class="side-by-side-account" aria-live={running ? 'off' : 'polite'}>
        <b>Generation {generation}.</b>{' '}
        {pointed && comparable ? sideBySide.describeCell(round, pointed) : (round.difference ?? agreement)}
      </p>
    </div>
  );
}
