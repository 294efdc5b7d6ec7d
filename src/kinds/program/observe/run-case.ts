import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { RunRequest } from '../../../assignment/assignment.ts';
import { decodeVerbatim } from '../../../formats/encoding.ts';
import { readableBy } from '../../../languages/build.ts';
import { failureOfRun } from '../../../languages/crash.ts';
import { EDIT_VARIABLE } from '../../../languages/editing.ts';
import type { Program } from '../../../languages/program.ts';
import { runtimeEnvironment } from '../../../languages/runtimes.ts';
import type { Job } from '../../../sandbox/sandbox.ts';
import { caseLimits } from '../../../submission/limits.ts';
import { excerptOf } from '../../../submission/outcome.ts';
import { wrapperOf } from '../../../submission/unpack/unpack.ts';
import { filledIn } from '../../../support/words.ts';
import { commandProgram } from './command/program.ts';
import { handOver } from './hand-over.ts';
import type { LaunchOptions, Prepared, Run } from './run.ts';
import { Showing } from './showing.ts';
import { argumentsFor, echoesEnter, isScripted, keysFor, leftUnanswered, stopperFor } from './typing.ts';
import { OUT } from './written.ts';

export async function runCase(prepared: Prepared, request: RunRequest, options: LaunchOptions): Promise<Run> {
  const { offersFolder, answers, fromRoot, inTerminal, stopsAtPrompt, refusal, preload, mostSecondsAsleep } = options;
  const { context, copy } = prepared;
  const { workspace, part, sandbox, trial } = context;
  const { settings } = part;
  const typed = options.typed || isScripted(settings, refusal);
  const cwd = fromRoot ? wrapperOf(context.handedIn.files) || '.' : prepared.program.cwd;
  const out = join(workspace.folder, OUT);
  const { rerunner, forks } = await readyFor(prepared, { ...options, typed });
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

/** Gives the quick start that suits these options, if one does, and closes the others. Without a driver up, the copy is made clean. */
async function readyFor(
  prepared: Prepared,
  { typed, fromRoot, inTerminal, stopsAtPrompt, refusal, preload }: LaunchOptions,
): Promise<Pick<Prepared, 'rerunner' | 'forks'>> {
  const isPlain = !(typed || fromRoot || inTerminal || stopsAtPrompt || refusal);
  const rerunner = isPlain ? prepared.rerunner : undefined;
  const forks = isPlain && !preload && !prepared.forks?.isSpent ? prepared.forks : undefined;
  if (!rerunner) await prepared.rerunner?.close();
  if (!forks) await prepared.forks?.close();
  if (!(rerunner ?? forks)?.isRunning) {
    prepared.copy.restore();
    mkdirSync(join(prepared.context.workspace.folder, OUT), { recursive: true });
  }
  return { rerunner, forks };
}

/** A C program prints its strings as they were saved. Where nothing in them is UTF-8, they are read as its source is. */
function printedText(bytes: Buffer): string {
  const text = bytes.toString();
  return text.includes('\ufffd') && !/[^\p{ASCII}\ufffd]/u.test(text) ? decodeVerbatim(bytes) : text;
}
