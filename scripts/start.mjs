// Usage: node scripts/start.mjs FILE.ts [ARGUMENT...]. Runs a source file through tsx, in this same process.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installIfNeeded, root, standWhereTheUserDoes } from './install.mjs';

installIfNeeded();

const entry = join(root, process.argv[2] ?? '');
process.argv.splice(1, 2, entry);

standWhereTheUserDoes();

const { register } = await import('tsx/esm/api');
register({ tsconfig: join(root, 'tsconfig.json') });
await import(pathToFileURL(entry).href);
