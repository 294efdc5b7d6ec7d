import type { Failure } from '../result/verdict.ts';
import type { Limits } from '../sandbox/sandbox.ts';
import type { Context } from '../submission/submission.ts';
import { LANGUAGES } from './index.ts';
import type { RunContext } from './program.ts';

// What all the languages together say of a run, where nobody knows which of them it will start.

export function runtimeEnvironment(limits: Limits): Record<string, string> {
  return Object.assign({}, ...LANGUAGES.map(({ environment }) => environment?.(limits)));
}

export async function commandEnvironment(context: RunContext): Promise<Record<string, string>> {
  return Object.assign(
    {},
    ...(await Promise.all(LANGUAGES.map(({ underCommand }) => underCommand?.environment(context)))),
  );
}

export async function lackUnderCommand(printed: string, context: Context): Promise<Failure | undefined> {
  for (const { underCommand } of LANGUAGES) {
    const lack = await underCommand?.lackBehind(printed, context);
    if (lack) return lack;
  }
  return undefined;
}
