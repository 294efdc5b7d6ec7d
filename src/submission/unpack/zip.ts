import { isUtf8 } from 'node:buffer';
import * as zlib from 'node:zlib';
import { type Entry, getFileNameLowLevel, type ZipFile } from 'yauzl';
import type { Collector } from './collector.ts';
import { type UnreadableSubmission, unreadable } from './unreadable.ts';
import { openZip } from './zip-file.ts';

const UTF8_FLAG = 0x800;
const fileTypes = { mask: 0o170000, plain: 0o100000, folder: 0o040000, pipe: 0o010000 };
const AES = 99;
const methodNames: Readonly<Record<number, string>> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'xz',
  98: 'PPMd',
};

export async function collectZip(
  archive: { file: string; name: string },
  collector: Collector,
  under: string,
): Promise<void> {
  const zip = await openZip(archive.file);
  try {
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted() || entry.compressionMethod === AES) throw locked(archive.name, entry);
      const name = nameOf(entry);
      const mode = entry.externalFileAttributes >>> 16;
      const type = mode & fileTypes.mask;
      if (name.endsWith('/') || type === fileTypes.folder) collector.passOverFolder(name);
      // `zip` marks what it read from a pipe as one, and stores its content.
      else if (![0, fileTypes.plain, fileTypes.pipe].includes(type)) collector.refuse(name, 'it is not a plain file');
      else {
        const content = (): AsyncIterable<Uint8Array> => {
          if (!entry.canDecodeFileData()) throw packedOtherwise(archive.name, entry);
          return contentOf(zip, entry);
        };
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

function locked(archive: string, { compressionMethod }: Entry): UnreadableSubmission {
  const cause = `it is protected by a password${compressionMethod === AES ? ' (AES encryption)' : ''}`;
  return unreadable(archive, cause, 'Pack the files again, as a plain zip with no password.');
}

function packedOtherwise(archive: string, { compressionMethod }: Entry): UnreadableSubmission {
  const method = methodNames[compressionMethod] ?? `number ${compressionMethod}`;
  return unreadable(
    archive,
    `it uses the compression method ${method}, which lifecheck cannot read`,
    'Unpack it with a program such as 7-Zip. Then pack the files again, as a zip with the method Deflate, or as a tar.gz.',
  );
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
