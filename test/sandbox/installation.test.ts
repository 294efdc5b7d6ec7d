import { chmodSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installationOf } from '../../src/sandbox/toolchain/installation.ts';
import { scratch } from '../helpers/scratch.ts';

test.skipIf(process.platform === 'win32')('a name that rustup answers to leads to its toolchain', async () => {
  const toolchain = realpathSync(scratch({ 'bin/cargo': '', 'lib/library': '' }));
  const proxies = scratch({ rustup: `#!/bin/sh\necho "${toolchain}/bin/$2"\n` });
  chmodSync(join(proxies, 'rustup'), 0o755);
  symlinkSync('rustup', join(proxies, 'cargo'));
  expect(await installationOf(join(proxies, 'cargo'))).toMatchObject({
    program: join(toolchain, 'bin/cargo'),
    folders: [toolchain],
  });
});
