import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import { givenFiles } from '../../../assignment/given.ts';
import { inputText } from '../../../formats/board/write.ts';
import { decodeVerbatim } from '../../../formats/encoding.ts';
import { readableBy } from '../../../languages/build.ts';
import { failureOfRun } from '../../../languages/crash.ts';
import { EDIT_VARIABLE } from '../../../languages/editing.ts';
import type { Program, RunContext } from '../../../languages/program.ts';
import { Rerunner } from '../../../languages/rerun.ts';
import type { Job, Limits, Outcome } from '../../../sandbox/sandbox.ts';
import { caseLimits } from '../../../submission/limits.ts';
import type { Observation } from '../../../submission/submission.ts';
import { wrapperOf } from '../../../submission/unpack/unpack.ts';
import { showsEveryBoard } from './boards-shown.ts';
import type { CleanCopy } from './clean-copy.ts';
import { OUT, picturesWritten, textWritten } from './written.ts';

export interface Prepared {
  readonly context: RunContext;
  readonly program: Program;
  readonly copy: CleanCopy;
  /** Only while edits are tried. Its driver clears away what each run wrote. */
  readonly rerunner?: Rerunner | undefined;
  /** Choices that are made while cases run are added here. */
  readonly notes: string[];
}

export interface Run extends Observation {
  readonly outcome: Outcome;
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
}

export async function runCase(
  prepared: Prepared,
  request: RunRequest,
  { typed = false, offersFolder, answers, fromRoot, writesFiles, inTerminal, stopsAtPrompt, ...clock }: LaunchOptions,
): Promise<Run> {
  const { context, program, copy } = prepared;
  const { workspace, part, sandbox, trial } = context;
  const { input } = part.settings;
  const board = inputText(request, input, part.world.order);
  const cwd = fromRoot ? wrapperOf(context.handedIn.files) || '.' : program.cwd;
  const out = join(workspace.folder, OUT);
  const rerunner = typed || fromRoot || inTerminal || stopsAtPrompt ? undefined : prepared.rerunner;
  if (!rerunner) await prepared.rerunner?.close();
  if (!rerunner?.isRunning) {
    copy.restore();
    mkdirSync(out, { recursive: true });
  }
  const inputs = [...givenFiles(part.fixturesFolder, input.given), [input.file, board] as const];
  for (const [name, content] of inputs) await workspace.write(join(cwd, name), content);
  const handedOver = inputs.map(([name]) => join(cwd, name));
  const limits = caseLimits(part, request);
  const args = [...argumentsFor(part, request), ...(offersFolder ? [out] : [])];
  const stdin = input.via === 'stdin' ? board : answers && keysFor(answers, part, request);
  const launch = program.launch({
    args,
    placeholders: { input: join(workspace.folder, cwd, input.file), generations: `${request.generations}`, out },
    limits,
  });
  const hasKeyboard = input.via !== 'stdin';
  // Large enough for a program that cuts its boards to fit.
  const [rows, columns] = [request.start.grid.rows + 50, 4 * request.start.grid.columns + 120];
  const isDone = (text: string, hasMore: boolean): boolean =>
    (hasKeyboard && !hasMore) || showsEveryBoard({ text }, request, part);
  const job: Job = {
    ...launch,
    ...clock,
    ...(inTerminal && { terminal: { rows, columns, hasKeyboard } }),
    ...(stopsAtPrompt && { stopsAtPrompt: isDone }),
    environment: {
      LINES: `${rows}`,
      COLUMNS: `${columns}`,
      ...runtimeSettings(limits),
      ...launch.environment,
      ...(trial && { [EDIT_VARIABLE]: trial.edit }),
    },
    readable: readableBy(launch, context),
    workspace,
    cwd,
    stdin,
    typed,
    decode: printedText,
    limits,
  };
  const outcome = await (trial && rerunner
    ? rerunner.run({ args, stdin: stdin ?? '', trial, limits })
    : sandbox.run(job));
  const pictures = outcome.exceeded === 'fileMegabytes' ? undefined : await picturesWritten(workspace, copy, limits);
  if (trial) Object.assign(trial.spent, { starts: rerunner ? 0 : 1, pictures: pictures?.length ?? 0 });
  return {
    text: writesFiles ? await textWritten(workspace, copy, handedOver, limits) : outcome.stdout,
    pictures,
    failure: await failureOfRun(outcome, limits, program, context),
    seconds: outcome.seconds,
    outcome,
  };
}

export function rerunnerFor({ relaunch, cwd }: Program, context: RunContext): Rerunner | undefined {
  if (!context.trial || !relaunch) return undefined;
  return new Rerunner(context.sandbox, async (limits) => {
    const launch = await relaunch(limits);
    const environment = { ...runtimeSettings(limits), ...launch.environment };
    return { ...launch, environment, readable: readableBy(launch, context), workspace: context.workspace, cwd, limits };
  });
}

/** A C program prints its strings as they were saved. Where nothing in them is UTF-8, they are read as its source is. */
function printedText(bytes: Buffer): string {
  const text = bytes.toString();
  return text.includes('\ufffd') && !/[^\p{ASCII}\ufffd]/u.test(text) ? decodeVerbatim(bytes) : text;
}

/** The board's file and the number of generations, less whichever the program gets in another way. */
function argumentsFor({ settings: { input } }: Part, { generations }: RunRequest): string[] {
  if (input.via === 'argument') return [input.file, `${generations}`];
  return input.header?.includes('{generations}') ? [] : [`${generations}`];
}

function keysFor(
  answers: NonNullable<LaunchOptions['answers']>,
  { settings }: Part,
  { generations }: RunRequest,
): string {
  const lines = answers.map((answer) => `${answer === 'input' ? settings.input.file : generations}\n`);
  return lines.join('') + '\n'.repeat(generations + 3);
}

/** Runtimes size their heaps by the machine, and would pass the limit with garbage alone. */
function runtimeSettings({ memoryMegabytes }: Limits): Record<string, string> {
  const heap = Math.max(Math.floor(memoryMegabytes * 0.7), 32);
  return {
    JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${memoryMegabytes}m -XX:MaxRAMPercentage=70 -XX:ActiveProcessorCount=1 -XX:-UsePerfData`,
    NODE_OPTIONS: `--max-old-space-size=${heap}`,
    PYTHONDONTWRITEBYTECODE: '1',
    MPLBACKEND: 'Agg',
    // Or `npx` would wait for the network until the time ran out.
    npm_config_offline: 'true',
  };
}
