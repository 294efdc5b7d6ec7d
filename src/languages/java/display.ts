import type { Failure } from '../../result/verdict.ts';
import type { Outcome } from '../../sandbox/sandbox.ts';
import { NO_DISPLAY } from '../lacking.ts';
import type { Build } from './compile.ts';
import { type JavaSource, mentions } from './scan.ts';
import { crashIn, traceIn } from './trace.ts';

/** What AWT and JavaFX say when there is no screen. */
export const wantsDisplay: RegExp =
  /Toolkit not initialized|No toolkit found|HeadlessException|No X11 DISPLAY|Can't connect to X11|Unable to open DISPLAY|Not on FX application thread|permitted on the event thread only|Internal graphics not initialized|Could not initialize class (com\.sun\.)?javafx\./;

const toolkits = ['javax.swing', 'java.awt', 'java.desktop', 'java.se', 'javafx'];
const windowClasses = ['JFrame', 'Frame', 'Stage'];

/** Fewer lines than this are a greeting or an apology, and no run of boards. */
const FEWEST_LINES = 4;

export function makesWindow(source: JavaSource): boolean {
  return toolkits.some((name) => mentions(source, name)) && windowClasses.some((name) => source.words.has(name));
}

/**
 * A program that is run for its output has no screen. It may end well all the same, since Swing throws on a thread of
 * its own, and a student may catch the exception and say nothing.
 */
export function displayLacked({ stdout, stderr }: Outcome, build: Build): Failure | undefined {
  const printed = `${stderr}\n${stdout}`;
  const writesPictures = build.sources.some(({ words }) => words.has('ImageIO'));
  const showedNothing = !writesPictures && stdout.trim().split('\n').length < FEWEST_LINES;
  const gaveUp = showedNothing && !traceIn(stderr, build) && build.sources.some(makesWindow);
  if (!gaveUp && !wantsDisplay.test(printed)) return undefined;
  return { ...NO_DISPLAY, detail: crashIn(printed, build)?.detail };
}
