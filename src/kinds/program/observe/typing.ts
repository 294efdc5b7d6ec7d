import { setTimeout } from 'node:timers/promises';
import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import type { Refusal } from '../../../assignment/settings/program.ts';
import type { PartSettings } from '../../../assignment/settings/schema.ts';
import type { BoardValues } from '../../../formats/board/write.ts';
import { hasBlanks } from '../../../formats/text/cuts.ts';
import type { RunContext } from '../../../languages/program.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Job, Outcome } from '../../../sandbox/sandbox.ts';
import { excerptOf } from '../../../submission/outcome.ts';
import type { Observation } from '../../../submission/submission.ts';
import { filledIn } from '../../../support/words.ts';
import { boardsShown, showsEveryBoard } from './boards-shown.ts';
import type { Showing } from './showing.ts';

/** `input` is the name of the board's file. */
export type CaseValues = BoardValues & { readonly input: string };

/** For a complaint to come through the terminal, where no last board shows that all has arrived. */
const LAST_WORDS_MILLISECONDS = 300;

/** Whether the settings say what is typed, so that nothing has to be guessed. */
export function isScripted({ program }: PartSettings, refusal?: Refusal): boolean {
  return [refusal?.answers, program.answers, program.stepKey, program.quitKey].some((each) => each !== undefined);
}

/** That keeps any prompt off the first row of a board. It is left out where an empty line would mean something. */
export function echoesEnter(settings: PartSettings): boolean {
  const { text, picture } = settings;
  return isScripted(settings) && !text.strict && !hasBlanks(text) && picture.from !== 'stdout';
}

/** The board's file and the number of generations, less whichever the program gets in another way or does without. */
export function argumentsFor({ input, program }: PartSettings, values: CaseValues): string[] {
  if (program.arguments) return program.arguments.map((word) => filledIn(word, values));
  const typed = program.answers?.join() ?? '';
  const inBoard = input.via === 'argument' ? '' : `${input.header}`;
  const knowsWhenToStop =
    program.endless || program.stepKey !== undefined || `${typed}${inBoard}${input.footer}`.includes('{generations}');
  return [
    ...(input.via === 'argument' && !typed.includes('{input}') ? [values.input] : []),
    ...(knowsWhenToStop ? [] : [values.generations]),
  ];
}

/** All that is typed. After answers that were `guessed`, Enter is pressed for each generation, and to leave. */
export function keysFor(
  settings: PartSettings,
  values: CaseValues,
  { guessed, refusal }: { guessed: readonly (keyof CaseValues)[] | undefined; refusal: Refusal | undefined },
): string | undefined {
  const { answers = [], stepKey, quitKey } = settings.program;
  const generations = Number(values.generations);
  const typed = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
  const enters = guessed ? '\n'.repeat(generations + 3) : '';
  if (!isScripted(settings, refusal)) return guessed && typed(guessed.map((name) => values[name])) + enters;
  const given = typed((refusal?.answers ?? answers).map((answer) => filledIn(answer, values)));
  // A program that asks again would take the keys for further bad answers.
  if (refusal && !refusal.asksAgain) return given;
  return (
    given +
    typed(stepKey === undefined ? [] : [stepKey]).repeat(generations) +
    typed(quitKey === undefined ? [] : [quitKey]) +
    enters
  );
}

/** Whether to end a program that waits for input. What the settings say to type is always typed to its end. */
export function stopperFor(
  shown: Showing,
  request: RunRequest,
  part: Part,
  refusal: Refusal | undefined,
): NonNullable<Job['stopsAtPrompt']> {
  const isSet = isScripted(part.settings, refusal);
  const hasKeyboard = part.settings.input.via !== 'stdin';
  return async (printed, hasMoreToType) => {
    if (isSet && hasMoreToType) return false;
    if (refusal && hasKeyboard && !hasMoreToType) return setTimeout(LAST_WORDS_MILLISECONDS, true);
    return (!isSet && hasKeyboard && !hasMoreToType) || showsEveryBoard(await shown.soFar(printed()), request, part);
  };
}

/**
 * For a program that wanted more than the settings type. What it did at the end of its input is not held against it:
 * its boards are judged if it got going, and otherwise it may have asked something that the handout allows.
 */
export function leftUnanswered(
  run: Observation & { readonly outcome: Outcome },
  request: RunRequest,
  { part, workspace }: RunContext,
): Failure | undefined {
  if (boardsShown(run, request, part) >= Math.min(2, request.keep.length)) return undefined;
  const { stdout, stderr } = run.outcome;
  return cannotAnswer(excerptOf(`${stdout.slice(0, 10_000)}\n${stderr.slice(0, 10_000)}`, workspace));
}

export function cannotAnswer(question: string): Failure {
  const message = 'The program shows a menu or asks a question that lifecheck cannot answer, so a person must run it.';
  return { reason: 'needs-person', cause: 'menu', message, detail: question };
}
