import { posix } from 'node:path';
import type { Part, RunRequest } from '../assignment/assignment.ts';
import { inputFile } from '../assignment/input.ts';
import type { Workspace } from '../sandbox/sandbox.ts';
import type { Call } from './library.ts';

/**
 * Writes the request's board where a call takes its file, in each folder that the code may work in. Gives the calls
 * as a driver takes them, with `{ path }` in place of `file`.
 */
export async function withBoardFile(
  calls: readonly Call[],
  request: RunRequest,
  part: Part,
  workspace: Workspace,
  folders: readonly string[] = ['.'],
): Promise<readonly object[]> {
  if (!calls.some((call) => call.arguments?.includes('file'))) return calls;
  const { name, content } = inputFile(request, part);
  for (const folder of new Set(folders)) await workspace.write(posix.join(folder, name), content);
  return calls.map((call) => ({
    ...call,
    arguments: call.arguments?.map((given) => (given === 'file' ? { path: name } : given)),
  }));
}
