import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { RecordedTest } from '../assignment/recorded.ts';
import type { TestFiles } from '../assignment/test-files.ts';
import { decodeText } from '../formats/encoding.ts';
import { MEGABYTE } from '../host/files.ts';
import { readableBy } from '../languages/build.ts';
import { writeGiven } from '../languages/given.ts';
import { languageOf, SOURCE_ENDINGS } from '../languages/index.ts';
import type { Failure } from '../result/verdict.ts';
import type { Limits, Workspace } from '../sandbox/sandbox.ts';
import { withWorkspace } from '../sandbox/workspace/borrow.ts';
import { excerptOf, failureOf } from '../submission/outcome.ts';
import { sourcesIn } from '../submission/sources.ts';
import type { Context } from '../submission/submission.ts';
import { copyInto } from '../submission/unpack/copy.ts';
import { type Reported, readJUnitXml } from './junit-xml.ts';
import { type Identity, REPORT_NAME, type Runner, type TestContext } from './runner.ts';

export type Ran = Reported & Identity;

/** One start of the runner. */
export interface Pass {
  readonly tests: readonly Ran[];
  /** What to say of a test that is not among them. */
  readonly failure: Failure;
  readonly seconds: number;
}

export interface Suite {
  readonly unbuilt: ReadonlyMap<string, Failure>;
  /** Undefined if the runner cannot be asked for this. */
  run(only?: RecordedTest): Promise<Pass | undefined>;
}

export interface Placing {
  readonly runner: Runner;
  readonly files: TestFiles;
  /** The main file of the submission, and that of the solution. */
  readonly entry: string | undefined;
  readonly solutionEntry: string | undefined;
}

const MOST_REPORT_MEGABYTES = 16;
const RUNNER_MEGABYTES = 512;
const UNREPORTED: Failure = { reason: 'crashed', message: 'The program ended before the test had finished.' };

/** Puts these files of the instructor's into a new copy of the submission, for as long as it is used. */
export function withSuite<T>(given: Context, placing: Placing, use: (suite: Suite) => Promise<T>): Promise<T> {
  return withWorkspace(given.sandbox, async (workspace) => {
    const { runner } = placing;
    const context = await laidOut(given, placing, workspace);
    const { launch, unbuilt = new Map() } = await runner.prepare(context);
    const limits = limitsFor(context, runner);
    return use({
      unbuilt,
      async run(only) {
        // No file that was handed in can lie at this path.
        const report = `lifecheck-${randomUUID()}/${REPORT_NAME}`;
        const job = launch(`${workspace.folder}/${report}`, limits, only);
        if (!job) return undefined;
        await workspace.write(report, '');
        const where = { workspace, cwd: context.root, readable: readableBy(job, context) };
        const outcome = await context.sandbox.run({ ...job, ...where, limits, reservesFreely: true });
        const text = decodeText((await workspace.read(report, MOST_REPORT_MEGABYTES * MEGABYTE)) ?? new Uint8Array());
        const failure = failureOf(outcome, limits, workspace) ?? UNREPORTED;
        const detail = failure.detail ?? (excerptOf(outcome.stdout, workspace) || undefined);
        return {
          tests: identified(readJUnitXml(text), runner, context),
          failure: { ...failure, detail },
          seconds: outcome.seconds,
        };
      },
    });
  });
}

async function laidOut(context: Context, placing: Placing, workspace: Workspace): Promise<TestContext> {
  const { handedIn, part } = context;
  const { files, entry, solutionEntry } = placing;
  const folder = part.settings.tests?.folder ?? '';
  const root = rootOf(entry, solutionEntry);
  const isReplaced = (path: string): boolean => path !== entry && path.startsWith(posix.join(root, folder, '/'));
  await copyInto({ ...handedIn, files: handedIn.files.filter((path) => !isReplaced(path)) }, workspace.folder);
  // A file is found by what it defines, whatever its name, and the tests import it by the solution's.
  const imported = posix.join(root, solutionEntry ?? '');
  const main = sourcesIn(handedIn, SOURCE_ENDINGS).find(({ path }) => path === entry);
  if (main && !handedIn.files.includes(imported) && languageOf(imported) === languageOf(main.path))
    await workspace.write(imported, main.text);
  await writeGiven(part, workspace, [root]);
  for (const [path, bytes] of files) await workspace.write(posix.join(root, folder, path), bytes);
  return { ...context, workspace, root, folder, files, entry };
}

/** Students put a folder of their own around their work. */
function rootOf(entry = '', solutionEntry = ''): string {
  const [own, inner] = [`/${posix.dirname(entry)}`, `/${posix.dirname(solutionEntry)}`];
  return posix.join('.', own.endsWith(inner) ? own.slice(0, -inner.length) : own);
}

function limitsFor({ part }: Context, { startSeconds }: Runner): Limits {
  const { cpuSeconds, wallSeconds, memoryMegabytes, processes, fileMegabytes, outputMegabytes } = part.settings.limits;
  return {
    cpuSeconds: cpuSeconds + startSeconds,
    wallSeconds: wallSeconds + startSeconds,
    memoryMegabytes: memoryMegabytes + RUNNER_MEGABYTES,
    processes: Math.max(processes, 128),
    fileMegabytes: fileMegabytes + MOST_REPORT_MEGABYTES,
    outputBytes: Math.ceil((outputMegabytes + MOST_REPORT_MEGABYTES) * MEGABYTE),
  };
}

/** Tests of one name are told apart by their order. */
function identified(reported: readonly Reported[], runner: Runner, context: TestContext): Ran[] {
  const seen = new Map<string, number>();
  const tidy = (text: string): string => excerptOf(text, context.workspace);
  return reported.flatMap((each) => {
    const { key, ...identity } = runner.identify(each, context);
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    if (runner.isUnfinished?.(each)) return [];
    const words = { message: tidy(each.message), trace: tidy(each.trace.replace(FRAMES_OF_JUNIT, '')) };
    return { ...each, ...identity, ...words, key: count > 1 ? `${key} ${count}` : key };
  });
}

const FRAMES_OF_JUNIT = /^\s+at (?:org\.junit|java\.base).*$/gm;
