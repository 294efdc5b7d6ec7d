import { BOARD_PLACEHOLDERS } from '../../formats/board/write.ts';
import { greyOf, isNetpbmFormat } from '../../formats/picture/netpbm.ts';
import { listed } from '../../support/words.ts';
import { paletteOf } from './boards.ts';
import type { Printing, Refusal } from './program.ts';
import type { PartSettings } from './schema.ts';

type Conflict = [found: boolean, path: string, message: string];

/** Among the settings for what goes into a program and what comes out of it. */
export function talkConflicts(settings: PartSettings): Conflict[] {
  const { input, text, picture, program, refuses = {}, prints = {} } = settings;
  const { format } = input;
  const isPicture = isNetpbmFormat(format);
  const [dead, , , alive] = paletteOf(picture);
  const opensItself = settings.classes !== undefined || settings.window !== undefined;
  const isNumbered = picture.from === undefined || picture.from === 'stdout' || picture.from.includes('{generation}');
  return [
    placeholders('input.header', [input.header]),
    placeholders('input.footer', [input.footer]),
    placeholders('input.file', [input.file]),
    placeholders('text.from', [text.from], 'generation'),
    placeholders('picture.from', [picture.from], 'generation'),
    placeholders('program.answers', program.answers, 'input'),
    placeholders('program.arguments', program.arguments, 'input'),
    [
      isPicture && (input.header !== undefined || input.footer !== undefined || input.verbatim),
      'input.format',
      'a picture goes with no header, no footer and no verbatim',
    ],
    [
      isPicture && !format.endsWith('ppm') && greyOf(dead, format) === greyOf(alive, format),
      'picture.colours',
      `live and dead cells would look alike in a ${format}`,
    ],
    [
      opensItself && (isPicture || input.file.includes('{')),
      'input',
      'classes and windows get their board as text, in a file of a fixed name',
    ],
    [picture.from === 'stderr', 'picture.from', 'expected stdout, or the name of a file'],
    [
      picture.from === 'stdout' && text.shown !== 'off' && (text.from ?? 'stdout') === 'stdout',
      'picture.from',
      'standard output cannot hold both text and pictures, so set text.shown to "off"',
    ],
    [
      program.endless === true && (!isNumbered || !/^(stdout|stderr|.*\{generation\}.*)$/.test(text.from ?? 'stdout')),
      'program.endless',
      'a program that never ends has no last board to leave in a file, so the name needs {generation}',
    ],
    ...Object.entries(refuses).flatMap(([name, refusal]) => refusalConflicts(`refuses.${name}`, refusal, settings)),
    ...Object.entries(prints).flatMap(([name, printing]): Conflict[] => [
      ...launchConflicts(`prints.${name}`, printing, settings),
      placeholders(`prints.${name}.header`, [printing.header]),
      [
        printing.header !== undefined && (isPicture || input.verbatim),
        `prints.${name}.header`,
        'a picture or a verbatim fixture has no header',
      ],
    ]),
  ];
}

function launchConflicts(path: string, changes: Refusal | Printing, { program }: PartSettings): Conflict[] {
  return [
    placeholders(`${path}.answers`, changes.answers, 'input'),
    placeholders(`${path}.arguments`, changes.arguments, 'input'),
    [
      changes.arguments !== undefined && (changes.run ?? program.run) !== undefined,
      `${path}.arguments`,
      'a command has its arguments in it, so write the whole command under run',
    ],
  ];
}

function refusalConflicts(path: string, refusal: Refusal, settings: PartSettings): Conflict[] {
  const { board, run, answers, exitCode, message, asksAgain } = refusal;
  return [
    ...launchConflicts(path, refusal, settings),
    [
      [board, run, answers, refusal.arguments].every((each) => each === undefined),
      path,
      'say what is bad about the input, with board, arguments, run or answers',
    ],
    [
      asksAgain === true && answers === undefined,
      `${path}.asksAgain`,
      'it needs answers: a bad one, and then a good one',
    ],
    [asksAgain === true && exitCode !== undefined, `${path}.exitCode`, 'a program that asks again does not exit'],
    [
      exitCode === 0 && message === undefined,
      `${path}.exitCode`,
      'the exit code 0 alone is no refusal, so add message',
    ],
  ];
}

function placeholders(path: string, templates: readonly (string | undefined)[] = [], ...others: string[]): Conflict {
  const known = [...others, ...BOARD_PLACEHOLDERS].map((name) => `{${name}}`);
  const used = templates.flatMap((template) => template?.match(/\{\w+\}/g) ?? []);
  return [used.some((each) => !known.includes(each)), path, `the placeholders are ${listed(known)}`];
}
