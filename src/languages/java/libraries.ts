import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diffChars } from 'diff';
import type { SubmissionFiles } from '../../submission/submission.ts';
import { jdkNames } from './jdk-names.ts';
import type { JavaSource } from './scan.ts';
import type { CompileError } from './warm-compiler.ts';

/** A letter too many or too few is one change, and a wrong letter or two that changed places are two. */
const MOST_CHANGES_IN_A_TYPO = 2;

/** What is lacking, if the error comes of a library: code that is neither the JDK's nor the student's. */
export function libraryFor(
  { code, message, path }: CompileError,
  sources: readonly JavaSource[],
  handedIn: SubmissionFiles,
): string | undefined {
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
  const jar = jarHolding(name, handedIn);
  if (jar) return `${name} from ${jar}, and lifecheck does not load a jar that was handed in`;
  return absent && isForeign(absent, source, sources)
    ? `the package ${absent}, which is not installed here`
    : undefined;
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
  const isNear = (real: string): boolean =>
    diffChars(real, name.toLowerCase(), { maxEditLength: MOST_CHANGES_IN_A_TYPO }) !== undefined;
  const { packages } = jdkNames();
  // No library may have a package under `java`.
  return !packages.includes(name) && (/^java(\.|$)/.test(name) || packages.some(isNear));
}

/** A jar keeps the names of its files as plain text. */
function jarHolding(name: string, { files, folder }: SubmissionFiles): string | undefined {
  const entry = /^\p{Lu}/u.test(name) ? `${name}.class` : `${name.replaceAll('.', '/')}/`;
  return files.find((file) => /\.jar$/i.test(file) && readFileSync(join(folder, file)).includes(entry));
}
