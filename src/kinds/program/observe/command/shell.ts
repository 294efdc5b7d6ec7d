import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { isBundled, packagePath } from '../../../../host/package.ts';
import { findProgram } from '../../../../host/programs.ts';
import type { Launch, Placeholders } from '../../../../languages/program.ts';
import { LifecheckError, SetupError } from '../../../../support/errors.ts';
import { shellQuoted } from '../../../../support/words.ts';
import type { Needs } from './needs.ts';
import { type Word, withVariables } from './words.ts';

export const PORTABLE_SHELL = '@yarnpkg/shell/cli';
/** The operators and the commands of its own that the portable shell has. */
const PORTABLE = /^(\d*[<>]+&?|[;&|()]+|cd|echo|exit|unset)$/;

const sound = new Set<string>();

/** The values reach the shell as variables, so that it never reads them as code. */
export function throughShell(
  command: string,
  words: readonly Word[],
  { replaced }: Needs,
  values: Placeholders,
): Launch {
  const variableFor = (name: string): string => `LIFECHECK_${name.toUpperCase()}`;
  const script = words.reduceRight((text, word) => {
    const path = replaced.get(word);
    const filled = path
      ? shellQuoted(path)
      : withVariables(word.raw, (name) => (Object.hasOwn(values, name) ? variableFor(name) : undefined));
    return text.slice(0, word.start) + filled + text.slice(word.start + word.raw.length);
  }, command);
  return {
    command: [...(systemShell() ?? portableShell()), script],
    environment: Object.fromEntries(Object.entries(values).map(([name, value]) => [variableFor(name), value])),
  };
}

/** A slip in the command would otherwise be a crash of every student's. With `-n` the shell runs nothing. */
export function requireSoundSyntax(command: string, words: readonly Word[]): void {
  if (sound.has(command)) return;
  const [program, ...options] = systemShell() ?? [];
  if (program) {
    const { status, stderr } = spawnSync(program, [...options, '-n', command], { encoding: 'utf8' });
    if (status) throw new LifecheckError(`The shell cannot read the command: ${command}`, stderr.split('\n')[0]);
  } else {
    const beyond = words.find(({ role, text }) => role === 'operator' && !PORTABLE.test(text));
    const fix = 'Install Git for Windows, and run lifecheck in Git Bash.';
    if (beyond) throw new SetupError(`The command uses "${beyond.text}", which needs the program sh: ${command}`, fix);
  }
  sound.add(command);
}

/** People try a command in bash or zsh first. On Windows, `bash` may start another system. */
function systemShell(): string[] | undefined {
  if (process.platform !== 'win32') return findProgram('bash') ? ['bash', '--norc', '-c'] : ['sh', '-c'];
  return findProgram('sh') ? ['sh', '-c'] : undefined;
}

/** Yarn's shell is written in JavaScript. It has pipes, redirections and variables, but no `if` and no loops. */
function portableShell(): string[] {
  const script = isBundled ? packagePath('dist', 'shell.js') : createRequire(import.meta.url).resolve(PORTABLE_SHELL);
  return [process.execPath, script];
}
