import type { ComponentChildren } from 'preact';
import { colourName } from '../../life/painting.ts';
import { listed } from '../../support/words.ts';
import { shownColourName } from '../colours.ts';
import type { PlayerSession } from '../session.ts';
import type { Exhibit } from './exhibit.ts';
import { MistakeView } from './view.tsx';

interface Props {
  readonly exhibit: Exhibit;
  readonly session: PlayerSession;
  close(): void;
}

/** Stands where the program's window stood, while a mistake is on show. */
export function MistakeStage({ exhibit, session, close }: Props): ComponentChildren {
  const swaps = exhibit.medium === 'picture' ? session.swaps : undefined;
  // The title and the remarks speak of the assignment's own colours.
  const standIns = Array.from(swaps ?? [])
    .filter(([own, shown]) => own !== shown)
    .map(([own]) => `${colourName(own)} as ${shownColourName(own, swaps)}`);
  return (
    <section class="card mistake-stage" aria-label="Mistake">
      <div class="row spread">
        <h1>{exhibit.title}</h1>
        <button type="button" onClick={close}>
          Close
        </button>
      </div>
      {exhibit.remarks.map((remark) => (
        <p key={remark}>{remark}</p>
      ))}
      {standIns.length > 0 && <p class="soft">The colour-blind palette shows {listed(standIns, 'and')}.</p>}
      <MistakeView key={exhibit} exhibit={exhibit} swaps={swaps} />
    </section>
  );
}
