import type { ComponentChildren } from 'preact';
import { LifecheckError } from '../../support/errors.ts';
import { clipped, grouped } from '../../support/words.ts';
import { useNotifier } from '../notifier.ts';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [lowest: number, highest: number];
  /** May refuse the number too, by throwing. */
  onChange(value: number): void;
}

/** A field that acts on Enter or when it is left. A value that is refused gives way to the last good one. */
export function WholeNumberField({ label, value, range: [lowest, highest], onChange }: Props): ComponentChildren {
  const notifier = useNotifier();
  const commit = (input: HTMLInputElement): undefined => {
    const text = input.value.trim();
    input.value = String(value);
    if (!/^\d+$/.test(text) || Number(text) < lowest || Number(text) > highest) {
      const expected = `a whole number from ${lowest} to ${grouped(highest)}`;
      throw new LifecheckError(`${label} must be ${expected}, not "${clipped(text, 20)}". It stays at ${value}.`);
    }
    onChange(Number(text));
    input.value = String(Number(text));
  };
  return (
    <label class="field">
      {label}
      <input
        type="text"
        inputMode="numeric"
        // Left to the browser between commits, or each generation would wipe what is being typed.
        ref={(input) => {
          if (input && !input.matches(':focus')) input.value = String(value);
        }}
        onChange={({ currentTarget }) => notifier.attempt(() => commit(currentTarget))}
      />
    </label>
  );
}
