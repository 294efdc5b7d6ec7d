import { stripVTControlCharacters } from 'node:util';
import type { Site } from '../../../languages/program.ts';
import { sourcesIn } from '../../../submission/sources.ts';
import type { Observation } from '../../../submission/submission.ts';
import { isSource } from '../../../submission/unpack/renames.ts';
import { wrapperOf } from '../../../submission/unpack/unpack.ts';
import type { Manner } from './run-case.ts';

/** Another way to start a program, for one that is right and merely expects to be started so. It sees no golden. */
export interface Fallback {
  readonly manner: Manner;
  readonly note: string;
  isWorthTrying(first: Observation, site: Site, manner: Manner): boolean;
  worked(second: Observation): boolean;
}

const readsKeyboard = /\b(stdin|scanf|getchar|cin|System\s*\.\s*in)\b|\binput\(/;
const opensFile = /\b(o?fstream|f?open|freopen|write_text|writeFile\w*|appendFile\w*|\w*Writer|PrintStream|Files)\b/;

export const FALLBACKS: readonly Fallback[] = [
  {
    // A second Scanner finds nothing, if the first has buffered all the input.
    manner: { typed: true },
    note: 'The program fails when its input arrives all at once, so it was given a line at a time.',
    isWorthTrying: ({ failure }, site) => failure?.reason === 'crashed' && site.part.settings.input.via === 'stdin',
    worked: ({ failure }) => !failure,
  },
  {
    manner: { fromRoot: true },
    note: "The program was started in the project's top folder, where it expects its files.",
    isWorthTrying: (first, site) => !hasCommand(site) && showedNothing(first) && namesFileFromRoot(site),
    worked: succeeded,
  },
  {
    manner: { writesFiles: true },
    note: 'The program prints no boards, so they were read from the files that it writes.',
    isWorthTrying: (first, { intake }) =>
      !first.failure && !showsBoard(first) && sourcesIn(intake).some(({ text }) => opensFile.test(text)),
    worked: succeeded,
  },
  // In the wrong order, `scanf` would pass over the number in silence. So the prompts say which order comes first.
  answering(['generations', 'input'], asksNumberFirst),
  answering(['input', 'generations'], () => true),
  answering(['generations', 'input'], (first) => !asksNumberFirst(first)),
  {
    manner: { answers: [], typed: true },
    note: 'The program waits for Enter, so that was pressed.',
    isWorthTrying: ({ failure }, site, manner) => failure?.reason === 'crashed' && mayAsk(site, manner),
    worked: succeeded,
  },
  {
    manner: { offersFolder: true },
    note: 'The program was given a folder for its pictures as its last argument.',
    isWorthTrying: (first, site) => {
      const { picture } = site.part.settings;
      if (hasCommand(site) || first.pictures) return false;
      return first.failure ? first.failure.reason === 'crashed' : picture.shown === 'required' || !showsBoard(first);
    },
    worked: ({ failure, pictures }) => !failure && pictures !== undefined,
  },
];

function answering(answers: NonNullable<Manner['answers']>, isLikely: (first: Observation) => boolean): Fallback {
  return {
    manner: { answers, typed: true },
    note: 'The program reads from the keyboard, so the name of the board file and the number of generations were typed in.',
    isWorthTrying: (first, site, manner) => showedNothing(first) && isLikely(first) && mayAsk(site, manner),
    worked: succeeded,
  };
}

function asksNumberFirst({ text = '' }: Observation): boolean {
  return /\b(?:file|path|(generations|steps|iterations|how many))/i.exec(text)?.[1] !== undefined;
}

function mayAsk({ part, intake }: Site, { answers }: Manner): boolean {
  if (answers || part.settings.input.via === 'stdin') return false;
  return sourcesIn(intake).some(({ text }) => readsKeyboard.test(text));
}

function hasCommand({ command, part }: Site): boolean {
  return (command ?? part.settings.program.run) !== undefined;
}

function namesFileFromRoot({ intake }: Site): boolean {
  const root = wrapperOf(intake.files);
  const paths = new Set(intake.files.filter((path) => !isSource(path)).map((path) => path.slice(root.length)));
  const names = sourcesIn(intake).flatMap(({ text }) => text.match(/[\w/-]{1,200}\.\w+(?=["'])/g) ?? []);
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
