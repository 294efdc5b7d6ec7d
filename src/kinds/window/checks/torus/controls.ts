import type { Part } from '../../../../assignment/assignment.ts';
import { type Ruling, unsure, wrong } from '../../../../result/verdict.ts';
import { listed } from '../../../../support/words.ts';
import { descriptionOf } from '../../observe/description.ts';
import type { Widget } from '../../observe/driver/protocol.ts';
import {
  commandsIn,
  controlFor,
  isFor,
  offersToStop,
  plainLabel,
  toggleIn,
  unnamedIn,
  type Words,
} from '../../observe/labels.ts';
import type { Canvas, Controls } from '../../observe/torus/canvas.ts';
import type { ExitOutcome } from '../../observe/torus/exit.ts';
import type { Labels, WatchedRun } from '../../observe/torus/run.ts';
import { quoted, unless } from '../ruling.ts';

const ITEMS = [
  ['random', 'Life'],
  ['saveImage', 'Save image'],
  ['exit', 'Exit'],
] as const;

/** Any year and any number will do, but not the handout's own placeholders. */
const HANDOUT_TITLE = /^CAP ?3027 +(\p{L}+ +)?\d{4} *[-–—] *HW ?\d+\p{L}? *[-–—] *(?!your name)\p{L}/iu;

export function judgeTitle({ title }: Controls, { settings }: Part): Ruling {
  const own = settings.window?.title;
  if ((own === undefined ? HANDOUT_TITLE : new RegExp(own, 'u')).test(title.trim()))
    return { message: 'The title has the right form.' };
  const form =
    own === undefined
      ? 'have the form "CAP 3027 2010 - HWxx - your name", with xx and the name filled in'
      : `match ${own}`;
  return wrong(`The title is ${quoted(title)}. It should ${form}.`);
}

/** The three items must be in one menu. Their exact words have a check of their own, so an unknown one may be any of them. */
export function judgeMenu({ controls }: Controls, { settings }: Part): Ruling {
  const words = descriptionOf(settings);
  const menu = fileMenu(controls, words);
  if (!menu) return wrong('The window has no menu.');
  const absent = ITEMS.filter(([purpose]) => !controlFor(purpose, menu.children, words)).map(([, name]) => name);
  if (absent.length === 0) return { message: 'The File menu has items for Life, Save image and Exit.' };
  const items = commandsIn(menu.children)
    .slice(0, 12)
    .map(({ text }) => quoted(text));
  const isInDoubt = unnamedIn(menu.children, words).length >= absent.length;
  return (isInDoubt ? unsure : wrong)(
    `The ${quoted(menu.text)} menu has no item for ${listed(absent, 'or')}. It has ${listed(items) || 'none'}.`,
  );
}

/** Judges only the labels that are there: a control that is absent or does not change costs its own check. */
export function judgeWording({ controls, buttons }: Labels, { settings }: Part): Ruling {
  const words = descriptionOf(settings);
  const own: Partial<Record<string, unknown>> = settings.window?.controls ?? {};
  const [atFirst, running, paused] = buttons.map((button) => button?.text);
  const changing = atFirst === running ? [] : [atFirst, running, paused === running ? undefined : paused];
  const isMeantToStop = (text = ''): boolean =>
    offersToStop(text, words) || (text === running && !isFor('start', text, words));
  const labels: (readonly [string | undefined, string])[] = [
    [fileMenu(controls, words)?.text, 'File'],
    // A control that the settings name was found by one of their labels.
    ...ITEMS.filter(([purpose]) => !own[purpose]).map(
      ([purpose, name]) => [controlFor(purpose, controls, words)?.text, name] as const,
    ),
    ...(own.start || own.pause ? [] : [toggleIn(controls, words)?.text, ...changing]).map(
      (text) => [text, isMeantToStop(text) ? 'Pause' : 'Start'] as const,
    ),
  ];
  if (labels.every(([text]) => text === undefined)) return unsure('No menu or button could be found.');
  const faults = labels.flatMap(([text, name]) =>
    text === undefined || text.trim().replace(/(\.{1,3}|…)$/, '') === name
      ? []
      : [`${quoted(text)} should read "${name}".`],
  );
  return unless([...new Set(faults)], 'The menu and the button use the words of the handout.');
}

export function judgeStartsPaused({ ranByItself, controls }: Canvas, { settings }: Part): Ruling {
  const words = descriptionOf(settings);
  if (ranByItself) return wrong('The generations ran before anything was pressed.');
  const button = toggleIn(controls, words);
  if (!button) return unsure('No button that starts and pauses the program could be found.');
  return unless(
    [offersToStop(button.text, words) && `The program begins paused, but its button reads ${quoted(button.text)}.`],
    'The program begins paused, with a button that starts it.',
  );
}

export function judgeButton(
  { buttons, moved: [started, ranOn, resumed], lattice: { box }, woreOut }: WatchedRun,
  { settings }: Part,
): Ruling {
  const words = descriptionOf(settings);
  if (woreOut)
    return wrong(
      'The button works at some presses and not at others. Look for a listener that is added more than once.',
    );
  if (!started) return wrong('Nothing moved after the button was pressed.');
  const [atFirst, running, paused] = buttons;
  if (!atFirst || !running || !paused) return wrong('The window has no one button that both starts and pauses it.');
  const [whenRunning, whenPaused] = [quoted(running.text), quoted(paused.text)];
  return unless(
    [
      ranOn && 'The generations went on after the button was pressed a second time.',
      !resumed && 'The generations did not go on after the button was pressed a third time.',
      running.text === paused.text && `The button reads ${whenRunning} both when running and when paused.`,
      !offersToStop(running.text, words) &&
        offersToStop(paused.text, words) &&
        `The button reads ${whenRunning} when running and ${whenPaused} when paused.`,
      atFirst.bounds && atFirst.bounds.y < box.y + box.height * 0.9 && 'The button is not at the bottom of the frame.',
    ],
    'The button at the bottom starts and pauses the program, and its text changes.',
  );
}

export function judgeExit(ending: ExitOutcome): Ruling {
  if (ending === 'ended') return { message: 'Exit ends the program.' };
  return wrong(
    ending === 'stayed open'
      ? 'The window stayed open after Exit.'
      : 'Exit closed the window, but the program kept running.',
  );
}

function fileMenu(controls: readonly Widget[], words: Words): Widget | undefined {
  const menus = controls.filter(({ role }) => role === 'menu');
  return (
    menus.find(({ text }) => plainLabel(text).includes('file')) ??
    menus.find(({ children }) => controlFor('random', children, words)) ??
    menus[0]
  );
}
