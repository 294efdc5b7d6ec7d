import { stripVTControlCharacters } from 'node:util';
import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import { languageOf, SOURCE_ENDINGS } from '../../../languages/index.ts';
import type { RunContext } from '../../../languages/program.ts';
import { sourcesIn } from '../../../submission/sources.ts';
import type { Observation } from '../../../submission/submission.ts';
import { wrapperOf } from '../../../submission/unpack/unpack.ts';
import { headway, isRight } from './boards-shown.ts';
import type { LaunchOptions } from './run.ts';
import { isScripted } from './typing.ts';

/** Another way to start a program, for one that is right and merely expects to be started so. It sees no golden. */
export interface Fallback {
  readonly launchOptions: LaunchOptions;
  readonly note: string;
  isWorthTrying(first: Observation, context: RunContext, launchOptions: LaunchOptions, request: RunRequest): boolean;
  worked(second: Observation, first: Observation, request: RunRequest, part: Part): boolean;
}

/** A program that is simply wrong must not have every case run twice. */
export const MOST_TRIES = 2;

export const readsKeyboard: RegExp =
  /\b(stdin|scanf|getchar|cin|System\s*\.\s*(in|console)|IO\s*\.\s*readln)\b|\binput\(/;
const opensFile = /\b(o?fstream|f?open|freopen|write_text|writeFile\w*|appendFile\w*|\w*Writer|PrintStream|Files)\b/;

export const PRESS_ENTER: Fallback = {
  launchOptions: { answers: [], typed: true },
  note: 'The program waits for Enter, so that was pressed.',
  isWorthTrying: ({ failure }, context, launchOptions) =>
    failure?.reason === 'crashed' && mayAsk(context, launchOptions),
  worked: succeeded,
};

export const FALLBACKS: readonly Fallback[] = [
  {
    // A second Scanner finds nothing, if the first has buffered all the input. It need not crash for that.
    launchOptions: { typed: true },
    note: 'The program fails when its input arrives all at once, so it was given a line at a time.',
    isWorthTrying: (first, { part }, _, request) =>
      part.settings.input.via === 'stdin' &&
      !isScripted(part.settings) &&
      first.failure?.reason !== 'timeout' &&
      !isRight(first, request, part),
    // One that takes its first piece of input for the whole does worse so, and must not be kept to it.
    worked: (second, first, request, part) =>
      (first.failure !== undefined && !second.failure) ||
      headway(second, request, part) > headway(first, request, part),
  },
  {
    launchOptions: { fromRoot: true },
    note: "The program was started in the project's top folder, where it expects its files.",
    isWorthTrying: (first, context) => !hasCommand(context) && showedNothing(first) && namesFileFromRoot(context),
    worked: succeeded,
  },
  {
    launchOptions: { writesFiles: true },
    note: 'The program prints no boards, so they were read from the files that it writes.',
    isWorthTrying: (first, { handedIn, part }) =>
      part.settings.text.from === undefined &&
      part.settings.picture.from === undefined &&
      !first.failure &&
      !showsBoard(first) &&
      sourcesIn(handedIn, SOURCE_ENDINGS).some(({ text }) => opensFile.test(text)),
    worked: succeeded,
  },
  // In the wrong order, `scanf` would pass over the number in silence. So the prompts say which order comes first.
  answering(['generations', 'input'], asksNumberFirst),
  answering(['input', 'generations'], () => true),
  answering(['generations', 'input'], (first) => !asksNumberFirst(first)),
  PRESS_ENTER,
  {
    launchOptions: { offersFolder: true },
    note: 'The program was given a folder for its pictures as its last argument.',
    isWorthTrying: (first, context) => {
      const { picture } = context.part.settings;
      if (hasCommand(context) || first.pictures || picture.from !== undefined) return false;
      return first.failure ? first.failure.reason === 'crashed' : picture.shown === 'required' || !showsBoard(first);
    },
    worked: ({ failure, pictures }) => !failure && pictures !== undefined,
  },
];

function answering(
  answers: NonNullable<LaunchOptions['answers']>,
  isLikely: (first: Observation) => boolean,
): Fallback {
  return {
    launchOptions: { answers, typed: true },
    note: 'The program reads from the keyboard, so the name of the board file and the number of generations were typed in.',
    isWorthTrying: (first, context, launchOptions) =>
      showedNothing(first) && isLikely(first) && mayAsk(context, launchOptions),
    worked: succeeded,
  };
}

function asksNumberFirst({ text = '' }: Observation): boolean {
  return /\b(?:file|path|(generations|steps|iterations|how many))/i.exec(text)?.[1] !== undefined;
}

function mayAsk({ part, handedIn }: RunContext, { answers }: LaunchOptions): boolean {
  if (answers || isScripted(part.settings) || part.settings.input.via === 'stdin') return false;
  return sourcesIn(handedIn, SOURCE_ENDINGS).some(({ text }) => readsKeyboard.test(text));
}

function hasCommand({ command, part }: RunContext): boolean {
  return (command ?? part.settings.program.run) !== undefined;
}

function namesFileFromRoot({ handedIn }: RunContext): boolean {
  const root = wrapperOf(handedIn.files);
  const paths = new Set(handedIn.files.filter((path) => !languageOf(path)).map((path) => path.slice(root.length)));
  const names = sourcesIn(handedIn, SOURCE_ENDINGS).flatMap(
    ({ text }) => text.match(/[\w/-]{1,200}\.\w+(?=["'])/g) ?? [],
  );
  return names.some((name) => paths.has(name.replace(/^\//, '')));
}

/** One that ran out of time is too dear to try again. */
function showedNothing(observation: Observation): boolean {
  return observation.failure?.reason !== 'timeout' && !showsBoard(observation);
}

function succeeded(observation: Observation): boolean {
  return !observation.failure && showsBoard(observation);
}

/** Roughly: a picture, or two lines running that hold too few different characters to be a prompt or a usage. */
function showsBoard({ pictures, text = '' }: Observation): boolean {
  const lines = stripVTControlCharacters(text.slice(0, 100_000)).split('\n');
  const areRows = lines.map((line) => /\S/.test(line) && new Set(line.replace(/[\s,|[\]]/g, '')).size <= 3);
  return pictures !== undefined || areRows.some((isRow, index) => isRow && areRows[index + 1]);
}
