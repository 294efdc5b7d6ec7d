import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { fileError, shownPath, writeWhole } from '../../host/files.ts';
import { errorCode, LifecheckError } from '../../support/errors.ts';
import { jsonIn } from '../../support/json.ts';

const FORMAT_VERSION = 1;

const versioned = z.object({ formatVersion: z.int() });

/** A stored file that is not what lifecheck wrote. */
export class DamagedFile extends LifecheckError {}

/** Undefined if there is no such file. One from a later release is refused, so that it is not overwritten. */
export async function readStored<Content>(path: string, schema: z.ZodType<Content>): Promise<Content | undefined> {
  const text = await readFile(path, 'utf8').catch((error) => {
    if (errorCode(error) !== 'ENOENT') throw fileError(error, path, 'read');
  });
  if (text === undefined) return undefined;
  const json = jsonIn(text);
  const version = versioned.safeParse(json).data?.formatVersion;
  if (version !== undefined && version > FORMAT_VERSION) {
    throw new LifecheckError(`${shownPath(path)}: a later lifecheck wrote it.`, 'Use that one, or another folder.');
  }
  const { data } = schema.safeParse(json);
  if (version === FORMAT_VERSION && data !== undefined) return data;
  throw new DamagedFile(`${shownPath(path)}: the file is damaged.`, 'Restore it, or grade into another folder.');
}

export function writeStored(path: string, content: object): Promise<void> {
  return writeWhole(path, `${JSON.stringify({ formatVersion: FORMAT_VERSION, ...content })}\n`);
}
