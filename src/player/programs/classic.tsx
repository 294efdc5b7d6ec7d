import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellName } from '../../life/rule.ts';
import { generationText } from '../../life/text.ts';
import { BoardView } from '../board/board-view.tsx';
import { useClock } from '../clock.ts';
import { type PlayerSession, stepByHand } from '../session.ts';
import { forwards, lastDrawn, reset } from '../timeline.ts';
import { Window } from '../widgets/window.tsx';
import type { PlayerProgram, ProgramProps } from './program.ts';

const CANVAS_SIDE = 440;
const DELAY_MILLISECONDS = 400;
/** A browser takes seconds to lay out much more text than this. */
const MOST_PRINTED_CELLS = 300 * 300;

export const classic: PlayerProgram = { running: false, Window: ClassicWindow };

function ClassicWindow({ session }: ProgramProps): ComponentChildren {
  const { running, setRunning, change } = session;
  useClock(running ? DELAY_MILLISECONDS : undefined, () => change(forwards));
  return (
    <Window title={session.playable.title}>
      <div class="picture-and-text">
        <BoardView session={session} side={CANVAS_SIDE} editable />
        <Printout session={session} />
      </div>
      <div class="controls">
        <div class="row">
          <button type="button" class="primary" onClick={() => stepByHand(session, forwards)}>
            Step
          </button>
          <button type="button" onClick={() => setRunning(!running)}>
            {running ? 'Pause' : 'Run'}
          </button>
          <button type="button" onClick={() => restart(session)}>
            Reset
          </button>
        </div>
        <CellChoice session={session} />
      </div>
    </Window>
  );
}

/** Cells that were drawn after generation 0 are dropped, so that is a step to undo. */
function restart(session: PlayerSession): void {
  session.setRunning(false);
  if (session.timeline.edits.length > 0) session.edit(reset);
  else session.change(reset);
}

function Printout({ session: { timeline, playable } }: { session: PlayerSession }): ComponentChildren {
  const { grid, generation } = timeline.now;
  const text = useMemo(
    () =>
      grid.cells.length > MOST_PRINTED_CELLS
        ? 'This board is too large to print here.\n`lifecheck run` prints it.'
        : generationText(grid, generation, playable.text),
    [grid, generation, playable],
  );
  // The type shrinks to fit the board, as far as it stays legible.
  const fontSize = `clamp(9px, ${250 / Math.max(grid.rows, grid.columns)}px, 24px)`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="printout" aria-label="Printed board" tabIndex={0}>
      <pre style={{ fontSize }}>{text}</pre>
    </section>
  );
}

/** Another kind of cell starts again from what was last drawn. */
function CellChoice({ session }: { session: PlayerSession }): ComponentChildren {
  const { world, timeline, history } = session;
  const boardName = history.present.unsaved ? undefined : history.present.name;
  return (
    <div class="row" role="radiogroup" aria-label="Cell type">
      {Array.from(world.cells, ([cellType, Kind]) => (
        <label key={cellType} class="field">
          <input
            type="radio"
            name="cell-type"
            checked={cellType === timeline.cellType}
            onChange={() => session.load({ grid: lastDrawn(timeline).grid, cellType }, boardName)}
          />
          {cellName(Kind)}
        </label>
      ))}
    </div>
  );
}
