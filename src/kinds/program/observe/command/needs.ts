import { chmodSync, existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve, sep } from 'node:path';
import { isInside } from '../../../../host/files.ts';
import { findProgram, isAlias } from '../../../../host/programs.ts';
import { SOURCE_ENDINGS } from '../../../../languages/index.ts';
import type { RunContext } from '../../../../languages/program.ts';
import { installationOf, isSystemPath } from '../../../../sandbox/toolchain/installation.ts';
import { entersFolder, impliedFiles } from './place.ts';
import type { Word } from './words.ts';

/** What the sandbox must let a command reach. */
export interface Needs {
  readonly programs: string[];
  readonly readable: string[];
  /** Words that name a file by a path which means nothing inside, and the path that does. */
  readonly replaced: Map<Word, string>;
}

const otherCode = /\.(sh|bash|jar|rb|pl|php|lua|r|jl|awk|tcl)$/i;

/** Toolchains that a script may start, and that often live under a home folder. */
const toolNames = /(?<![\w./-])(?:python3?|node|javac?|ruby|go|cargo|rustc)(?![\w./-])/g;

/** A program that this machine lacks is a SetupError. */
export async function needsOf(words: readonly Word[], cwd: string, context: RunContext): Promise<Needs> {
  const needs: Needs = {
    programs: [...(context.part.settings.program.tools ?? [])],
    readable: [],
    replaced: new Map(),
  };
  const scripts = words.map(({ text }) => text);
  for (const word of words.filter(({ role, needsShell }) => role !== 'operator' && !needsShell)) {
    const named = pathMeant(word, entersFolder(words) ? undefined : cwd, context);
    const copy = isAbsolute(named)
      ? copyOf(named, context)
      : ownFile(join(context.workspace.folder, cwd, named), context);
    const isInstalled = word.role === 'program' && (isAbsolute(named) ? !copy : isInstalledName(named, copy, words));
    if (isInstalled) {
      const { program } = await installationOf(named);
      needs.programs.push(named);
      if (isAbsolute(named)) needs.replaced.set(word, program);
      if (!isSystemPath(program) && !isAlias(program)) scripts.push(scriptText(program));
      for (const name of impliedFiles.get(named) ?? []) {
        const file = ownFile(join(context.workspace.folder, cwd, name), context);
        if (file) scripts.push(shortText(file));
      }
    } else if (copy) {
      if (isAbsolute(named) || word.role === 'program') needs.replaced.set(word, copy);
      // An archive from Windows has no such permission.
      if (word.role === 'program') chmodSync(copy, 0o755);
      scripts.push(scriptText(copy));
    } else if (isAbsolute(named) && isCode(named)) {
      needs.readable.push(named);
      needs.replaced.set(word, named);
      scripts.push(scriptText(named));
    }
  }
  const mentioned = new Set(scripts.join('\n').match(toolNames));
  needs.programs.push(...[...mentioned].filter((name) => !needs.programs.includes(name) && findProgram(name)));
  return needs;
}

/**
 * A relative path means a file of the submission. It is read from where the user stands only where that cannot put
 * the user's own solution in place of a file that the student left out.
 */
function pathMeant({ raw, text, role }: Word, cwd: string | undefined, context: RunContext): string {
  if (raw.startsWith('~/')) return join(homedir(), text.slice(2));
  if (cwd === undefined || !/[\\/]/.test(text) || existsSync(join(context.workspace.folder, cwd, text))) return text;
  const path = resolve(text);
  if (!existsSync(path)) return text;
  const isInterpreter = role === 'program' && existsSync(join(path, '../../pyvenv.cfg'));
  return isInterpreter || copyOf(path, context) || (text.startsWith('../') && isCode(path)) ? path : text;
}

function isInstalledName(name: string, copy: string | undefined, words: readonly Word[]): boolean {
  if (/[\\/{]/.test(name)) return false;
  const changesPath = words.some(({ text }) => text.startsWith('PATH='));
  return findProgram(name) !== undefined || !(copy || changesPath);
}

/** Only code is let in by being named, so that `cat` with the path of a golden shows nothing. */
function isCode(path: string): boolean {
  return (
    (SOURCE_ENDINGS.test(path) || otherCode.test(path)) && statSync(path, { throwIfNoEntry: false })?.isFile() === true
  );
}

/** The copy of a file of the submission that was named by its full path. */
function copyOf(path: string, context: RunContext): string | undefined {
  const { files, folder } = context.handedIn;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const file = files.find(
    (own) => path.endsWith(sep + join(own)) && readFileSync(join(folder, own)).equals(readFileSync(path)),
  );
  return file && ownFile(join(context.workspace.folder, file), context);
}

/** A build has already run here, and may have left links. */
function ownFile(path: string, { workspace }: RunContext): string | undefined {
  try {
    return lstatSync(path).isFile() && isInside(realpathSync(path), workspace.folder) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** All of a shell script, and the `#!` line of any other. */
function scriptText(path: string): string {
  const text = shortText(path);
  return /\.(ba)?sh$/.test(path) || /^#!.*sh\b/.test(text) ? text : (/^#!.*/.exec(text)?.[0] ?? '');
}

function shortText(path: string): string {
  return statSync(path).size < 100_000 ? readFileSync(path, 'latin1') : '';
}
