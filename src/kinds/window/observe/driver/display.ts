import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../../../host/package.ts';
import { findProgram, installAdvice } from '../../../../host/programs.ts';
import type { Job } from '../../../../sandbox/sandbox.ts';
import { SetupError } from '../../../../support/errors.ts';
import type { Box } from './protocol.ts';

export const SCREEN: Box = { x: 0, y: 0, width: 1600, height: 1200 };

/** Where Xvfb is. Java draws on an X server only under Linux: elsewhere its windows would open on the user's screen. */
export function requireXvfb(): string {
  const xvfb = process.platform === 'linux' ? findProgram('Xvfb') : undefined;
  if (xvfb) return xvfb;
  throw new SetupError(
    'Window programs are run on Xvfb, a display that nobody sees, and it is not installed.',
    installAdvice({
      apt: 'xvfb',
      dnf: 'xorg-x11-server-Xvfb',
      pacman: 'xorg-server-xvfb',
      otherwise: 'Grade them on Linux, in WSL or in a container, with Xvfb installed.',
    }),
  );
}

/** The same job, on a display of its own that starts and ends with it. */
export async function onOwnDisplay(job: Job): Promise<Job> {
  const xvfb = requireXvfb();
  const cookie = `.display-${randomBytes(4).toString('hex')}`;
  await job.workspace.write(cookie, authority());
  const script = await readFile(packagePath('drivers', 'java', 'window', 'with-display.sh'), 'utf8');
  return {
    ...job,
    command: ['sh', '-c', script, 'sh', xvfb, `${SCREEN.width}x${SCREEN.height}`, ...job.command],
    programs: [xvfb, ...job.command.slice(0, 1)],
    environment: { XAUTHORITY: join(job.workspace.folder, cookie), NO_AT_BRIDGE: '1', GSETTINGS_BACKEND: 'memory' },
  };
}

/** An Xauthority file with one random cookie, for any address and any display number. */
function authority(): Uint8Array {
  const field = (bytes: Uint8Array): number[] => [0, bytes.length, ...bytes];
  const anyFamily = [0xff, 0xff];
  const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from('MIT-MAGIC-COOKIE-1'), randomBytes(16)];
  return Uint8Array.from([...anyFamily, ...fields.flatMap(field)]);
}
