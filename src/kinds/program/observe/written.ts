import { basename, dirname, posix } from 'node:path';
import type { RunRequest } from '../../../assignment/assignment.ts';
import type { PartSettings } from '../../../assignment/settings/schema.ts';
import { type BoardValues, boardValues } from '../../../formats/board/write.ts';
import { decodeText } from '../../../formats/encoding.ts';
import { netpbmPictures } from '../../../formats/picture/netpbm.ts';
import { MEGABYTE } from '../../../host/files.ts';
import type { Limits, Workspace } from '../../../sandbox/sandbox.ts';
import type { ObservedPicture } from '../../../submission/submission.ts';
import { filledIn, literally } from '../../../support/words.ts';
import type { CleanCopy } from './clean-copy.ts';

/** The folder that a program is offered for its pictures. */
export const OUT = 'lifecheck-pictures';

const pictureName = /^generation[-_ ]?(\d+)\.(png|p[bgpn]m)$/i;

export interface WrittenFile {
  readonly path: string;
  /** Where its name has one. */
  readonly generation?: number | undefined;
}

export function isStream(from: string | undefined): from is 'stdout' | 'stderr' | undefined {
  return from === undefined || from === 'stdout' || from === 'stderr';
}

export function outputFolders({ text, picture }: PartSettings, values: BoardValues): string[] {
  const folders = [text.from, picture.from].map((from) => posix.dirname(filledIn(from ?? '', values)));
  return folders.filter((folder) => folder !== '.' && !folder.includes('{'));
}

/** Those that a setting names, in the order of their generations. One that was handed in and left alone is not among them. */
export function filesNamed(template: string, cwd: string, request: RunRequest, copy: CleanCopy): WrittenFile[] {
  const pieces = posix.join(cwd, filledIn(template, boardValues(request))).split('{generation}');
  const pattern = new RegExp(`^${pieces.map(literally).join('(\\d{1,9})')}$`);
  return copy
    .written()
    .flatMap((path) => {
      const match = pattern.exec(path.replaceAll('\\', '/'));
      return match ? { path, generation: match[1] === undefined ? undefined : Number(match[1]) } : [];
    })
    .sort((one, other) => (one.generation ?? 0) - (other.generation ?? 0));
}

/** Wherever in its copy the program wrote them. One in `{out}` comes before any other of its generation. */
export function usualPictureFiles(copy: CleanCopy): WrittenFile[] {
  const isOffered = (path: string): number => Number(dirname(path) === OUT);
  return copy
    .written()
    .sort((one, other) => isOffered(other) - isOffered(one))
    .map((path) => ({ path, generation: Number(pictureName.exec(basename(path))?.[1]) }))
    .filter(({ generation }) => Number.isSafeInteger(generation));
}

export async function picturesWritten(
  files: readonly WrittenFile[],
  workspace: Workspace,
  request: RunRequest,
  limits: Limits,
): Promise<ObservedPicture[]> {
  const pictures = new Map<number, ObservedPicture>();
  for (const { path, generation } of files) {
    if (generation !== undefined && pictures.has(generation)) continue;
    const bytes = await workspace.read(path, limits.fileMegabytes * MEGABYTE);
    if (!bytes) continue;
    const name = basename(path);
    const content = /\.png$/i.test(path)
      ? { png: bytes, ...(!pictureName.test(name) && { name }) }
      : { netpbm: bytes, name };
    const several = generation === undefined && 'netpbm' in content ? picturesInTurn(bytes, name, request) : [];
    for (const each of several.length > 0 ? several : [{ generation: generation ?? request.generations, ...content }])
      pictures.set(each.generation, each);
  }
  return [...pictures.values()].sort((one, other) => one.generation - other.generation);
}

/** Pictures that follow one another have no numbers. They are the kept ones, the last, all but the start, or else all. */
export function picturesInTurn(bytes: Uint8Array, name: string, { keep, generations }: RunRequest): ObservedPicture[] {
  const pictures = netpbmPictures(bytes, generations + 2);
  const numbers = pictures.length === keep.length ? keep : pictures.length === 1 ? [generations] : [];
  const first = Number(pictures.length === generations && !keep.includes(0));
  return pictures.map((netpbm, index) => ({ generation: numbers[index] ?? first + index, netpbm, name }));
}

/** Together the files have the room that standard output has. */
export async function textWritten(
  paths: readonly string[],
  workspace: Workspace,
  { outputBytes }: Limits,
): Promise<string> {
  const texts: string[] = [];
  let room = outputBytes;
  for (const path of paths) {
    const bytes = await workspace.read(path, room);
    if (!bytes || bytes.includes(0)) continue;
    room -= bytes.length;
    texts.push(decodeText(bytes));
  }
  return texts.join('\n');
}
