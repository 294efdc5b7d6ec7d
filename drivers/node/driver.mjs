// Calls a student's JavaScript and reports what it gave. src/languages/library.ts defines the protocol.
import { readFileSync } from 'node:fs';
import { Caller } from './calls.mjs';
import { faultOf } from './faults.mjs';
import { Loader } from './loading.mjs';
import { answer, questions, silenceProcess } from './streams.mjs';
import { startWatchdog, watched } from './watchdog.mjs';

const [modulesFile = '', entry = '', adapter = '', argument = '', cpuSeconds = ''] = process.argv.slice(2);
const loader = new Loader(JSON.parse(readFileSync(modulesFile, 'utf8')), Number(cpuSeconds));

startWatchdog();
silenceProcess();

// The event loop never turns, so timers and promises that the student's code leaves behind never run.
for (const question of questions()) {
  const { id, calls, edit } = JSON.parse(question);
  if (edit) process.env.LIFECHECK_EDIT = edit;
  /** @type {unknown[]} */
  const values = [];
  let fault;
  try {
    loader.forget();
    const caller = new Caller(loader.load(entry), adapter ? loader.load(adapter, true) : undefined, argument, values);
    watched(Number(cpuSeconds), () => caller.carryOut(calls));
  } catch (error) {
    fault = faultOf(error);
  }
  answer({ id, values, fault, skipped: loader.skipped });
}
