import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { diffChars } from 'diff';
import type { SubmissionFiles } from '../../submission/submission.ts';
import { endsInPath } from '../../support/paths.ts';
import type { Jar } from './jars.ts';
import { type Java, releaseOf } from './jdk.ts';
import { jdkNames } from './jdk-names.ts';
import { type JavaSource, mentions, simpleNameOf } from './scan.ts';
import type { CompileError } from './warm-compiler.ts';

/** A letter too many or too few is one change, and a wrong letter or two that changed places are two. */
const MOST_CHANGES_IN_A_TYPO = 2;

/** These are the work itself, and no library. */
const handoutClass = /^(Board|Point|State|(Conway|Fredkin)?Cell|GameOfLife)$/;
const isPrimitive = /^(Int|Char|Bool)$/;

/** What is lacking, if the error comes of a library: code that is neither the JDK's nor the student's. */
export function libraryFor(
  error: CompileError,
  sources: readonly JavaSource[],
  jars: readonly Jar[],
  handedIn: SubmissionFiles,
): string | undefined {
  const { code, message, path } = error;
  const source = sources.find((each) => each.path === path);
  const absent = /^package (\S+) (?:does not exist|is not visible)|module not found: (\S+)/
    .exec(message)
    ?.slice(1)
    .find(Boolean);
  const symbol = code.includes('cant.resolve')
    ? /symbol:\s+(?:class|variable) (\p{Lu}\S*)/u.exec(message)?.[1]
    : undefined;
  const name = absent ?? symbol;
  if (!name || !source) return undefined;
  // The jar is there, so it is the import that is lacking.
  if (jars.some(({ classes }) => classes.some((each) => simpleNameOf(each) === name))) return undefined;
  const jar = jarHolding(name, handedIn, jars);
  if (jar) return `${name} from ${jar}, which could not be loaded`;
  if (absent)
    return isForeign(absent, source, sources) ? `the package ${absent}, which is not installed here` : undefined;
  // A class that is imported by name is judged by its package.
  const isImported = source.imports.some((each) => each.name.endsWith(`.${name}`));
  const isOwn = handoutClass.test(name) || handedIn.files.some((file) => endsInPath(file, `${name}.java`));
  return !isImported && !isOwn && isForeignClass(name, error, source, sources)
    ? `the class ${name}, which is not installed here and was not handed in`
    : undefined;
}

/** A course's library may have no package. Its class is one that is no slip for any that the JDK or the student has. */
function isForeignClass(
  name: string,
  { message, offset }: CompileError,
  source: JavaSource,
  sources: readonly JavaSource[],
): boolean {
  const at = source.tokens.findIndex(({ start, text }) => start === offset && text === name);
  if (at < 0 || !/\p{Ll}/u.test(name)) return false;
  // Of `StdDraw.show()` javac says "variable", just as it does of `Grid.clear()` beside a variable `grid`.
  const isCalledOn = source.tokens[at + 1]?.text === '.';
  const variable = name.charAt(0).toLowerCase() + name.slice(1);
  if (/symbol:\s+variable/.test(message) && (!isCalledOn || source.words.has(variable))) return false;
  const own = sources.flatMap(({ declarations }) => declarations.map((each) => each.name));
  const jdk = Object.entries(jdkNames().everyday).map(([home, names]) => ({ home, names: names.split(' ') }));
  if (isPrimitive.test(name) || [...own, ...jdk.flatMap(({ names }) => names)].includes(name)) return false;
  const inSight = jdk
    .filter(({ home }) => home === 'java.lang' || mentions(source, home))
    .flatMap(({ names }) => names);
  return name.length <= 2 * MOST_CHANGES_IN_A_TYPO || ![...own, ...inSight].some((real) => isNear(real, name));
}

function isNear(real: string, written: string): boolean {
  return diffChars(real, written, { ignoreCase: true, maxEditLength: MOST_CHANGES_IN_A_TYPO }) !== undefined;
}

/** What is lacking, if the compiler could not read a class of a jar: most often it was made for a newer Java. */
export function unreadJarFor({ code, message }: CompileError, jars: readonly Jar[], java: Java): string | undefined {
  if (!/cant\.access|error\.reading/.test(code)) return undefined;
  const jar = jars.find(({ file }) => message.includes(posix.basename(file)));
  return jar && `${jar.path}, which Java ${releaseOf(java)} cannot read`;
}

function isForeign(name: string, { imports, dottedNames }: JavaSource, sources: readonly JavaSource[]): boolean {
  // javac also takes the `system` of `system.out.println` for a package, and the `grid.cells` of `grid.cells.length.x`.
  const isImported = imports.some((each) => (each.isModule ? each.name === name : each.name.startsWith(`${name}.`)));
  const isWrittenOut =
    /^[a-z]\w*(\.[a-z]\w*)+$/.test(name) &&
    dottedNames.some((each) => each.name.startsWith(name) && /^\.[A-Z]/.test(each.name.slice(name.length)));
  if (!isImported && !isWrittenOut) return false;
  const isOwn = sources.some(({ packageName, support }) => !support && rootOf(packageName) === rootOf(name));
  return !isOwn && !isMisspelt(name);
}

/** What the packages of one project share: `life` of `life.model`, and `edu.mit.life` of `edu.mit.life.model`. */
function rootOf(packageName: string): string {
  return /^(?:(?:com|org|net|edu|[a-z]{2})\.\w+(?:\.\w+)?|[^.]*)/.exec(packageName)?.[0] ?? '';
}

function isMisspelt(name: string): boolean {
  const { packages } = jdkNames();
  // No library may have a package under `java`.
  return !packages.includes(name) && (/^java(\.|$)/.test(name) || packages.some((real) => isNear(real, name)));
}

/** A jar keeps the names of its files as plain text. */
function jarHolding(name: string, { files, folder }: SubmissionFiles, loaded: readonly Jar[]): string | undefined {
  const entry = /^\p{Lu}/u.test(name) ? `${name}.class` : `${name.replaceAll('.', '/')}/`;
  const others = files.filter((file) => /\.jar$/i.test(file) && !loaded.some(({ path }) => path === file));
  return others.find((file) => readFileSync(join(folder, file)).includes(entry));
}
