import type { Failure } from '../result/verdict.ts';

/** Libraries that a course may well allow, and tools. A file of the student's own that was not handed in is neither. */
const signs = [
  /^ModuleNotFoundError: No module named '(numpy|scipy|pandas|matplotlib|PIL|png|imageio|cv2|pygame|_?tkinter|_?curses|colorama|termcolor|rich|click|typer|numba|tqdm|msvcrt)['.]/m,
  /^Error.*: Cannot find (?:module|package) '(pngjs|canvas|jimp|sharp|chalk|commander|yargs|minimist|lodash|prompt-sync|readline-sync)'/m,
  /fatal error: '?((?:png|zlib|n?curses|omp|mpi|conio|windows|raylib)\.h|(?:boost|SDL2?|SFML|GL|opencv2)\/[\w./]+)'?(?:: No such| file not found)/i,
  /\bld: (?:cannot find|library not found for) (-l\w+)/,
  /\b(?:env:|nice:|failed to run command) ['‘]?([\w.+-]+)['’]?: No such file/,
  /^npm (?:error|ERR!) request to \S+\/([\w.-]+) failed: cache mode/m,
  /^make(?:\[\d+\])?: ([\w.+-]+): (?:No such file|Command not found)/m,
  /: (python[\d.]*|py|node|tsc|tsx|ts-node|javac?|gcc|g\+\+|clang\+*|make): (?:command )?not found$/m,
];

const noDisplay = /TclError: no display name|No available video device|\bHeadlessException\b/;
const removedFromNumpy =
  /^AttributeError: (?:module 'numpy' has no attribute '(int|float|bool|object|product|alltrue)'|`np\.(\w+)` was removed)/m;

/** The failure is not held against the student if it came of something that this machine lacks. */
export function lackBehind(detail: string): Failure | undefined {
  if (noDisplay.test(detail))
    return { reason: 'needs-person', message: 'The program opens a window, and has no display here.', detail };
  const name = signs.map((sign) => sign.exec(detail)?.[1]).find(Boolean);
  if (name === undefined) return outdated(detail, detail);
  return { reason: 'needs-person', message: `The program needs ${name}, which is not installed here.`, detail };
}

/** Code that ran with the student's own numpy, and stops only because this machine has a newer one. */
export function outdated(error: string, detail: string | undefined): Failure | undefined {
  const name = removedFromNumpy.exec(error)?.slice(1).find(Boolean);
  if (name === undefined) return undefined;
  const message = `The code uses numpy.${name}, which the numpy installed here no longer has. To grade it, name an interpreter with an older numpy under program.python.`;
  return { reason: 'needs-person', message, detail };
}
