import { posix } from 'node:path';
import { BOARD_PLACEHOLDERS } from '../../../../formats/board/write.ts';
import { languageOf } from '../../../../languages/index.ts';
import { otherEnvironment } from '../../../../languages/others.ts';
import type { Call, Launch, Program, RunContext } from '../../../../languages/program.ts';
import { commandEnvironment, lackUnderCommand } from '../../../../languages/runtimes.ts';
import { versionOf } from '../../../../languages/tool.ts';
import type { Failure } from '../../../../result/verdict.ts';
import type { Outcome } from '../../../../sandbox/sandbox.ts';
import { withoutNumber } from '../../../../submission/unpack/renames.ts';
import { LifecheckError } from '../../../../support/errors.ts';
import { clipped, filledIn } from '../../../../support/words.ts';
import { needsOf } from './needs.ts';
import { requireSoundSyntax, throughShell } from './shell.ts';
import { type Word, wordsOf } from './words.ts';

export interface CommandProgram extends Program {
  launch(call: Pick<Call, 'placeholders'>): Launch;
}

/** Tools that tell their version, and under what name the result records them. */
const knownTool = /^(python|node|gcc|g\+\+|clang\+\+|clang|ruby|rustc|cargo|go)[\d.]*(\.exe)?$/;

const notThere = /No such file|Cannot find module/;

/** A command that a user typed. A shell reads it only if it needs one. */
export async function commandProgram(command: string, cwd: string, context: RunContext): Promise<CommandProgram> {
  const words = wordsOf(command);
  requireKnownPlaceholders(words);
  const usesShell = words.some(({ needsShell }) => needsShell);
  if (usesShell) requireSoundSyntax(command, words);
  const needs = await needsOf(words, cwd, context);
  const toolchain: Record<string, string> = {};
  for (const program of needs.programs) {
    const name = knownTool.exec(posix.basename(program))?.[1];
    if (name) toolchain[name] = await versionOf(program, context.sandbox);
  }
  const { programs, readable, replaced } = needs;
  const environment = await commandEnvironment(context);
  const launch = ({ placeholders }: Pick<Call, 'placeholders'>): Launch => {
    const start: Launch = usesShell
      ? throughShell(command, words, needs, placeholders)
      : { command: words.map((word) => replaced.get(word) ?? filledIn(word.text, placeholders)) };
    return {
      programs,
      readable,
      ...start,
      environment: { ...environment, ...otherEnvironment(context), ...start.environment },
    };
  };
  const lacked = ({ stderr }: Outcome): Promise<Failure | undefined> => lackUnderCommand(stderr, context);
  return { cwd, toolchain, launch, lacked, explain: async (outcome) => absentFile(words, outcome, context) };
}

function requireKnownPlaceholders(words: readonly Word[]): void {
  // Between single quotes, braces are more likely a script, as in awk '{print}'.
  const unknown = words
    .map(({ raw }) => /^"?(?:[\w-]+=)?\{(\w+)\}/.exec(raw)?.[1])
    .find((name) => name !== undefined && !['input', 'out', ...BOARD_PLACEHOLDERS].includes(name));
  if (unknown === undefined) return;
  throw new LifecheckError(
    `The command has {${unknown}}, which is not a placeholder.`,
    'Use {input}, {generations} and {out}. The board also gives {rows}, {columns}, {size}, {population} and {type}.',
  );
}

/** An interpreter's complaint about a source file that the command names, and that was not handed in. */
function absentFile(words: readonly Word[], { stderr }: Outcome, { handedIn }: RunContext): Failure | undefined {
  const held = new Set(handedIn.files.map((file) => posix.basename(withoutNumber(file))));
  const name = words
    .filter(({ text, needsShell }) => !needsShell && languageOf(text))
    .map(({ text }) => posix.basename(text))
    .find((file) => !held.has(file) && stderr.split('\n').some((line) => line.includes(file) && notThere.test(line)));
  if (name === undefined) return undefined;
  const detail = clipped(handedIn.files.filter(languageOf).join('\n'), 500) || undefined;
  return { reason: 'missing', message: `The command runs ${name}, and the submission has no such file.`, detail };
}
