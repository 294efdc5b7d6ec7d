import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { randomGrid } from '../../life/grid.ts';
import { BoardView } from '../board/board-view.tsx';
import { useClock } from '../clock.ts';
import { forwards } from '../timeline.ts';
import { WholeNumberField } from '../widgets/whole-number.tsx';
import { Window } from '../widgets/window.tsx';
import type { PlayerProgram, ProgramProps } from './program.ts';

const CANVAS_SIDE = 500;
const FIRST_SPEED = 30;
const FASTEST = 50;

export const conrad: PlayerProgram = { running: true, blank: { rows: 10, columns: 10 }, Window: ConradWindow };

function ConradWindow({ session }: ProgramProps): ComponentChildren {
  const { running, timeline } = session;
  const [speed, setSpeed] = useState(FIRST_SPEED);
  useClock(running ? delayAt(speed) : undefined, () => session.change(forwards));
  return (
    <Window title={session.playable.title}>
      <BoardView session={session} side={CANVAS_SIDE} editable />
      <div class="controls">
        <WholeNumberField label="Speed" value={speed} range={[0, FASTEST]} onChange={setSpeed} />
        <div class="row">
          <button type="button" onClick={() => session.replace(randomGrid(timeline.now.grid, 0.5, Math.random))}>
            Scramble
          </button>
          <button type="button" aria-pressed={!running} onClick={() => session.setRunning(!running)}>
            Pause
          </button>
        </div>
      </div>
    </Window>
  );
}

/** In milliseconds, as the original program has it. */
function delayAt(speed: number): number {
  return (FASTEST + 1 - speed) * 20;
}
