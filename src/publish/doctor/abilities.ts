import { isAbsolute } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import type { CallingSettings } from '../../assignment/settings/library.ts';
import type { PartSettings } from '../../assignment/settings/schema.ts';
import { wordsOf } from '../../kinds/program/observe/command/words.ts';
import type { SubmissionKind } from '../../result/kinds.ts';
import {
  C,
  CPP,
  installedPath,
  jdk,
  NODE,
  namedProgram,
  OPENJFX,
  PYTHON,
  pythonPackage,
  type Tool,
  XVFB,
} from '../../languages/tool.ts';

/** One sort of submission that an assignment takes, and what checking it needs. */
export interface Ability {
  readonly name: string;
  readonly tools: readonly Tool[];
  /** False for one language among several, where the settings do not say which the class writes in. */
  readonly isEssential: boolean;
}

const BY_KIND: Readonly<Record<SubmissionKind, (settings: PartSettings) => Ability[]>> = {
  classes: ({ classes }) => (classes ? [essential('Java classes', [jdk('classes'), OPENJFX])] : []),
  window: () => [],
  function: (settings) => called('functions', settings.function, settings),
  object: (settings) => called('objects', settings.object, settings),
  adapter: adapted,
  program: programs,
  outputs: () => [essential('saved outputs', [])],
  pictures: () => [essential('saved pictures', [])],
};

/** Read off the settings alone, so that it holds for any machine. */
export function abilitiesOf({ settings }: Part): Ability[] {
  const kinds = Object.entries(BY_KIND).filter(([kind]) => settings.accepts.some((accepted) => accepted === kind));
  const libraries = settings.program.readable.filter((path) => isAbsolute(path)).map(installedPath);
  return [
    ...windows(settings),
    ...kinds.flatMap(([, abilities]) => abilities(settings)),
    ...(libraries.length > 0 ? [essential("the assignment's libraries", libraries)] : []),
  ];
}

/** The classic handout's window is checked beside the other kinds, whether or not it is accepted alone. */
function windows({ window, accepts }: PartSettings): Ability[] {
  const isClassic = window?.handout === 'classic';
  if (!window || !(isClassic || accepts.includes('window'))) return [];
  const tools = [jdk('window'), XVFB];
  const javaFx = { name: 'JavaFX windows', tools: [...tools, OPENJFX], isEssential: isClassic };
  return isClassic ? [javaFx] : [essential('Swing and AWT windows', tools), javaFx];
}

function programs(settings: PartSettings): Ability[] {
  const { build, run } = settings.program;
  const commands = [build, run].flatMap((command) => (command === undefined ? [] : wordsOf(command)));
  // A name that the build mentions may be its own product.
  const started = commands
    .filter(({ role, needsShell }) => role === 'program' && !needsShell)
    .map(({ text }) => text)
    .filter((name) => isAbsolute(name) || !/[\\/{]|\.(sh|py|exe)$/.test(name));
  const own = commands.length > 0 ? [essential("the assignment's own command", started.map(namedProgram))] : [];
  // A makefile or a script may go on to use any of the languages.
  const isIndirect = started.length === 0 || started.some((name) => /^(c?make|(ba)?sh)$/.test(name));
  if (run !== undefined && !isIndirect) return own;
  return [
    ...own,
    { name: 'Python programs', tools: [PYTHON], isEssential: settings.program.python !== undefined },
    { name: 'Java programs', tools: [jdk()], isEssential: settings.java.support !== undefined },
    { name: 'C programs', tools: [C], isEssential: false },
    { name: 'C++ programs', tools: [CPP], isEssential: false },
    essential('JavaScript and TypeScript programs', [NODE]),
  ];
}

function called(noun: string, calling: CallingSettings | undefined, { program, java }: PartSettings): Ability[] {
  if (!calling) return [];
  const numpy = calling.argument.startsWith('numpy') ? ['numpy'] : [];
  const packages = [...new Set([...numpy, ...calling.packages])];
  const isPython = program.python !== undefined || packages.includes('numpy');
  return [
    { name: `Python ${noun}`, tools: [PYTHON, ...packages.map(pythonPackage)], isEssential: isPython },
    { name: `Java ${noun}`, tools: [jdk('library')], isEssential: java.support !== undefined },
    essential(`JavaScript ${noun}`, [NODE]),
  ];
}

/** An adapter's own language says which the class writes in. */
function adapted(settings: PartSettings): Ability[] {
  const files = [settings.adapter?.file ?? []].flat();
  const languages = files.map((file) => (/\.py$/.test(file) ? 'Python' : /\.java$/.test(file) ? 'Java' : 'JavaScript'));
  return called('code behind the adapter', settings.adapter, settings)
    .filter(({ name }) => languages.some((language) => name.startsWith(`${language} `)))
    .map(({ name, tools }) => essential(name, tools));
}

function essential(name: string, tools: readonly Tool[]): Ability {
  return { name, tools, isEssential: true };
}
