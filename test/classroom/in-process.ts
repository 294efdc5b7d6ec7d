import { Command } from 'commander';
import { vi } from 'vitest';
import * as grade from '../../src/cli/commands/grade.ts';
import * as merge from '../../src/cli/commands/merge.ts';
import * as returning from '../../src/cli/commands/return.ts';
import { exitCodeAfter } from '../../src/cli/exit.ts';
import type { Ran } from '../helpers/command.ts';

/** Runs `grade` or `merge` from its arguments, without paying for a start and for finding Python each time. */
export async function inProcess(args: string[], cwd: string): Promise<Omit<Ran, 'signal'>> {
  const ran = { code: 0, stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      ran[stream] += text;
      return true;
    }),
  );
  const home = process.cwd();
  process.chdir(cwd);
  try {
    const program = new Command().exitOverride();
    for (const { register } of [grade, merge, returning]) register(program);
    await program.parseAsync(args, { from: 'user' });
    ran.code = Number(process.exitCode ?? 0);
  } catch (error) {
    ran.code = exitCodeAfter(error);
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
  return ran;
}
