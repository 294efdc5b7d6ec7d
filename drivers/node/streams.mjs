// The real standard streams serve the protocol. The student's code reads nothing and prints to nowhere.
import fs from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { Stopped } from './faults.mjs';
import { MAX_REPORTED_TEXT } from './values.mjs';

const ANSWER_MARK = '@lifecheck ';
const { readSync, readFileSync, writeSync } = fs;

/** @returns {Generator<string>} */
export function* questions() {
  const buffer = Buffer.alloc(1 << 16);
  let pending = '';
  for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) {
    const [first, ...rest] = buffer.toString('latin1', 0, size).split('\n');
    pending += first;
    for (const next of rest) {
      yield Buffer.from(pending, 'latin1').toString();
      pending = next;
    }
  }
}

/** @param {object} value */
export function answer(value) {
  const bytes = Buffer.from(`\n${ANSWER_MARK}${JSON.stringify(value)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(1, bytes, sent);
}

/** What has been printed, while a call is reported. */
export const heard = { text: /** @type {string | undefined} */ (undefined) };

/** @param {() => string} print */
export function hear(print) {
  if (heard.text !== undefined && heard.text.length < MAX_REPORTED_TEXT) heard.text += print();
  return true;
}

export function silenceProcess() {
  const [stdout, stderr] = [new Writable(), new Writable()];
  stdout.write = (chunk) => hear(() => String(chunk));
  stderr.write = () => true;
  for (const [name, value] of Object.entries({ stdin: Readable.from([]), stdout, stderr })) {
    Object.defineProperty(process, name, { value });
  }
  process.exit = (code) => {
    throw new Stopped('exited', `process.exit(${code ?? ''})`);
  };
  process.argv.length = 2;
  Object.assign(fs, {
    readSync: (/** @type {Parameters<typeof readSync>} */ ...given) => (given[0] === 0 ? 0 : readSync(...given)),
    readFileSync: (/** @type {Parameters<typeof readFileSync>} */ ...given) =>
      given[0] === 0 || given[0] === '/dev/stdin' ? '' : readFileSync(...given),
  });
}
