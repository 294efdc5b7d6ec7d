import { spawnSync } from 'node:child_process';
import { findProgram } from '../../../../host/programs.ts';
import type { Launch, Placeholders } from '../../../../languages/program.ts';
import { LifecheckError } from '../../../../support/errors.ts';
import { shellQuoted } from '../../../../support/words.ts';
import type { Needs } from './needs.ts';
import { type Word, withVariables } from './words.ts';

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
    command: [...shell(), '-c', script],
    environment: Object.fromEntries(Object.entries(values).map(([name, value]) => [variableFor(name), value])),
  };
}

/** A slip in the command would otherwise be a crash of every student's. With `-n` the shell runs nothing. */
export function requireSoundSyntax(command: string): void {
  if (sound.has(command)) return;
  const [program, ...options] = shell();
  const { status, stderr } = spawnSync(program, [...options, '-n', '-c', command], { encoding: 'utf8' });
  if (status) throw new LifecheckError(`The shell cannot read the command: ${command}`, stderr.split('\n')[0]);
  sound.add(command);
}

/** People try a command in bash or zsh first. On Windows, `bash` may start another system. */
function shell(): [string, ...string[]] {
  return process.platform !== 'win32' && findProgram('bash') ? ['bash', '--norc'] : ['sh'];
}
