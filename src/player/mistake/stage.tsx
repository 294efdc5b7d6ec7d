import type { ComponentChildren } from 'preact';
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
      <MistakeView key={exhibit} exhibit={exhibit} swaps={exhibit.medium === 'picture' ? session.swaps : undefined} />
    </section>
  );
}
