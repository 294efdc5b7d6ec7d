// `prepack` runs this for a tarball, and `postprepare` for an install from Git. The usual `prepare` would do both, but npm
// takes that for an install script of the tarball too, and warns of it.
import { execFileSync } from 'node:child_process';
import { packagePath } from '../src/host/package.ts';
import { bundle } from './bundle.ts';

await bundle();
const tsc = packagePath('node_modules', 'typescript', 'bin', 'tsc');
execFileSync(process.execPath, [tsc, '--project', packagePath('scripts', 'tsconfig.types.json')], { stdio: 'inherit' });
