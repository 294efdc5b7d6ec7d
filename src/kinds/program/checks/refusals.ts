import { isModelled, type Part, type RunRequest } from '../../../assignment/assignment.ts';
import { inputFile } from '../../../assignment/input.ts';
import type { Refusal } from '../../../assignment/settings/program.ts';
import { boardValues } from '../../../formats/board/write.ts';
import { readSymbolBoards } from '../../../formats/text/symbol-boards.ts';
import { readObservation } from '../../../judge/read.ts';
import { hasCrashed } from '../../../languages/crash.ts';
import { statusFor } from '../../../result/kinds.ts';
import { type Ruling, type Verdict, wrong } from '../../../result/verdict.ts';
import type { Outcome } from '../../../sandbox/sandbox.ts';
import { exitCodeOf } from '../../../submission/outcome.ts';
import type { Context } from '../../../submission/submission.ts';
import { clipped, counted, filledIn, listed, printable } from '../../../support/words.ts';
import type { Examination } from '../../kind.ts';
import { boardsShown, showsEveryBoard } from '../observe/boards-shown.ts';
import type { OpenProgram } from '../observe/open.ts';
import type { Run } from '../observe/run.ts';

export function refusalIds({ settings }: Part): string[] {
  return Object.keys(settings.refuses ?? {}).map((name) => `refuses/${name}`);
}

/** Each bad input is held against a run with good input, since a program that refuses everything has checked nothing. */
export async function examineRefusals(
  program: OpenProgram,
  { part, command }: Context,
  wanted: ReadonlySet<string>,
): Promise<Examination> {
  const ids = refusalIds(part).filter((id) => wanted.has(id));
  if (ids.length === 0) return { verdicts: [] };
  const request = goodRequest(part);
  // Under `--check`, this is the first run, which finds out how the program has to be started.
  const { failure } = await program.observe(request);
  const good = await program.attempt?.(request);
  if (!good || !showsAny(good, request, part) || statusFor(failure?.reason) === 'error') {
    const message =
      'The program shows no board even for good input, so its handling of bad input cannot be checked. Fix that first.';
    return { verdicts: ids.map((id) => ({ id, ...(failure ?? { reason: 'no-output', message }) })) };
  }
  const verdicts: Verdict[] = [];
  for (const [name, refusal] of Object.entries(part.settings.refuses ?? {})) {
    const id = `refuses/${name}`;
    if (!wanted.has(id)) continue;
    const canGive = command === undefined || (refusal.arguments ?? refusal.run) === undefined;
    const bad = canGive ? await program.attempt?.(request, refusal) : undefined;
    const ruling: Ruling = bad
      ? rule(refusal, bad, good, request, part)
      : { reason: 'not-shown', message: 'This check changes the arguments, which --command does not allow.' };
    verdicts.push({ id, ...ruling });
  }
  return { verdicts };
}

/** The smallest board that a student may see. A hidden one never serves, since what the program prints is reported. */
function goodRequest({ cases, name }: Part): RunRequest {
  const cells = ({ start }: RunRequest): number => start.grid.cells.length;
  const [smallest] = cases.filter(({ hidden }) => !hidden).sort((one, other) => cells(one) - cells(other));
  if (!smallest)
    throw new Error(`The checks under "refuses" need a case${name ? ` of ${name}` : ''} that is not hidden.`);
  return smallest;
}

function rule(refusal: Refusal, bad: Run, good: Run, request: RunRequest, part: Part): Ruling {
  const given = filledIn(`Given ${described(refusal)}`, {
    ...boardValues(request),
    input: inputFile(request, part).name,
  });
  const { failure, outcome } = bad;
  const isPlainExit = failure?.reason === 'crashed' && !hasCrashed(outcome);
  if (failure && !isPlainExit) return { ...failure, message: `${given}: ${failure.message}` };
  const board = clipped(refusal.board || '', 600)
    .trimEnd()
    .split('\n')
    .map(printable)
    .join('\n');
  const detail = [
    ...(board ? [`The board file:\n${board}`] : []),
    `The program printed:\n${bad.excerpt || '(nothing)'}`,
  ];
  const slip =
    (refusal.asksAgain ? notAskedAgain(bad, good, request, part) : notStopped(refusal, bad, good, request, part)) ??
    unsaid(refusal, outcome, good.outcome);
  if (slip) return wrong(`${given}, the program ${slip}.`, detail.join('\n\n'));
  return { message: `${given}, the program ${refusal.asksAgain ? 'asks again' : 'refuses it'}.` };
}

function notAskedAgain(bad: Run, good: Run, request: RunRequest, part: Part): string | undefined {
  if (!showsAny(bad, request, part)) return 'shows no board. It should ask again, and go on with the good answer';
  const boardsOf = (run: Run): string => {
    const drawn = (): unknown =>
      readSymbolBoards(run.text ?? '', part.settings.text)
        .filter(({ rows }) => rows.length > 2)
        .at(-1)?.rows;
    if (!isModelled(part)) return JSON.stringify(drawn());
    const { text, pictures } = readObservation(run, request, part);
    return JSON.stringify([text.frames, pictures.frames]);
  };
  return boardsOf(bad) === boardsOf(good) ? undefined : 'shows other boards than when the good answer comes first';
}

function notStopped(
  { exitCode, message }: Refusal,
  bad: Run,
  good: Run,
  request: RunRequest,
  part: Part,
): string | undefined {
  const code = exitCodeOf(bad.outcome);
  // A program with `void main` exits with the same odd code whatever happens.
  const isUsual = code === 0 || code === exitCodeOf(good.outcome);
  if (isUsual && showsEveryBoard(bad, request, part)) return 'goes on and shows its boards. It should refuse';
  if (exitCode === undefined && message !== undefined) return undefined;
  const due = exitCode === undefined ? 'a code other than the one for good input' : `the code ${exitCode}`;
  if (bad.outcome.wasWaiting) return `waits for more input. It should exit with ${due}`;
  const isDue = exitCode === undefined ? !isUsual : code === exitCode;
  return isDue ? undefined : `exits with ${code}. It should exit with ${due}`;
}

/** Words that the program prints for good input too, as in a prompt, are no complaint. */
function unsaid({ message }: Refusal, bad: Outcome, good: Outcome): string | undefined {
  if (message === undefined) return undefined;
  const wordsOf = ({ stdout, stderr }: Outcome): string => `${stdout} ${stderr}`.toLowerCase().replace(/\s+/g, ' ');
  if (message === true) {
    const usual = new Set(wordsOf(good).match(/\p{L}+/gu));
    return wordsOf(bad)
      .match(/\p{L}+/gu)
      ?.some((word) => !usual.has(word))
      ? undefined
      : 'does not say what is wrong';
  }
  const times = (outcome: Outcome): number => wordsOf(outcome).split(message.toLowerCase().replace(/\s+/g, ' ')).length;
  return times(bad) > times(good) ? undefined : `does not print the words "${message}"`;
}

function showsAny(run: Run, request: RunRequest, part: Part): boolean {
  return boardsShown(run, request, part) > 0;
}

function described({ board, run, answers, arguments: args }: Refusal): string {
  const quoted = (words: readonly string[]): string => words.map((word) => `"${word}"`).join(', ');
  return listed([
    ...(board === undefined ? [] : [board === false ? 'no board file' : 'a bad board file']),
    ...(args ? [args.length > 0 ? `${counted(args.length, 'argument')} (${quoted(args)})` : 'no arguments'] : []),
    ...(run ? [`the command "${run}"`] : []),
    ...(answers ? [`the answers ${quoted(answers)}`] : []),
  ]);
}
