import type { ComponentChildren } from 'preact';
import { population } from '../../life/grid.ts';
import { grouped } from '../../support/words.ts';
import { type PlayerSession, stepByHand } from '../session.ts';
import { useShortcuts } from '../shortcuts.ts';
import { back, forwards } from '../timeline.ts';

export function TimeTools({ session }: { session: PlayerSession }): ComponentChildren {
  const { running, setRunning, timeline } = session;
  const { generation, grid } = timeline.now;
  const stepBack = (): void => stepByHand(session, back);
  const stepForwards = (): void => stepByHand(session, forwards);
  useShortcuts({ b: stepBack, f: stepForwards, p: () => setRunning(!running) });
  return (
    <section aria-label="Time">
      <p class="tally">
        <b>Generation {grouped(generation)}</b>{' '}
        <span class="soft">
          {grouped(population(grid))} alive, {running ? 'running' : 'paused'}
        </span>
      </p>
      <div class="row even">
        <button type="button" aria-keyshortcuts="B" disabled={generation === 0} onClick={stepBack}>
          Back
        </button>
        <button type="button" aria-keyshortcuts="F" onClick={stepForwards}>
          Forward
        </button>
      </div>
    </section>
  );
}
