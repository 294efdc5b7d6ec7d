import { posix } from 'node:path';
import { withoutNumber } from './unpack/renames.ts';

/** What speaks for grading a file, weightiest first. Each outweighs all that follow it. */
const MERITS = [
  /** The settings or the handout name it. */
  'isNamed',
  /** It is not another copy of a class that has a likelier one. */
  'isNoCopy',
  /** How plainly it defines what is asked for. */
  'defines',
  'isNoTest',
  /** It looks at its arguments or at standard input. */
  'readsInput',
  'isNoLeftOver',
  'hasExactName',
  /** It is no viewer, converter or the like. */
  'isNoTool',
  /** No other file uses it. */
  'standsAlone',
  /** The student's own build or start script names it. */
  'isDeclared',
  'speaksOfLife',
  'isNoNotebook',
  /** It is called what such a file is usually called. */
  'isWellNamed',
] as const;

/** These settle an order, but are no reason to believe in it. */
const TIE_BREAKS = ['nearness', 'length'] as const;

type Merit = (typeof MERITS)[number];
export type Merits = Partial<Record<Merit | (typeof TIE_BREAKS)[number], boolean | number>>;

/** One of several files that could be the work. Whoever finds it says what they know of it; its path says the rest. */
export interface Version {
  readonly path: string;
  readonly merits: Merits;
}

const testName = /(^|[/_. -])(tests?|specs?|conftest|setup|config)([/_. -]|$)|Tests?(er)?\.\w+$|(^|\/)Test[A-Z]/;
const leftOverName =
  /(^|[^a-z])(back-?ups?|bak|old|copy|orig(inal)?|starter|skeleton|template|archive|unused|checkpoints?|dist|build|out|target)([^a-z]|$)/i;

/** The likeliest first. Equals keep their order. */
export function ranked<Found extends Version>(versions: readonly Found[]): Found[] {
  return versions
    .map((version) => ({ version, merits: meritsOf(version) }))
    .sort((one, other) => lead(other.merits, one.merits, [...MERITS, ...TIE_BREAKS]))
    .map(({ version }) => version);
}

export function areEquallyLikely(one: Version, other: Version): boolean {
  return lead(meritsOf(one), meritsOf(other), MERITS) === 0;
}

/** Whether this is the file that a setting names, in any folder and under the name that a platform gave it. */
export function isNamed(path: string, wanted: string | undefined): boolean {
  const ending = wanted && `/${posix.normalize(wanted)}`.toLowerCase();
  return [path, withoutNumber(path)].some((name) => ending && `/${name}`.toLowerCase().endsWith(ending));
}

/** The fewer folders the better, and `src` is where sources belong. */
export function nearnessOf(path: string): number {
  return -path.split('/').length + (/(^|\/)src\//.test(path) ? 0.5 : 0);
}

function meritsOf({ path, merits }: Version): Merits {
  return { isNoTest: !testName.test(path), isNoLeftOver: !leftOverName.test(inWords(path)), ...merits };
}

/** `LifeOld.java` as `Life_Old.java`. */
export function inWords(path: string): string {
  return path.replace(/(?<=[a-z])(?=[A-Z])/g, '_');
}

function lead(one: Merits, other: Merits, names: readonly (keyof Merits)[]): number {
  return names.map((name) => Number(one[name] ?? 0) - Number(other[name] ?? 0)).find(Boolean) ?? 0;
}
