import { stripVTControlCharacters } from 'node:util';
import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import type { Printing, Refusal } from '../../../assignment/settings/program.ts';
import { inputText } from '../../../formats/board/write.ts';
import type { Context } from '../../../submission/submission.ts';
import type { AskPrinted } from '../../kind.ts';
import type { OpenProgram } from './open.ts';
import { isStream } from './written.ts';

export function printedAsker(program: OpenProgram, { part, command }: Context): AskPrinted {
  let hasRun = false;
  return async (printing, request) => {
    if (command !== undefined && (printing.arguments ?? printing.run) !== undefined)
      return { reason: 'not-shown', message: 'This check changes the arguments, which --command does not allow.' };
    // An ordinary run finds out how the program has to be started, and whether this machine lacks something for it.
    const { failure } = hasRun ? {} : await program.observe(request);
    if (failure) return failure;
    hasRun = true;
    const run = await program.attempt?.(request, changesFor(printing, request, part));
    if (!run) throw new Error('A program that did not build has run.');
    if (run.failure) return run.failure;
    const { lines: words } = printing;
    const { text, picture } = part.settings;
    if (words === false) return [];
    if (words === undefined)
      return linesOf(picture.from === 'stdout' && text.shown === 'off' ? run.outcome.stdout : (run.text ?? ''));
    const file = isStream(text.from) ? '' : run.text;
    const all = linesOf([run.outcome.stdout, run.outcome.stderr, file].join('\n'));
    return all.filter((line) => line.toLowerCase().includes(linesOf(words.toLowerCase()).join(' ')));
  };
}

/** The run differs from a case's in the ways that bad input can, and goes on to its end like one that asks again. */
function changesFor({ header, lines: _, ...changes }: Printing, request: RunRequest, part: Part): Refusal {
  const { input } = part.settings;
  const board = header === undefined ? undefined : inputText(request, { ...input, header }, part.world.order);
  return { ...changes, board, asksAgain: true };
}

function linesOf(text: string): string[] {
  return stripVTControlCharacters(text)
    .split(/[\r\n]/)
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
}
