import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import type { Collector } from './collector.ts';

export async function collectTar(file: string, collector: Collector, under: string, isZipped: boolean): Promise<void> {
  const entries = extract();
  // A tar file has no index, so even what is left out must be inflated.
  const counted = async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      collector.passOver({ files: 0, bytes: chunk.length });
      yield chunk;
    }
  };
  const source = createReadStream(file);
  const reading = isZipped ? pipeline(source, createGunzip(), counted, entries) : pipeline(source, counted, entries);
  // A fault in reading also ends the loop below, which reports it.
  const read = reading.catch(() => undefined);
  try {
    for await (const entry of entries) {
      const { name, type, size = 0, mode = 0 } = entry.header;
      if (type === 'directory') collector.passOverFolder(name);
      else if (type !== 'file' && type !== 'contiguous-file') collector.refuse(name, 'it is not a plain file');
      else
        await collector.add(
          { name, bytes: size, isExecutable: (mode & 0o100) !== 0, content: () => entry as AsyncIterable<Buffer> },
          under,
        );
      entry.resume();
    }
  } finally {
    source.destroy();
    await read;
  }
}
