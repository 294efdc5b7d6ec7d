import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRequest } from '../../../assignment/assignment.ts';
import { givenFiles } from '../../../assignment/given.ts';
import { inputFile } from '../../../assignment/input.ts';
import type { Refusal } from '../../../assignment/settings/program.ts';
import { boardValues } from '../../../formats/board/write.ts';
import { decodeVerbatim } from '../../../formats/encoding.ts';
import { isNetpbmFormat } from '../../../formats/picture/netpbm.ts';
import { readableBy } from '../../../languages/build.ts';
import { failureOfRun } from '../../../languages/crash.ts';
import { EDIT_VARIABLE } from '../../../languages/editing.ts';
import { Forks } from '../../../languages/forks.ts';
import type { Program, RunContext } from '../../../languages/program.ts';
import { Rerunner } from '../../../languages/rerun.ts';
import { runtimeEnvironment } from '../../../languages/runtimes.ts';
import type { Job, Outcome } from '../../../sandbox/sandbox.ts';
import { caseLimits } from '../../../submission/limits.ts';
import { excerptOf } from '../../../submission/outcome.ts';
import type { MemoryFault, Observation } from '../../../submission/submission.ts';
import { wrapperOf } from '../../../submission/unpack/unpack.ts';
import { filledIn } from '../../../support/words.ts';
import type { CleanCopy } from './clean-copy.ts';
import { commandProgram } from './command/program.ts';
import { Showing } from './showing.ts';
import {
  argumentsFor,
  type CaseValues,
  echoesEnter,
  isScripted,
  keysFor,
  leftUnanswered,
  stopperFor,
} from './typing.ts';
import { OUT, outputFolders } from './written.ts';

export interface Prepared {
  readonly context: RunContext;
  readonly program: Program;
  readonly copy: CleanCopy;
  /** Only while edits are tried. Its driver clears away what each run wrote. */
  readonly rerunner?: Rerunner | undefined;
  readonly forks?: Forks | undefined;
  /** Choices that are made while cases run are added here. */
  readonly notes: string[];
}

export interface Run extends Observation {
  readonly outcome: Outcome;
  /** What the sanitizer saw. It counts only if this is the way in which the program is meant to be started. */
  readonly faults?: readonly MemoryFault[];
  /** For bad input: what it printed, fit to show. */
  readonly excerpt?: string | undefined;
  /** What it had printed when it waited for an answer, before its last board. */
  readonly question?: string;
}

export type Runner = (request: RunRequest, options: LaunchOptions) => Promise<Run>;

export interface LaunchOptions extends Pick<Job, 'preload' | 'mostSecondsAsleep'> {
  readonly inTerminal?: boolean;
  /** It is ended when it waits for input after its last board, or when there is nothing left to type. */
  readonly stopsAtPrompt?: boolean;
  readonly typed?: boolean;
  readonly offersFolder?: boolean;
  /** Started in the project's top folder, as an editor would, and not beside its entry point. */
  readonly fromRoot?: boolean;
  /** Its boards are in the text files that it writes, and not on standard output. */
  readonly writesFiles?: boolean;
  /** What is typed at its prompts. Enter is then pressed for each generation, and to leave. */
  readonly answers?: readonly ('input' | 'generations')[];
  /** Bad input, in place of the request's own. */
  readonly refusal?: Refusal | undefined;
}

