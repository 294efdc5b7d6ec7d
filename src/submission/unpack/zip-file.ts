import { close, closeSync, fstatSync, openSync, read, readSync } from 'node:fs';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { fromRandomAccessReaderPromise, RandomAccessReader, type ZipFile } from 'yauzl';

const END_RECORD = { signature: 'PK\x05\x06', bytes: 22, commentLengthAt: 20 };
/** How far from the end of the file the zip itself may end. */
const MOST_TRAILING_BYTES = 2 ** 20;
const CHUNK_BYTES = 2 ** 16;

/** Uploads and mail add bytes after a zip's end. Other tools pass over them, but yauzl must be told where it ends. */
export async function openZip(path: string): Promise<ZipFile> {
  const file = openSync(path, 'r');
  try {
    // Names are left as bytes, because yauzl gives up on a whole archive for one name that it does not like.
    const options = { decodeStrings: false, autoClose: false };
    return await fromRandomAccessReaderPromise(new FileReader(file), lengthOfZip(file), options);
  } catch (error) {
    closeSync(file);
    throw error;
  }
}

function lengthOfZip(file: number): number {
  const { size } = fstatSync(file);
  const tail = Buffer.allocUnsafe(Math.min(size, MOST_TRAILING_BYTES));
  const start = size - tail.length;
  if (readSync(file, tail, 0, tail.length, start) < END_RECORD.bytes) return size;
  const at = tail.lastIndexOf(END_RECORD.signature, tail.length - END_RECORD.bytes, 'latin1');
  if (at < 0) return size;
  return Math.min(size, start + at + END_RECORD.bytes + tail.readUInt16LE(at + END_RECORD.commentLengthAt));
}

class FileReader extends RandomAccessReader {
  constructor(private readonly file: number) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(chunksOf(this.file, start, end), { objectMode: false });
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    read(this.file, buffer, offset, length, position, done);
  }

  override close(done: (error: Error | null) => void): void {
    close(this.file, done);
  }
}

/** A file stream would close the file when it is given up, and the other entries still need it. */
async function* chunksOf(file: number, start: number, end: number): AsyncGenerator<Buffer> {
  for (let at = start; at < end; ) {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - at));
    const { bytesRead } = await promisify(read)(file, chunk, 0, chunk.length, at);
    if (bytesRead === 0) return;
    at += bytesRead;
    yield chunk.subarray(0, bytesRead);
  }
}
