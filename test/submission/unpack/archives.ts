import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { type Zippable, zipSync } from 'fflate';
import { pack } from 'tar-stream';
import type { Files } from '../../helpers/scratch.ts';

export function zipOf(files: Files, more: Zippable = {}, level: 0 | 6 = 6) {
  const entries = Object.entries(files).map(([name, content]) => [name, new Uint8Array(Buffer.from(content))]);
  return Buffer.from(zipSync({ ...Object.fromEntries(entries), ...more }, { level }));
}

export async function tarOf(files: Files, special: { name: string; type: string; linkname?: string }[] = []) {
  const archive = pack();
  for (const header of special) archive.entry(header);
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, Buffer.from(content));
  archive.finalize();
  return gzipSync(await buffer(archive));
}

/** The same zip with other bytes, of the same length, wherever `from` stands. */
export function patched(zip: Buffer, from: string, to: Buffer | string) {
  return Buffer.from(zip.toString('latin1').replaceAll(from, Buffer.from(to).toString('latin1')), 'latin1');
}
