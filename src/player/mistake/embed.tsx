import type { ComponentChildren } from 'preact';
import type { Diagnosis } from '../../result/schema.ts';
import { diagnosedExhibit } from './diagnosed.ts';

/** The place in a report that `mistake.js` fills, styled by `mistake.css`. It stays hidden where no script runs. */
export function MistakeEmbed({ diagnosis }: { diagnosis: Diagnosis }): ComponentChildren {
  const exhibit = diagnosedExhibit(diagnosis);
  return (
    exhibit && (
      <div class="side-by-side-embed" hidden>
        <h3>Run the mistake beside the right program</h3>
        <div data-exhibit={JSON.stringify(exhibit)} />
      </div>
    )
  );
}

export function canShowMistake(diagnosis: Diagnosis): boolean {
  return diagnosedExhibit(diagnosis) !== undefined;
}
