import { isUtf8 } from 'node:buffer';
import * as zlib from 'node:zlib';
import { type Entry, getFileNameLowLevel, openPromise, type ZipFile } from 'yauzl';
import type { Collector } from './collector.ts';
import { unreadable } from './unreadable.ts';

const UTF8_FLAG = 0x800;
const fileTypes = { mask: 0o170000, plain: 0o100000, folder: 0o040000, pipe: 0o010000 };

export async function collectZip(
  archive: { file: string; name: string },
  collector: Collector,
  under: string,
): Promise<void> {
  // Names are decoded here, because yauzl gives up on a whole archive for one name that it does not like.
  const zip = await openPromise(archive.file, { decodeStrings: false, autoClose: false });
  try {
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw unreadable(archive.name, 'it is protected by a password');
      const name = nameOf(entry);
      const mode = entry.externalFileAttributes >>> 16;
      const type = mode & fileTypes.mask;
      if (name.endsWith('/') || type === fileTypes.folder) collector.passOverFolder(name);
      // `zip` marks what it read from a pipe as one, and stores its content.
      else if (![0, fileTypes.plain, fileTypes.pipe].includes(type)) collector.refuse(name, 'it is not a plain file');
      else {
        const content = (): AsyncIterable<Uint8Array> => contentOf(zip, entry);
        await collector.add(
          { name, bytes: entry.uncompressedSize, isExecutable: (mode & 0o100) !== 0, content },
          under,
        );
      }
    }
  } finally {
    zip.close();
  }
}

/** macOS and Linux write UTF-8 without saying so. What is not UTF-8 is in the old DOS code page. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  return getFileNameLowLevel(
    generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0),
    fileNameRaw,
    extraFields,
    false,
  );
}

async function* contentOf(zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array> {
  // yauzl leaves the checksum to its caller. Node has had the function since 20.15.
  const { crc32 }: Partial<typeof zlib> = zlib;
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32?.(chunk, checksum) ?? entry.crc32;
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error(`wrong checksum for ${nameOf(entry)}`);
}
