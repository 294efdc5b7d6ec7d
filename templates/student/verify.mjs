// `lifecheck verify` on this assignment, with this repository as the submission unless another is named.
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const course = dirname(fileURLToPath(import.meta.url));
const repository = dirname(course);
const given = process.argv.slice(2);

// npm moves to the repository's root, but relative paths mean the place where the user stands.
if (process.env.npm_lifecycle_event === 'verify' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

const takesValue = (word = '') =>
  /^(-a|--[\w-]+)$/.test(word) && !['--', '--watch', '--staff', '--no-lines'].includes(word);
const namesSubmission = given.some(
  (word, at) => word.startsWith('--outputs') || !(word.startsWith('-') || takesValue(given[at - 1])),
);
const defaults = [...(namesSubmission ? [] : [repository]), '--report-dir', join(repository, 'report')];
process.argv.splice(2, 0, 'verify', '--course', course, ...defaults);
await import('./dist/lifecheck.js');
