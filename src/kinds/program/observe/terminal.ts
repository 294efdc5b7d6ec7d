import type { RunRequest } from '../../../assignment/assignment.ts';
import { SOURCE_ENDINGS } from '../../../languages/index.ts';
import type { Failure } from '../../../result/verdict.ts';
import { excerptOf } from '../../../submission/outcome.ts';
import { sourcesIn } from '../../../submission/sources.ts';
import { boardsShown, showsEveryBoard } from './boards-shown.ts';
import { MOST_TRIES, readsKeyboard } from './fallbacks.ts';
import type { LaunchOptions, Prepared, Run, Runner } from './run-case.ts';

const ATTENDED: LaunchOptions = { inTerminal: true, stopsAtPrompt: true };

const NOTES = {
  terminal: 'The program needs a terminal, so it was run in one.',
  prompt: 'The program asks a question after its last board, so it was ended there.',
};

/**
 * A run that goes badly is repeated as its author ran it: in a terminal, whose input does not end. If it then waits for
 * an answer after its last board, it has done its work. A real crash happens there too.
 */
export function withTerminal(run: Runner, { context, notes }: Prepared): Runner {
  const { part, handedIn } = context;
  let isNeeded = false;
  const tries = new Map<string, number>();
  const mayAsk = (): boolean => sourcesIn(handedIn, SOURCE_ENDINGS).some(({ text }) => readsKeyboard.test(text));
  const noted = (attended: Run): Run => {
    const note = attended.outcome.wasWaiting ? NOTES.prompt : NOTES.terminal;
    if (!notes.includes(note)) notes.push(note);
    return attended;
  };
  return async (request, options) => {
    if (isNeeded) return run(request, { ...options, ...ATTENDED });
    const first = await run(request, options);
    const { failure, outcome } = first;
    if (outcome.exceeded && !['cpuSeconds', 'outputBytes'].includes(outcome.exceeded)) return first;
    if (failure?.reason === 'build-failed') return first;
    const isComplete = showsEveryBoard(first, request, part);
    if (isComplete && !failure) return first;
    if (!isComplete) {
      const key = JSON.stringify(options);
      tries.set(key, (tries.get(key) ?? 0) + 1);
      // A loop that never ends is too dear to run again, unless the end of the input may be its cause.
      if ((tries.get(key) ?? 0) > MOST_TRIES || (outcome.exceeded === 'cpuSeconds' && !mayAsk())) return first;
    }
    const attended = await run(request, { ...options, ...ATTENDED });
    if (attended.failure) return isComplete && asksPastItsBoard(attended) ? noted(ended(attended)) : first;
    const wentFurther = failure && !attended.outcome.wasWaiting && boardsShown(attended, request, part) > 0;
    isNeeded = Boolean(wentFurther) || showsEveryBoard(attended, request, part);
    if (isNeeded) return noted(attended);
    return attended.outcome.wasWaiting ? { ...first, question: questionOf(attended) } : first;
  };

  /** One that reads its board to the end of the input can never be seen waiting for the answer. */
  function asksPastItsBoard({ text = '', outcome }: Run): boolean {
    const lastLine = text
      .slice(-10_000)
      .trimEnd()
      .split('\n')
      .slice(outcome.exceeded ? -2 : -1);
    return outcome.ranOutOfInput === true && lastLine.some((line) => /\p{L}.*(\?|[:>]$)|y\/n/iu.test(line));
  }

  function questionOf({ outcome: { stdout, stderr } }: Run): string {
    return excerptOf(`${stdout}\n${stderr}`, context.workspace);
  }
}

function ended(run: Run): Run {
  const text = run.text?.slice(0, run.outcome.exceeded ? run.text.length / 2 : undefined);
  return { ...run, text, failure: undefined, outcome: { ...run.outcome, wasWaiting: true } };
}

/** For a program that waits for an answer before its last board, where no answer that lifecheck knows has helped. */
export function unanswered(
  question: string,
  best: Run,
  request: RunRequest,
  { context }: Prepared,
): Failure | undefined {
  const isGoing = boardsShown(best, request, context.part) >= Math.min(2, request.keep.length);
  if (!/\p{L}/u.test(question) || (isGoing && !best.failure) || showsEveryBoard(best, request, context.part)) return;
  const message = 'The program shows a menu or asks a question that lifecheck cannot answer, so a person must run it.';
  return { reason: 'needs-person', cause: 'menu', message, detail: question };
}