export async function runCase(prepared: Prepared, request: RunRequest, options: LaunchOptions): Promise<Run> {
  const { offersFolder, answers, fromRoot, inTerminal, stopsAtPrompt, refusal, preload, mostSecondsAsleep } = options;
  const { context, copy } = prepared;
  const { workspace, part, sandbox, trial } = context;
  const { settings } = part;
  const typed = options.typed || isScripted(settings, refusal);
  const cwd = fromRoot ? wrapperOf(context.handedIn.files) || '.' : prepared.program.cwd;
  const out = join(workspace.folder, OUT);
  const isPlain = !(typed || fromRoot || inTerminal || stopsAtPrompt || refusal);
  const rerunner = isPlain ? prepared.rerunner : undefined;
  const forks = isPlain && !preload && !prepared.forks?.isSpent ? prepared.forks : undefined;
  if (!rerunner) await prepared.rerunner?.close();
  if (!forks) await prepared.forks?.close();
  if (!(rerunner ?? forks)?.isRunning) {
    copy.restore();
    mkdirSync(out, { recursive: true });
  }
  const program: Program = refusal?.run ? await commandProgram(refusal.run, cwd, context) : prepared.program;
  const { board, values, handedOver } = await handOver(context, request, cwd, refusal);
  const limits = caseLimits(part, request);
  const args = refusal?.arguments?.map((word) => filledIn(word, values)) ?? [
    ...argumentsFor(settings, values),
    ...(offersFolder ? [out] : []),
  ];
  const hasKeyboard = settings.input.via !== 'stdin';
  const keys = keysFor(settings, values, { guessed: answers, refusal });
  const stdin = hasKeyboard ? keys : Buffer.concat([Buffer.from(board), Buffer.from(keys ?? '')]);
  const placeholders = { ...values, input: join(workspace.folder, cwd, values.input), out };
  const launch = program.launch({ args, placeholders, limits });
  // Large enough for a program that cuts its boards to fit.
  const [rows, columns] = [request.start.grid.rows + 50, 4 * request.start.grid.columns + 120];
  const shown = new Showing({ context, copy, request, cwd, handedOver, limits, writesFiles: options.writesFiles });
  const job: Job = {
    ...launch,
    ...(preload && { preload }),
    ...(mostSecondsAsleep && { mostSecondsAsleep }),
    ...(inTerminal && { terminal: { rows, columns, hasKeyboard, echoesEnter: echoesEnter(settings) } }),
    ...(stopsAtPrompt && { stopsAtPrompt: stopperFor(shown, request, part, refusal) }),
    ...(settings.program.endless && { stopsWhen: async (printed) => (await shown.untilLast(printed)) !== undefined }),
    environment: {
      LINES: `${rows}`,
      COLUMNS: `${columns}`,
      ...runtimeEnvironment(limits),
      ...launch.environment,
      ...(trial && { [EDIT_VARIABLE]: trial.edit }),
    },
    readable: readableBy(launch, context),
    workspace,
    cwd,
    stdin,
    typed,
    decode: settings.picture.from === 'stdout' ? (bytes) => bytes.toString('latin1') : printedText,
    limits,
  };
  const outcome = await (trial && rerunner
    ? rerunner.run({ args, stdin: stdin?.toString() ?? '', trial, limits })
    : (forks?.run(job, args, () => copy.isUntouched([...handedOver, OUT])) ??
      sandbox.run((await context.memory?.watched(job)) ?? job)));
  if (!outcome) return runCase(prepared, request, options);
  const wasStopped = outcome.exceeded || outcome.wasWaiting || settings.program.endless;
  const faults = (await context.memory?.collect(outcome.stderr, !wasStopped, workspace)) ?? [];
  // After the end of its input, many a menu steps on for ever.
  const ranOut = outcome.ranOutOfInput && hasKeyboard && isScripted(settings, refusal);
  const whole = settings.program.endless || ranOut ? await shown.untilLast(outcome) : undefined;
  const seen = whole ?? (await shown.atEnd(outcome));
  if (trial) Object.assign(trial.spent, { starts: rerunner ? 0 : 1, pictures: seen.pictures?.length ?? 0 });
  const excerpt = refusal && excerptOf(`${outcome.stdout}\n${outcome.stderr}`, workspace);
  const run = { ...seen, seconds: outcome.seconds, outcome, faults, excerpt };
  if (whole) return { ...run, failure: undefined, outcome: { ...outcome, exceeded: undefined, exitCode: 0 } };
  if (ranOut && !refusal) return { ...run, failure: leftUnanswered(run, request, context) };
  return { ...run, failure: await failureOfRun(outcome, limits, program, context) };
}

/** Writes the board and the course's other files where the program runs. */
async function handOver(
  { workspace, part }: RunContext,
  request: RunRequest,
  cwd: string,
  { board: badBoard }: Refusal = {},
): Promise<{ board: string | Uint8Array; values: CaseValues; handedOver: string[] }> {
  const { name, content } = inputFile(request, part);
  const values = { ...boardValues(request), input: name };
  const board = badBoard === undefined ? content : badBoard || '';
  const inputs = [...givenFiles(part.fixturesFolder, part.settings.input.given), [name, board] as const];
  // An archive holds no empty folder, and the program may count on the one for its output.
  for (const folder of outputFolders(part.settings, values)) inputs.push([join(folder, '.lifecheck'), '']);
  for (const [path, bytes] of inputs) await workspace.write(join(cwd, path), bytes);
  // The writing has replaced any link on the way to it.
  if (badBoard === false) rmSync(join(workspace.folder, cwd, name));
  return { board, values, handedOver: inputs.map(([path]) => join(cwd, path)) };
}

export function rerunnerFor({ relaunch, cwd }: Program, context: RunContext): Rerunner | undefined {
  const { input, text, picture } = context.part.settings;
  // Its driver carries plain text, and only through standard input and output.
  if (!context.trial || !relaunch || text.from || picture.from || isNetpbmFormat(input.format)) return undefined;
  return new Rerunner(context.sandbox, async (limits) => {
    const launch = await relaunch(limits);
    const environment = { ...runtimeEnvironment(limits), ...launch.environment };
    return { ...launch, environment, readable: readableBy(launch, context), workspace: context.workspace, cwd, limits };
  });
}

export function forksFor({ forking }: Program, { trial, part, sandbox }: RunContext): Forks | undefined {
  const { text, picture, program } = part.settings;
  return forking && !(trial || text.from || picture.from || program.endless) ? new Forks(sandbox, forking) : undefined;
}

/** A C program prints its strings as they were saved. Where nothing in them is UTF-8, they are read as its source is. */
function printedText(bytes: Buffer): string {
  const text = bytes.toString();
  return text.includes('\ufffd') && !/[^\p{ASCII}\ufffd]/u.test(text) ? decodeVerbatim(bytes) : text;
}
