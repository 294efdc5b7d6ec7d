import { basename, dirname } from 'node:path';
import { decodeText } from '../../../formats/encoding.ts';
import { MEGABYTE } from '../../../host/files.ts';
import type { Limits, Workspace } from '../../../sandbox/sandbox.ts';
import type { ObservedPicture } from '../../../submission/submission.ts';
import type { CleanCopy } from './clean-copy.ts';

/** The folder that a program is offered for its pictures. */
export const OUT = 'lifecheck-pictures';

const pictureName = /^generation[-_ ]?(\d+)\.png$/i;

/** Wherever in its copy the program wrote them. One in `{out}` comes before any other of its generation. */
export async function picturesWritten(
  workspace: Workspace,
  copy: CleanCopy,
  limits: Limits,
): Promise<ObservedPicture[] | undefined> {
  const isOffered = (path: string): number => Number(dirname(path) === OUT);
  const pictures = new Map<number, ObservedPicture>();
  for (const path of copy.written().sort((one, other) => isOffered(other) - isOffered(one))) {
    const generation = Number(pictureName.exec(basename(path))?.[1]);
    if (!Number.isSafeInteger(generation) || pictures.has(generation)) continue;
    const png = await workspace.read(path, limits.fileMegabytes * MEGABYTE);
    if (png) pictures.set(generation, { generation, png });
  }
  return pictures.size > 0 ? [...pictures.values()].sort((one, other) => one.generation - other.generation) : undefined;
}

/** The text files that a run wrote, oldest first. Together they have the room that standard output has. */
export async function textWritten(
  workspace: Workspace,
  copy: CleanCopy,
  handedOver: readonly string[],
  { outputBytes }: Limits,
): Promise<string> {
  const texts: string[] = [];
  let room = outputBytes;
  for (const path of copy.written().filter((each) => !handedOver.includes(each))) {
    const bytes = await workspace.read(path, room);
    if (!bytes || bytes.includes(0)) continue;
    room -= bytes.length;
    texts.push(decodeText(bytes));
  }
  return texts.join('\n');
}
