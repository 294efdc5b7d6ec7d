import type { Widget } from './driver/protocol.ts';

/** What a control is for, by the labels that people give it. Earlier patterns are better matches. */
const PURPOSES = {
  life: [/^life$/, /random|populat|probab/, /\blife\b/, /^(new|generate|create|init|seed)/],
  saveImage: [/(save|export|write).*(image|picture|png|img)|screenshot|snapshot/, /^(save|export)( as)?$/],
  saveBoard: [/save|export|write|store/],
  loadBoard: [/(load|open|import|read|restore)(?!.*(image|picture|png))/],
  exit: [/^(exit|quit|close)$/, /exit|quit/],
  toggle: [/\b(start|pause|resume|continue|unpause)/, /\b(run|play|stop|go|begin|halt)/, /[▶►⏸⏯]/],
  step: [/\b(step|next|advance|evolve|generation|tick)/],
  scramble: [/scrambl/, /random|shuffle|mix|seed/],
  apply: [/^(set|apply|ok|enter|submit|update|change)\b/, /speed/],
  accept: [/^(ok|okay|yes|save|open|load|choose|select|submit|enter|done|accept|confirm|apply|create|go)\b/],
  decline: [/^(cancel|no|close)\b/],
} as const;

export type Purpose = keyof typeof PURPOSES;

/** The best match for a purpose among buttons and menu items. */
export function controlFor(purpose: Purpose, controls: readonly Widget[]): Widget | undefined {
  const taken = purpose === 'saveBoard' ? controlFor('saveImage', controls) : undefined;
  const candidates = commandsIn(controls).filter((control) => control !== taken);
  for (const pattern of PURPOSES[purpose]) {
    const found = candidates.find((control) => pattern.test(plainLabel(control.text)));
    if (found) return found;
  }
  return undefined;
}

/** The button that starts and pauses: by its label, or because no other button is left to be it. */
export function toggleIn(controls: readonly Widget[]): Widget | undefined {
  const buttons = controls.filter(({ role }) => role === 'button');
  const labelled = buttons.filter(({ text }) => text.trim() !== '');
  const others = (['life', 'saveImage', 'saveBoard', 'loadBoard', 'exit', 'scramble', 'apply', 'step'] as const).map(
    (purpose) => controlFor(purpose, buttons),
  );
  const left = (labelled.length > 0 ? labelled : buttons).filter((button) => !others.includes(button));
  return controlFor('toggle', buttons) ?? (left.length === 1 ? left[0] : undefined);
}

/** The control that would start or stop the program. Some programs have one for each. */
export function switchIn(controls: readonly Widget[], wanted: 'start' | 'stop'): Widget | undefined {
  const candidates = commandsIn(controls).filter((control) => control.enabled && controlFor('toggle', [control]));
  const fitting = candidates.filter(({ text }) => offersToStop(text) === (wanted === 'stop'));
  const buttons = fitting.filter(({ role }) => role === 'button');
  return controlFor('toggle', buttons) ?? toggleIn(controls) ?? fitting[0];
}

/** Whether a button with this label belongs to a running program. */
export function offersToStop(label: string): boolean {
  return /^(pause|stop|halt|⏸)(?!d|ped)(?!.*(start|resume|play|run))/.test(plainLabel(label));
}

/** Buttons and menu items, however deep. */
export function commandsIn(controls: readonly Widget[]): Widget[] {
  return controls.flatMap((control) =>
    control.role === 'button' || control.role === 'item' ? [control] : commandsIn(control.children),
  );
}

export function plainLabel(label: string): string {
  return label
    .replace(/<[^>]*>|[.…:!]+\s*$/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}
