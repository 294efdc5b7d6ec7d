import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../host/programs.ts';
import { shellQuoted } from '../../support/words.ts';
import type { Job, Terminal } from '../sandbox.ts';
import type { PlannedJob } from './plan.ts';

/** Programs that were written on Windows clear the screen with these. */
const WINDOWS_COMMANDS = {
  cls: String.raw`printf '\033[H\033[2J'`,
  cmd: 'shift; exec sh -c "$*"',
};

/**
 * The job's command, with its library and in its terminal. The library is named here and not in the environment, which
 * the sandbox's own programs are started with.
 */
export function surrounded({ command, home }: PlannedJob, { preload, terminal }: Job): readonly string[] {
  if (process.platform === 'win32' || !(preload || terminal)) return command;
  const put = (name: string, content: string | Uint8Array): string => {
    writeFileSync(join(home, name), content);
    chmodSync(join(home, name), 0o755);
    return join(home, name);
  };
  const steps = preload ? [`export LD_PRELOAD=${shellQuoted(put('preload.so', preload))}`] : [];
  if (terminal) {
    for (const [name, script] of Object.entries(WINDOWS_COMMANDS)) put(name, `#!/bin/sh\n${script}\n`);
    steps.push(`export TERM=xterm PATH="$PATH":${shellQuoted(home)}`);
  }
  const start = [...steps, `exec ${command.map(shellQuoted).join(' ')}`].join('; ');
  const canOpen = terminal && process.platform === 'linux' && findProgram('script');
  return ['/bin/sh', '-c', ...(canOpen ? inTerminal(start, terminal) : [start])];
}

/** `script` opens the terminal. Descriptors 4 and 5 lead the job's own input and its errors past it. */
function inTerminal(start: string, { rows, columns, hasKeyboard, echoesEnter }: Terminal): string[] {
  return [
    `exec script --quiet --return --command "$1" /dev/null 4<&0 5>&2 ${hasKeyboard ? '' : '</dev/null'}`,
    'sh',
    `stty rows ${rows} cols ${columns} -echo ${echoesEnter ? 'echonl ' : ''}-onlcr; exec ${hasKeyboard ? '' : '<&4'} 2>&5 4<&- 5>&-; ${start}`,
  ];
}
