import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createScratchFolder } from '../host/cleanup.ts';
import { packagePath } from '../host/package.ts';
import { drawnGrid } from '../life/grid.ts';
import type { Failure } from '../result/verdict.ts';
import { withWorkspace } from '../sandbox/workspace/borrow.ts';
import { caseLimits } from '../submission/limits.ts';
import { failureOf } from '../submission/outcome.ts';
import { stemOf } from '../submission/sources.ts';
import type { Context } from '../submission/submission.ts';
import { copyInto } from '../submission/unpack/copy.ts';
import { languageOf } from './index.ts';

/** What every program under `drivers/control` prints. */
export const CONTROL_BOARD: RegExp = /@ @\r?\n@ @/;

/** The same context, with a program that is known to be good in place of the student's. Any further files are empty. */
export async function withControl<Value>(
  context: Context,
  paths: readonly string[],
  use: (control: Context) => Promise<Value>,
): Promise<Value> {
  const { folder, remove } = createScratchFolder();
  try {
    for (const [index, path] of paths.entries()) {
      const sample = index === 0 ? languageOf(path)?.control : undefined;
      const text = sample ? readFileSync(packagePath('drivers', 'control', sample), 'utf8') : '';
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      // A command may start a Java program by the name of its class.
      writeFileSync(join(folder, path), text.replaceAll('Control', stemOf(path).replace(/\W/g, '_')));
    }
    return await use({ ...context, handedIn: { ...context.handedIn, folder, files: [...paths] } });
  } finally {
    await remove();
  }
}

/** Builds and runs a good program of the same language as this file, with the same tools, limits and sandbox. */
export function runControl(path: string, given: Context): Promise<Failure | undefined> {
  const name = `Control${/\.[^.]*$/.exec(path)?.[0].replace('.ipynb', '.py')}`;
  const { part, sandbox } = given;
  return withControl(given, [name], (control) =>
    withWorkspace(sandbox, async (workspace) => {
      const context = { ...control, workspace };
      await copyInto(context.handedIn, workspace.folder);
      const program = await (await languageOf(name)?.entries(context))
        ?.find((entry) => entry.path === name)
        ?.build(context);
      if (!program || 'failure' in program) return program && machineFault(program.failure);
      const limits = caseLimits(part, {
        name,
        start: { grid: drawnGrid('@@', '@@'), cellType: 0 },
        generations: 0,
        keep: [],
      });
      const outcome = await sandbox.run({
        ...program.launch({ args: [], placeholders: {}, limits }),
        workspace,
        limits,
      });
      if (CONTROL_BOARD.test(outcome.stdout)) return undefined;
      return machineFault(failureOf(outcome, limits, workspace) ?? { message: 'It printed no board.' });
    }),
  );
}

/** The reason `setup` leaves the score empty, and has the submission graded again next time. */
export function machineFault({ message, detail }: Pick<Failure, 'message' | 'detail'>): Failure {
  return {
    reason: 'setup',
    message: `A program that is known to be good fails here too, so the problem is in this machine or the settings, and not in your code.\n${message}`,
    detail,
  };
}
