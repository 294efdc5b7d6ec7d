import { existsSync } from 'node:fs';
import { describe } from 'vitest';
import { findProgram } from '../../src/host/programs.ts';

type Need = string | { name: string; present: boolean };

export const openjfx: Need = {
  name: 'OpenJFX',
  present: [process.env.PATH_TO_FX, '/usr/share/openjfx/lib'].some((folder) => folder && existsSync(folder)),
};

export const junit: Need = {
  name: 'JUnit 5',
  present: existsSync('/usr/share/java/junit-platform-console-standalone.jar'),
};

export const root: Need = { name: 'root', present: process.getuid?.() === 0 };

/**
 * A suite that needs system programs. Without one it is skipped under that program's name, unless
 * LIFECHECK_FORBID_SKIP is set, as it is in CI.
 */
export function describeWith(needs: Need[], title: string, body: () => void): void {
  const absent = needs
    .map((need) => (typeof need === 'string' ? { name: need, present: findProgram(need) !== undefined } : need))
    .filter((need) => !need.present)
    .map((need) => need.name)
    .join(', ');
  if (absent && process.env.LIFECHECK_FORBID_SKIP)
    throw new Error(`"${title}" needs ${absent}, and may not be skipped.`);
  if (absent) process.stderr.write(`Skipping "${title}": it needs ${absent}.\n`);
  describe.skipIf(absent !== '')(absent ? `${title} (needs ${absent})` : title, body);
}
