import { isUtf8 } from 'node:buffer';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../../formats/encoding.ts';
import { languageOf } from '../../../languages/index.ts';
import type { RunContext } from '../../../languages/program.ts';

/**
 * A source that its toolchain cannot read is made UTF-8 in the copy. A shell and a `#!` line refuse CRLF, so scripts
 * get plain line ends. All else stays byte for byte.
 */
export async function recodeSources(context: RunContext): Promise<void> {
  const { handedIn, workspace } = context;
  for (const path of handedIn.files.filter((file) => languageOf(file) || file.endsWith('.sh'))) {
    const bytes = readFileSync(join(handedIn.folder, path));
    const encoding = languageOf(path)?.encoding;
    const isScript = path.endsWith('.sh') || bytes.toString('latin1', 0, 2) === '#!';
    if ((isUtf8(bytes) && !bytes.includes(0)) || (await encoding?.isReadAsItIs(bytes, context))) {
      if (!isScript || !bytes.includes('\r\n')) continue;
      await workspace.write(path, Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'));
    } else {
      const text = decodeText(bytes).replaceAll('\r\n', '\n');
      await workspace.write(path, encoding?.asUtf8?.(text) ?? text);
    }
    if (isScript) chmodSync(join(workspace.folder, path), 0o755);
  }
}
