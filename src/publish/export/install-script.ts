import type { Assignment } from '../../assignment/assignment.ts';
import { decodeText, withUnixLineEnds } from '../../formats/encoding.ts';
import { readUserFile } from '../../host/files.ts';
import { shellQuoted } from '../../support/words.ts';
import { abilitiesOf } from '../doctor/abilities.ts';
import { type ExportFiles, template } from './files.ts';

/** `install-tools.sh`, which gives Debian or Ubuntu all that the assignment can use, and then runs the course's own. */
export async function installScripts({ parts }: Assignment, ownScript: string | undefined): Promise<ExportFiles> {
  const tools = parts.flatMap(abilitiesOf).flatMap((ability) => ability.tools);
  const words = (lists: (readonly string[] | undefined)[]): string =>
    [...new Set(lists.flatMap((list) => list ?? []))].map(shellQuoted).join(' ');
  const values = {
    PACKAGES: words(tools.map(({ apt }) => apt)),
    NPM_PACKAGES: words(tools.map(({ npm }) => npm)),
    GUESSES: words(tools.map(({ aptGuess }) => aptGuess)),
  };
  const scripts = new Map([['install-tools.sh', await template('install-tools.sh', values)]]);
  if (ownScript === undefined) return scripts;
  return scripts.set('course-setup.sh', withUnixLineEnds(decodeText(await readUserFile(ownScript, 1))));
}
