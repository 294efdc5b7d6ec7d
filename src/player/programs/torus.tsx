import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { randomGrid } from '../../life/grid.ts';
import { BoardView } from '../board/board-view.tsx';
import { useClock } from '../clock.ts';
import { saveBoard, saveImage } from '../files.ts';
import { type Notifier, useNotifier } from '../notifier.ts';
import type { PlayerSession } from '../session.ts';
import { forwards } from '../timeline.ts';
import { Menu } from '../widgets/menu.tsx';
import { Window } from '../widgets/window.tsx';
import type { PlayerProgram, ProgramProps } from './program.ts';

const CANVAS_SIDE = 600;
const HANDOUT_FRAME_RATE = 2;
const HIGHEST_FRAME_RATE = 60;

export const torus: PlayerProgram = { running: false, blank: { rows: 300, columns: 300 }, Window: TorusWindow };

function TorusWindow({ session, exit }: ProgramProps): ComponentChildren {
  const notifier = useNotifier();
  const { running } = session;
  const [frameRate, setFrameRate] = useState(HANDOUT_FRAME_RATE);
  useClock(running ? 1000 / frameRate : undefined, () => session.change(forwards));

  const file = {
    Life: () => notifier.attempt(() => sow(session, notifier)),
    'Save image': () => notifier.attempt(() => saveImage(session, notifier)),
    Exit: exit,
  };
  const configuration = {
    'Load configuration': notifier.chooseFile,
    'Save configuration': () => notifier.attempt(() => saveBoard(session, notifier)),
  };
  return (
    <Window title={session.playable.title}>
      <div class="menu-bar">
        <Menu label="File" items={file} />
        <Menu label="Bonus I" items={configuration} />
      </div>
      <BoardView session={session} side={CANVAS_SIDE} editable={!running} />
      <div class="controls">
        <button type="button" class="primary" onClick={() => session.setRunning(!running)}>
          {running ? 'Pause' : 'Start'}
        </button>
        <label class="field">
          Bonus II: frame rate
          <input
            type="range"
            min={1}
            max={HIGHEST_FRAME_RATE}
            value={frameRate}
            onInput={({ currentTarget }) => setFrameRate(currentTarget.valueAsNumber)}
          />
          <span class="rate">{frameRate} a second</span>
        </label>
      </div>
    </Window>
  );
}

async function sow(session: PlayerSession, notifier: Notifier): Promise<undefined> {
  const objection = (text: string): string | undefined =>
    probabilityOf(text) === undefined ? 'That is not a number from 0 to 1. Enter one such as 0.3.' : undefined;
  const field = { label: 'Probability that a cell is alive, from 0.0 to 1.0', initial: '0.3', objection };
  const probability = probabilityOf((await notifier.ask({ title: 'Life', field })) ?? '');
  if (probability === undefined) return;
  session.setRunning(false);
  session.replace(randomGrid(session.timeline.now.grid, probability, Math.random));
}

function probabilityOf(text: string): number | undefined {
  const value = /^(\d+[.,]?\d*|[.,]\d+)(e-?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  return value <= 1 ? value : undefined;
}
