import type { RunRequest } from '../../assignment/assignment.ts';
import type { Refusal } from '../../assignment/settings/program.ts';
import { isNetpbmFormat } from '../../formats/picture/netpbm.ts';
import { MEGABYTE } from '../../host/files.ts';
import { CleanCopy } from '../../kinds/program/observe/clean-copy.ts';
import { commandProgram } from '../../kinds/program/observe/command/program.ts';
import { stepsOf } from '../../kinds/program/observe/command/steps.ts';
import { type ProgramStart, prepare } from '../../kinds/program/observe/open.ts';
import { withShortPauses } from '../../kinds/program/observe/pauses.ts';
import type { Run } from '../../kinds/program/observe/run.ts';
import { isScripted } from '../../kinds/program/observe/typing.ts';
import type { Failure } from '../../result/verdict.ts';
import { copyInto } from '../../submission/unpack/copy.ts';
import { groupedBy } from '../../support/groups.ts';
import { type Bench, changed, type Draft, partFor } from '../draft.ts';

/** All that one run gave, under the names that `text.from` has for each place. */
export interface Output {
  readonly run: Run;
  readonly places: ReadonlyMap<string, Buffer>;
}

export type Runner = (draft: Draft, request: RunRequest, refusal?: Refusal) => Promise<Output>;

const MOST_FILES = 200;

/** Of a program that never ends, the first ten boards or so tell as much as all, and are read far sooner. */
function opening(bytes: Buffer, { start }: RunRequest): Buffer {
  return bytes.subarray(0, bytes.lastIndexOf('\n', 4000 + 40 * start.grid.cells.length) + 1);
}

/** Builds the program once, to be run under any settings. */
export async function built(bench: Bench, start: ProgramStart): Promise<Runner | Failure> {
  const { handedIn, sandbox, command } = bench;
  const workspace = await sandbox.createWorkspace();
  bench.closers.push(() => workspace.remove());
  await copyInto(handedIn, workspace.folder);
  const context = { handedIn, sandbox, command, workspace, part: partFor({}) };
  const program = await prepare(context, start, []);
  if ('failure' in program) return program.failure;
  const copy = new CleanCopy(workspace.folder);
  bench.closers.push(async () => copy.remove());
  // One runner serves every try, so that it learns only once that the program pauses. None is repeated in real time,
  // since the course is graded in full at the end.
  const prepared = { context, program, copy, notes: [] };
  const runner = withShortPauses(prepared, 0);

  return async (draft, request, refusal) => {
    const isPicture = isNetpbmFormat(draft.input?.format ?? '');
    context.part = partFor(
      changed(draft, { text: { from: 'stdout' }, picture: { from: isPicture ? 'stdout' : undefined } }),
    );
    const { settings } = context.part;
    if (settings.program.run)
      prepared.program = await commandProgram(stepsOf(settings.program.run).run, program.cwd, context);
    const inTerminal = isScripted(settings) || settings.program.endless === true;
    const run = await runner(request, { inTerminal, stopsAtPrompt: isScripted(settings), refusal });
    const places = new Map<string, Buffer>([
      [
        'stdout',
        Buffer.from(
          (settings.program.endless && !run.failure && run.text) || run.outcome.stdout,
          isPicture ? 'latin1' : 'utf8',
        ),
      ],
      ['stderr', Buffer.from(run.outcome.stderr)],
    ]);
    const folder = program.cwd === '.' ? '' : `${program.cwd}/`;
    const written = copy
      .written()
      .filter((path) => path.startsWith(folder) && path !== folder + settings.input.file)
      .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
      .slice(0, MOST_FILES);
    for (const [name, paths] of groupedBy(written, (path) => path.replace(/\d+(?=\D*$)/, '{generation}'))) {
      const pieces = await Promise.all(paths.map((path) => workspace.read(path, MEGABYTE)));
      const [only = name] =
        paths.length === 1 && name.replace('{generation}', `${request.generations}`) !== paths[0] ? paths : [];
      places.set(only.slice(folder.length), Buffer.concat(pieces.flatMap((piece) => piece ?? [])));
    }
    if (run.outcome.exceeded && !isPicture)
      for (const [name, bytes] of places) places.set(name, opening(bytes, request));
    return { run, places };
  };
}
