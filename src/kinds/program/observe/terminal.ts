import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import { SOURCE_ENDINGS } from '../../../languages/index.ts';
import type { Failure } from '../../../result/verdict.ts';
import { excerptOf } from '../../../submission/outcome.ts';
import { sourcesIn } from '../../../submission/sources.ts';
import { boardsShown, showsEveryBoard } from './boards-shown.ts';
import { MOST_TRIES, PRESS_ENTER, readsKeyboard } from './fallbacks.ts';
import type { LaunchOptions, Prepared, Run, Runner } from './run.ts';
import { cannotAnswer, isScripted } from './typing.ts';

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
  // In a terminal, no board is still in the program's buffer when it is stopped.
  let kept: LaunchOptions | undefined = isScripted(part.settings) ? ATTENDED : undefined;
  const usual: LaunchOptions = part.settings.program.endless ? { inTerminal: true } : {};
  const tries = new Map<string, number>();

  const keep = (options: LaunchOptions, note: string, worked: Run): Run => {
    kept = options;
    notes.push(note);
    return worked;
  };

  // Of a language that lifecheck does not know, nothing can be told.
  const mayAsk = (): boolean => {
    const sources = sourcesIn(handedIn, SOURCE_ENDINGS);
    return sources.length === 0 || sources.some(({ text }) => readsKeyboard.test(text));
  };

  const isWorthTrying = (first: Run, request: RunRequest, options: LaunchOptions): boolean => {
    const { exceeded = 'nothing' } = first.outcome;
    if (!['nothing', 'cpuSeconds', 'outputBytes'].includes(exceeded)) return false;
    if (first.failure?.reason === 'build-failed') return false;
    if (showsEveryBoard(first, request, part)) return first.failure !== undefined;
    const key = JSON.stringify(options);
    const tried = tries.get(key) ?? 0;
    tries.set(key, tried + 1);
    // A loop that never ends is too dear to run again, unless the end of the input may be its cause.
    return tried < MOST_TRIES && (exceeded !== 'cpuSeconds' || mayAsk());
  };

  return async (request, asked) => {
    const options = { ...usual, ...asked };
    if (options.refusal) return run(request, { ...kept, ...(options.refusal.answers && ATTENDED), ...options });
    if (kept) return excused(await run(request, { ...kept, ...options }), request, part);
    const first = await run(request, options);
    if (!isWorthTrying(first, request, options)) return first;
    const attended = excused(await run(request, { ...options, ...ATTENDED }), request, part);
    const { wasWaiting, stdout, stderr } = attended.outcome;
    if (attended.failure) return first;
    const isWhole = showsEveryBoard(attended, request, part);
    if (!wasWaiting) {
      const helped = isWhole || (first.failure && boardsShown(attended, request, part) > 0);
      return helped ? keep(ATTENDED, NOTES.terminal, attended) : first;
    }
    // A sleep looks just like a wait for an answer.
    if (!isWhole && !mayAsk()) return first;
    if (!isWhole) return { ...first, question: excerptOf(`${stdout}\n${stderr}`, context.workspace) };
    // After Enter it may have more to do, such as saving its pictures.
    const canPress = !options.answers && part.settings.input.via !== 'stdin' && !first.outcome.exceeded;
    const pressed = canPress ? await run(request, { ...options, ...PRESS_ENTER.launchOptions }) : undefined;
    return pressed && !pressed.failure && showsEveryBoard(pressed, request, part)
      ? keep(PRESS_ENTER.launchOptions, PRESS_ENTER.note, pressed)
      : keep(ATTENDED, NOTES.prompt, attended);
  };
}

/** One that reads its board to the end of the input can never be seen waiting for the answer. Its last words must tell. */
function excused(run: Run, request: RunRequest, part: Part): Run {
  const { text = '', outcome, failure } = run;
  if (!failure || !outcome.ranOutOfInput || !showsEveryBoard(run, request, part)) return run;
  const lastLines = text
    .slice(-10_000)
    .trimEnd()
    .split('\n')
    .slice(outcome.exceeded ? -2 : -1);
  const asks = lastLines.some((line) => /\p{L}.*\?|y\/n|\b(quit|again|exit)\b.*[:>]/iu.test(line.slice(0, 200)));
  return asks ? { ...run, failure: undefined, outcome: { ...outcome, wasWaiting: true } } : run;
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
  return cannotAnswer(question);
}
