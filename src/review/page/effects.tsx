import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../support/words.ts';
import type { Effect } from '../data.ts';
import { hrefOf } from './route.ts';
import { useSession } from './session.ts';

interface EffectsProps {
  readonly effects: readonly Effect[];
  onApply(chosen: readonly Effect[]): void;
}

/** Whose scores a change would move. Anyone can be left out. */
export function Effects({ effects, onApply }: EffectsProps): ComponentChildren {
  const { isBusy } = useSession();
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), []);
  const chosen = effects.filter(({ folder, changes }) => changes.length > 0 && !leftOut.includes(folder));
  const moving = chosen.filter(({ before, after }) => before !== after).length;
  const toggle = (folder: string): void =>
    setLeftOut(leftOut.includes(folder) ? leftOut.filter((other) => other !== folder) : [...leftOut, folder]);
  return (
    <div class="effects" ref={box}>
      <div class="toolbar">
        <h4 aria-live="polite">{counted(moving, 'score')} will move</h4>
        <button type="button" class="primary" disabled={isBusy || chosen.length === 0} onClick={() => onApply(chosen)}>
          Apply to {chosen.length}
        </button>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col" class="number">
              Now
            </th>
            <th scope="col" class="number">
              Then
            </th>
          </tr>
        </thead>
        <tbody>
          {effects.map((effect) => {
            const { folder, name, before, after, note, changes } = effect;
            const isChosen = chosen.includes(effect);
            return (
              <tr>
                <th scope="row">
                  <input
                    type="checkbox"
                    aria-label={`Change ${name}`}
                    checked={isChosen}
                    disabled={changes.length === 0}
                    onChange={() => toggle(folder)}
                  />{' '}
                  <a href={hrefOf({ folder })}>
                    <bdi>{name}</bdi>
                  </a>{' '}
                  <span class="soft">{note}</span>
                </th>
                <td class="number">{before ?? 'no score'}</td>
                <td class="number">{isChosen && before !== after ? <b>{after ?? 'no score'}</b> : 'the same'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
