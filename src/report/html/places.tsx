import type { ComponentChildren } from 'preact';
import type { Diagnosis } from '../../result/schema.ts';
import { editLines, numberedLines, placeHeading } from '../account/places.ts';

export function FaultyLines({ diagnosis }: { diagnosis: Diagnosis }): ComponentChildren {
  return diagnosis.places?.map((place) => (
    <div class="faulty-line">
      <h3>{placeHeading(place, diagnosis)}</h3>
      {place.context && (
        <pre>
          {numberedLines(place).map(({ number, text, isFaulty }) =>
            isFaulty ? <mark>{`> ${number}  ${text}\n`}</mark> : `  ${number}  ${text}\n`,
          )}
        </pre>
      )}
      {place.edit && <p class="soft">lifecheck tried this change:</p>}
      {place.edit && <pre>{editLines(place).join('\n')}</pre>}
    </div>
  ));
}
