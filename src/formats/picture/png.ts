import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { errorCode, LifecheckError } from '../../support/errors.ts';
import { counted, grouped } from '../../support/words.ts';
import type { Pixels } from './cells.ts';
import { type Chunk, chunksOf, damaged, pngOf } from './chunks.ts';
import { dataBytes, type Header, headerChunk, readHeader, rowBytes } from './header.ts';

export type { Pixels } from './cells.ts';
export { encodePng } from './encode.ts';

/**
 * The pixels of any valid PNG. An error's message is a clause, such as "it is not a PNG file".
 * pngjs has no size limit and makes up rows that are missing, so it sees only a file that has been checked and rebuilt.
 */
export function decodePng(bytes: Uint8Array): Pixels {
  const chunks = chunksOf(bytes);
  const header = readHeader(chunks.next().value);
  const { colours, compressed } = contentOf(chunks);
  requireEveryRow(header, compressed);
  const rebuilt = pngOf([headerChunk(header), ...colours, { type: 'IDAT', data: compressed }]);
  try {
    const { width, height, data } = PNG.sync.read(Buffer.from(rebuilt.buffer), { checkCRC: false });
    return { width, height, data };
  } catch {
    throw damaged('its pixels cannot be decoded');
  }
}

/** From the header alone, so that a picture can be turned down before it is decoded. */
export function pngSize(bytes: Uint8Array): Omit<Pixels, 'data'> {
  return readHeader(chunksOf(bytes).next().value);
}

/** Gamma, colour profiles and the like are left out: a cell's colour is the one that the program wrote. */
function contentOf(chunks: Iterable<Chunk>): { colours: Chunk[]; compressed: Uint8Array } {
  const colours = new Map<string, Chunk>();
  const pieces: Uint8Array[] = [];
  for (const chunk of chunks) {
    if (chunk.type === 'PLTE' || chunk.type === 'tRNS') colours.set(chunk.type, chunk);
    if (chunk.type === 'IDAT' && chunk.data.length > 0) pieces.push(chunk.data);
  }
  if (pieces.length === 0) throw damaged('it has no pixels');
  return { colours: [...colours.values()], compressed: Buffer.concat(pieces) };
}

function requireEveryRow(header: Header, compressed: Uint8Array): void {
  const wanted = dataBytes(header);
  const found = inflatedLength(compressed, wanted);
  if (found === wanted) return;
  if (header.interlaced) throw new LifecheckError('it is short of some of its pixel rows');
  const missing = header.height - Math.floor(found / rowBytes(header, header.width));
  const rows = counted(header.height, 'pixel row');
  throw new LifecheckError(`it is short of ${grouped(missing)} of its ${rows}`);
}

function inflatedLength(compressed: Uint8Array, limit: number): number {
  try {
    return inflateSync(compressed, { maxOutputLength: limit }).length;
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw damaged('it holds more pixels than its header says');
    throw damaged('its pixels cannot be decompressed');
  }
}
