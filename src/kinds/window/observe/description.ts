import type { Part } from '../../../assignment/assignment.ts';
import { checkSettingOf } from '../../../assignment/settings/cases.ts';
import type { PartSettings } from '../../../assignment/settings/schema.ts';
import {
  COMMANDS,
  type Command,
  listOf,
  needsNoCases,
  type SpeedSettings,
  type Way,
  type WindowSettings,
} from '../../../assignment/settings/window.ts';
import type { Size } from '../../../life/grid.ts';
import { filledIn } from '../../../support/words.ts';
import { patternsFor, USUAL, type Words } from './labels.ts';

/** What a handout says of its window: a built-in one with the changes of the settings, or the settings alone. */
export interface Description extends Words, Pick<WindowSettings, 'answer' | 'delay' | 'title'> {
  /** How a board gets in. The cases take the first way. */
  readonly ways: readonly Way[];
  readonly arguments: readonly string[];
  readonly hasFreeColours: boolean;
  readonly speed: SpeedSettings | undefined;
  /** The speeds at which to try to follow the generations, from 0 to 1. Undefined leaves the control alone. */
  readonly speeds: readonly (number | undefined)[];
  /** Just over the longest time that a generation is expected to take. */
  readonly slowestSeconds: number;
  /** A picture that lasts for less than this is flicker. */
  readonly flickerMillis: number;
  /** Whether the handout leaves it open what moves the board on, so that Space and Enter are tried too. */
  readonly triesKeys?: boolean;
}

type BuiltIn = Partial<Description> & { readonly settings: WindowSettings };

const { start, pause, step, life, scramble, saveImage, save, load, exit, apply } = USUAL;

const BUILT_IN: Readonly<Record<NonNullable<WindowSettings['handout']>, BuiltIn>> = {
  classic: { settings: { board: 'arguments', colours: 'free' }, patterns: { start, pause, step }, triesKeys: true },
  conrad: {
    settings: { board: 'clicks', colours: 'picture', controls: { speed: { fastest: 'highest', values: [0, 50] } } },
    patterns: { start, pause, random: scramble },
    // The handout gives the numbers no meaning, so slower ones are tried until the turns can be followed.
    speeds: [0.94, 0.8, 0.5, 0.2, 0],
    slowestSeconds: 1.2,
    // A button that is a cell paints itself, and the handout's next redraw, 20 ms later, paints over it.
    flickerMillis: 25,
  },
  torus: {
    settings: { board: 'random', colours: 'picture', delay: 0.5, controls: { speed: { fastest: 'either' } } },
    patterns: { start, pause, random: life, saveImage, save, load },
  },
};

export function descriptionOf({ window = {}, checks }: Pick<PartSettings, 'window' | 'checks'>): Description {
  const { settings: given, ...builtIn }: BuiltIn = window.handout ? BUILT_IN[window.handout] : { settings: {} };
  const settings = { ...given, ...window };
  const controls = { ...given.controls, ...window.controls };
  const ways = listOf(settings.board);
  const asked = controls.faster ? { fastest: 'highest' as const } : controls.speed;
  const speed = checkSettingOf(checks, 'window/speed') === 'off' ? undefined : asked;
  const isSwitch = (command: Command): boolean => command === 'start' || command === 'pause';
  const named = COMMANDS.filter((command) => controls[command]).map((command) => {
    const others = COMMANDS.filter((other) => other !== command && !(isSwitch(other) && isSwitch(command)));
    const taken = others.flatMap((other) => listOf(controls[other]));
    return [command, patternsFor(listOf(controls[command]), taken, isSwitch(command))] as const;
  });
  const captions = speed?.labels === undefined ? USUAL.speed : captionPatterns(listOf(speed.labels));
  return {
    ...builtIn,
    patterns: { exit, ...(speed && { apply, speed: captions }), ...builtIn.patterns, ...Object.fromEntries(named) },
    ways,
    arguments: settings.arguments ?? (ways.includes('arguments') ? ['{file}'] : []),
    hasFreeColours: settings.colours === 'free',
    speed,
    speeds:
      speed && speed.fastest !== 'either' ? (!controls.faster && builtIn.speeds) || [undefined, 0.4, 0.1] : [undefined],
    slowestSeconds: builtIn.slowestSeconds ?? 2.4,
    flickerMillis: builtIn.flickerMillis ?? 8,
    answer: settings.answer,
    delay: settings.delay,
    title: settings.title,
  };
}

/** Whether no fixture has a say in the grade: there is none, or only a window is accepted and it cannot be given one. */
export function judgesOwnBoards({ settings, cases }: Part): boolean {
  const takesNone =
    settings.accepts?.every((kind) => kind === 'window') && descriptionOf(settings).ways[0] === 'random';
  return needsNoCases(settings.window) && (cases.length === 0 || !!takesNone);
}

/** What the program is started with, for a board of this size. */
export function argumentsFor(settings: PartSettings, size: Size | undefined): string[] {
  const values = {
    file: settings.input.file,
    ...(size && { rows: size.rows, columns: size.columns, size: size.rows }),
  };
  return descriptionOf(settings).arguments.map((argument) => filledIn(argument, values));
}

/** A caption often goes on with a unit or the present value: "Delay (ms): 300". */
function captionPatterns(labels: readonly string[]): RegExp[] {
  const anywhere = labels.map((label) => `*${label}*`);
  return patternsFor(anywhere, []).slice(0, labels.length);
}
