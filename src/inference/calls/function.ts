import type { RunRequest } from '../../assignment/assignment.ts';
import { type FunctionSettings, USUAL_PARAMETERS } from '../../assignment/settings/library.ts';
import type { Signature } from '../../assignment/settings/signature.ts';
import { argumentsFor } from '../../kinds/calls/observe/arguments.ts';
import { sameGrid } from '../../life/grid.ts';
import { listed } from '../../support/words.ts';
import { type Bench, changed, type Draft, type Guessed, type Lead } from '../draft.ts';
import { firstProbe, isBusy, looksLikeLife, requestFor } from '../laws.ts';
import { distinct } from '../source/meanings.ts';
import type { CalledFile } from './called.ts';
import { fileFormat, gridsIn } from './files.ts';
import { callsOf, LOADS, likeliestFirst, NEVER_CALLED, STEPS, written } from './signatures.ts';

const MOST_FUNCTIONS = 10;

/** Calls each function that could take a grid, and gives those that step it. */
export async function* functionLeads(bench: Bench, files: readonly CalledFile[]): AsyncGenerator<Lead> {
  const declared = files.flatMap((file) => file.declared.map((each) => ({ ...each, file })));
  const candidates = likeliestFirst(
    declared
      .filter(({ name, isConstructor }) => !isConstructor && !NEVER_CALLED.test(name))
      .toSorted((one, other) => one.parameters.length - other.parameters.length),
    STEPS,
  ).flatMap((each) => {
    // C fills in sizes and a second grid by itself, and a bare name then suits every student's declaration.
    const isFilled = each.file.file.language.name === 'C' && each.parameters.length > 0;
    const calls = [...(isFilled ? [{ name: each.name, parameters: ['grid'] }] : []), ...callsOf(each, 'grid')];
    return calls.length > 0 ? { file: each.file, calls: distinct(calls) } : [];
  });
  const tried = distinct(candidates, ({ file, calls }) => [file.file.path, calls]).slice(0, MOST_FUNCTIONS);
  // One that is named like a step, but is not Life, comes last, so that the diagnosis can say what it does.
  let doubtful: Lead | undefined;
  for (const size of bench.clues.sizes) {
    const start = firstProbe(size);
    const request = requestFor(start, 1);
    for (const { file, calls } of tried) {
      for (const [cells, call] of file.cells.flatMap((cells) => calls.map((call) => [cells, call] as const))) {
        const named = { name: written(call, USUAL_PARAMETERS.function), ...cells };
        const flags = call.parameters.filter((word) => /^(\d|true|false)$/.test(word));
        const leadWith = (result: FunctionSettings['result']): Lead => ({
          draft: { accepts: ['function'], function: { ...named, result }, picture: { shown: 'off' } },
          guesses:
            flags.length > 0 ? [`${call.name} takes more than the board, and is always given ${listed(flags)}.`] : [],
          size,
          show: (draft, asked) => file.show(draft, asked),
          finish: (draft, asked) => withReader(bench, file, call, draft, asked),
        });
        const results: FunctionSettings['result'][] = [];
        for (const result of ['returned', 'in-place', 'either'] as const) {
          if (result === 'either' && results.length > 0) break;
          const boards = await file.show({ function: { ...named, result } }, request);
          if (looksLikeLife({ start, boards })) results.push(result);
          else if (STEPS.test(call.name) && boards.some((board) => isBusy(board, start))) doubtful ??= leadWith(result);
        }
        if (results[0]) yield leadWith(results.length > 1 ? 'either' : results[0]);
      }
    }
  }
  if (doubtful) yield doubtful;
}

/** Looks for a function that reads the first grid from its file, perhaps into a ring of dead cells. */
async function withReader(
  bench: Bench,
  file: CalledFile,
  step: Signature,
  draft: Draft,
  request: RunRequest,
): Promise<Guessed> {
  const readers = file.declared
    .filter(({ name, isConstructor }) => !isConstructor && LOADS.test(name))
    .flatMap((each) => callsOf(each, 'file').slice(0, 1));
  for (const reader of readers.slice(0, 3)) {
    const call = {
      verb: 'next',
      name: reader.name,
      arguments: argumentsFor(reader, request.start),
      result: 'returned',
    } as const;
    const found = await fileFormat(bench, draft, async (under) => {
      const { values } = await file.ask(under, [call], request);
      return gridsIn(Object(values[0]).grid, request.start.grid).find(({ grid }) => sameGrid(grid, request.start.grid));
    });
    if (!found) continue;
    const { padded } = found.answer;
    const edges = padded && String(draft.world?.edges).endsWith('ring') ? { world: { edges: 'dead' } } : {};
    const load = written(reader, USUAL_PARAMETERS.load);
    return {
      draft: changed(found.draft, { function: { load, ...(padded && { padded }) } }, edges),
      guesses: found.guesses,
    };
  }
  const isRinged = draft.world?.edges === 'dead-ring';
  const padding = `If the ring that ${step.name} keeps dead is no part of the handout's board, write function.padded: true and world.edges: dead.`;
  return { draft, guesses: isRinged ? [padding] : [] };
}
