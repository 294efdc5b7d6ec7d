import type { ComponentChildren } from 'preact';
import { hexColour } from '../../life/painting.ts';
import { legendOf, shownColourName } from '../colours.ts';
import type { PlayerSession } from '../session.ts';

export function ColourTools({
  session: { playable, swaps, setColourBlind },
}: {
  session: PlayerSession;
}): ComponentChildren {
  return (
    <section aria-label="Colours">
      <ul class="legend">
        {legendOf(playable.palette).map(({ name, colour }) => (
          <li key={name}>
            <span style={{ background: hexColour(swaps?.get(colour) ?? colour) }} />
            {swaps ? `${name}: ${shownColourName(colour, swaps)}` : name}
          </li>
        ))}
      </ul>
      <label class="field">
        <input
          type="checkbox"
          checked={swaps !== undefined}
          onChange={({ currentTarget }) => setColourBlind(currentTarget.checked)}
        />
        Colour-blind palette
      </label>
    </section>
  );
}
