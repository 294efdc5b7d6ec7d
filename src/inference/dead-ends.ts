import { languageOf } from '../languages/index.ts';
import type { Failure } from '../result/verdict.ts';
import { LifecheckError } from '../support/errors.ts';
import { clipped } from '../support/words.ts';
import type { Bench } from './draft.ts';
import { buildFailure } from './program/search.ts';
import type { Settled, Unsettled } from './settle.ts';

const FOR_A_PROGRAM = 'input.format, input.header and program.arguments';
const MOST_LINES = 12;

export function notLife({ differences }: Unsettled, { handedIn }: Bench): LifecheckError {
  return new LifecheckError(
    [
      `${handedIn.name}: nothing was written, because the solution steps its board by no rule and edges that the settings have.`,
      ...differences.map((each) => `  ${each}`),
    ].join('\n'),
    [
      'If that is a slip, mend the solution. If it is meant, its output can define the boards: run init without --from,',
      'describe it under input and text, or function, or object, and then run update --from.',
    ].join('\n'),
  );
}

export function kindUnclear({ draft }: Settled, { handedIn, obstacles }: Bench): LifecheckError {
  const [kind, name] = draft.object ? ['object', draft.object.class] : ['function', draft.function?.name];
  return new LifecheckError(
    `${handedIn.name}: nothing was written. ${name} steps a board, but the solution is a program too, and no way was found to hand that a board.${told(obstacles[0])}`,
    [
      `If students hand in ${name} alone, add --kind ${kind}. If they hand in the program, put a board file that it reads beside it.`,
      `Or run init without --from, and write ${FOR_A_PROGRAM}.`,
    ].join('\n'),
  );
}

export async function nothingFound(bench: Bench): Promise<LifecheckError> {
  const { handedIn, obstacles, clues, command } = bench;
  const because = `${handedIn.name}: nothing was written, because`;
  const unbuilt = (await buildFailure(bench)) ?? obstacles.find(({ reason }) => reason === 'build-failed');
  if (unbuilt) return new LifecheckError(`${because} the solution does not build.${told(unbuilt)}`, 'Mend it first.');
  const byCommand = "say how it is started: --command 'ruby life.rb {input} {generations}'.";
  if (command === undefined && !clues.sources.some(({ path }) => languageOf(path)))
    return new LifecheckError(
      `${because} it has no source file in a language that lifecheck builds.`,
      `For a program in another language, ${byCommand}`,
    );
  return new LifecheckError(
    `${because} no way was found to hand the solution a board and see a step of Life.${told(obstacles[0])}`,
    [
      `For a program, put a board file that it reads beside it, or ${byCommand}`,
      'Or run init without --from, and write the settings for:',
      `  a program   ${FOR_A_PROGRAM}`,
      '  a function  function.name and function.argument',
      '  a class     object.class, object.step and object.read',
      '  a window    window',
      '  the rest    adapter',
    ].join('\n'),
  );
}

function told(failure: Failure | undefined): string {
  const lines = failure ? [failure.message, ...(failure.detail?.trimEnd().split('\n') ?? [])] : [];
  return lines
    .slice(0, MOST_LINES)
    .map((line) => `\n  ${clipped(line, 160)}`)
    .join('');
}
