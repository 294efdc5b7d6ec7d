import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRequest } from '../../../assignment/assignment.ts';
import { givenFiles } from '../../../assignment/given.ts';
import { inputFile } from '../../../assignment/input.ts';
import type { Refusal } from '../../../assignment/settings/program.ts';
import { boardValues } from '../../../formats/board/write.ts';
import type { RunContext } from '../../../languages/program.ts';
import type { CaseValues } from './typing.ts';
import { outputFolders } from './written.ts';

/** Writes the board and the course's other files where the program runs. */
export async function handOver(
  { workspace, part }: RunContext,
  request: RunRequest,
  cwd: string,
  { board: badBoard }: Refusal = {},
): Promise<{ board: string | Uint8Array; values: CaseValues; handedOver: string[] }> {
  const { name, content } = inputFile(request, part);
  const values = { ...boardValues(request), input: name };
  const board = badBoard === undefined ? content : badBoard || '';
  const inputs = [...givenFiles(part.fixturesFolder, part.settings.input.given), [name, board] as const];
  // An archive holds no empty folder, and the program may count on the one for its output.
  for (const folder of outputFolders(part.settings, values)) inputs.push([join(folder, '.lifecheck'), '']);
  for (const [path, bytes] of inputs) await workspace.write(join(cwd, path), bytes);
  // The writing has replaced any link on the way to it.
  if (badBoard === false) rmSync(join(workspace.folder, cwd, name));
  return { board, values, handedOver: inputs.map(([path]) => join(cwd, path)) };
}
