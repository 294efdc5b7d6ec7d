import { COMMANDS, type Command } from '../../../assignment/settings/window.ts';
import type { Widget } from './driver/protocol.ts';

export type Purpose = Command | 'speed' | 'saveImage' | 'exit' | 'apply' | 'accept' | 'decline';

/** How the controls of a window are told apart. A purpose without patterns is not named, and nothing is used for it. */
export interface Words {
  /** Earlier patterns are better matches. */
  readonly patterns: Readonly<Partial<Record<Purpose, readonly RegExp[]>>>;
}

/** Beside "start" or "run", each of these words makes it another control. */
const OTHERWISE = /\b(over|again|anew|new|fresh|reset|restart|clear|random|step|once|one|next)\b/;
const switching = (...patterns: RegExp[]): RegExp[] =>
  patterns.map(({ source }) => new RegExp(`^(?!.*${OTHERWISE.source}).*${source}`));

/** The labels that people give the controls of the built-in handouts, and of dialogs. */
export const USUAL = {
  start: switching(/\b(start|resume|continue|unpause)/, /\b(run|play|go|begin)/, /[▶►⏯]/),
  pause: switching(/\bpause/, /\b(stop|halt)/, /⏸/),
  step: [/\b(step|next|advance|evolve|generation|tick)/],
  life: [/^life$/, /random|populat|probab/, /\blife\b/, /^(new|generate|create|init|seed)/],
  scramble: [/scrambl/, /random|shuffle|mix|seed/],
  saveImage: [/(save|export|write).*(image|picture|png|img)|screenshot|snapshot/, /^(save|export)( as)?$/],
  save: [/save|export|write|store/],
  load: [/(load|open|import|read|restore)(?!.*(image|picture|png))/],
  speed: [/speed|delay|pace|rate|tempo|interval|slow|fast|fps|\bms\b|sec/],
  exit: [/^(exit|quit|close)$/, /exit|quit/],
  apply: [/^(set|apply|ok|enter|submit|update|change)( (the )?(speed|delay))?$/, /^speed$/],
  accept: [/^(ok|okay|yes|save|open|load|choose|select|submit|enter|done|accept|confirm|apply|create|go)\b/],
  decline: [/^(cancel|no|close)\b/],
} as const;

const SIGNS = '[^\\p{L}\\p{N}]*';
/** What may follow a label without changing what it means: "Start the game", "Step (space)". */
const TRAILING = `( (the )?(game|simulation|animation|board|grid|world))?${SIGNS}(\\([\\p{L}+ -]+\\))?`;

/** Patterns for the labels that an instructor accepts. A label that is written for another purpose never matches. */
export function patternsFor(labels: readonly string[], others: readonly string[], isSwitch = false): RegExp[] {
  const spelt = (label: string): string =>
    plainLabel(label)
      .replace(/[\\^$.+?()[\]{}|/]/g, '\\$&')
      .replaceAll('*', '.*');
  const notOthers = others.map((other) => `(?!${SIGNS}${spelt(other)}${SIGNS}$)`).join('');
  // One button may be labelled "Start / Stop".
  const [before, after] = isSwitch ? ['([^/]*/)?', '(/[^/]*)?'] : ['', ''];
  const worded = labels.filter((label) => /[\p{L}\p{N}]/u.test(label));
  return [
    ...labels.map((label) => `^${label.includes('*') ? notOthers : ''}${spelt(label)}$`),
    ...worded.map((label) => `^${notOthers}${before}${SIGNS}${spelt(label)}${TRAILING}${after}$`),
  ].map((source) => new RegExp(source, 'u'));
}

export function isFor(purpose: Purpose, label: string, { patterns }: Words): boolean {
  return patterns[purpose]?.some((pattern) => pattern.test(plainLabel(label))) ?? false;
}

/** The best match for a purpose among buttons and menu items. */
export function controlFor(
  purpose: Purpose,
  controls: readonly Widget[],
  words: Words = { patterns: USUAL },
): Widget | undefined {
  const taken = purpose === 'save' ? controlFor('saveImage', controls, words) : undefined;
  const candidates = commandsIn(controls).filter((control) => control !== taken);
  for (const pattern of words.patterns[purpose] ?? []) {
    const found = candidates.find((control) => pattern.test(plainLabel(control.text)));
    if (found) return found;
  }
  return undefined;
}

/** The button that starts and pauses. */
export function toggleIn(controls: readonly Widget[], words: Words): Widget | undefined {
  const buttons = controls.filter(({ role }) => role === 'button');
  return controlFor('start', buttons, words) ?? controlFor('pause', buttons, words);
}

/** The control whose label says that it would start or stop the program. */
export function labelledSwitch(
  controls: readonly Widget[],
  wanted: 'start' | 'stop',
  words: Words,
): Widget | undefined {
  const enabled = commandsIn(controls).filter(({ enabled }) => enabled);
  const purpose = wanted === 'start' ? 'start' : 'pause';
  const buttons = enabled.filter(({ role }) => role === 'button');
  return controlFor(purpose, buttons, words) ?? controlFor(purpose, enabled, words);
}

/** The control that would start or stop the program. Some programs have one for each, and some one label for both. */
export function switchIn(controls: readonly Widget[], wanted: 'start' | 'stop', words: Words): Widget | undefined {
  const other = wanted === 'start' ? 'stop' : 'start';
  return labelledSwitch(controls, wanted, words) ?? toggleIn(controls, words) ?? labelledSwitch(controls, other, words);
}

/** Whether a button with this label belongs to a running program. */
export function offersToStop(label: string, words: Words): boolean {
  return isFor('pause', label, words) && !isFor('start', label, words) && !/^(paused|stopped)/.test(plainLabel(label));
}

/** The buttons and menu items whose purpose is not known. Any of them may be a control that could not be found. */
export function unnamedIn(controls: readonly Widget[], words: Words): Widget[] {
  const purposes = [...COMMANDS, 'saveImage', 'exit', 'apply'] as const;
  return commandsIn(controls).filter(({ text }) => !purposes.some((purpose) => isFor(purpose, text, words)));
}

/** Buttons and menu items, however deep. */
export function commandsIn(controls: readonly Widget[]): Widget[] {
  return controls.flatMap((control) =>
    control.role === 'button' || control.role === 'item' ? [control] : commandsIn(control.children),
  );
}

export function plainLabel(label: string): string {
  return label
    .replace(/<\/?[a-z][^>]*>|(?<=.)[.…:!]+\s*$/gi, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}
