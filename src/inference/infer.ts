import { privateFolders } from '../assignment/course.ts';
import { areHandoutClasses, rolesIn } from '../kinds/classes/observe/roles.ts';
import { javaSources } from '../languages/java/sources.ts';
import { openSandbox } from '../sandbox/open.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { listed } from '../support/words.ts';
import { type CalledFile, calledFiles } from './calls/called.ts';
import { functionLeads } from './calls/function.ts';
import { objectLeads } from './calls/object.ts';
import { STEPS } from './calls/signatures.ts';
import { kindUnclear, nothingFound, notLife } from './dead-ends.ts';
import { type Bench, type Lead, partFor } from './draft.ts';
import { programLeads, readsInput } from './program/search.ts';
import { type Settled, settle, type Unsettled } from './settle.ts';
import { cluesIn } from './source/clues.ts';
import { distinct } from './source/meanings.ts';

export type InferredKind = 'program' | 'function' | 'object' | 'classes';

export interface Asked {
  /** The course folder, which the solution may not read. */
  readonly folder: string;
  readonly command?: string | undefined;
  readonly kind?: InferredKind | undefined;
}

/** Works out an assignment by running its solution. The `classic` classes need nothing worked out. */
export async function infer(handedIn: SubmissionFiles, asked: Asked): Promise<Settled | 'classic'> {
  const sandbox = await openSandbox({ secrets: privateFolders({ folder: asked.folder, assignments: [] }) });
  const clues = await cluesIn(handedIn);
  const bench: Bench = { handedIn, sandbox, clues, command: asked.command, obstacles: [], closers: [] };
  const kind = asked.command === undefined ? asked.kind : 'program';
  try {
    if (kind === 'classes' || (kind === undefined && (await isClassic(bench)))) return 'classic';
    const files = kind === 'program' ? [] : await calledFiles(bench);
    const asProgram = (kind ?? 'program') === 'program' ? await firstSettled(programLeads(bench)) : undefined;
    const found = asProgram ?? (await firstSettled(calledLeads(bench, files, kind)));
    if (!found) throw await nothingFound(bench);
    if (!('draft' in found)) throw notLife(found, bench);
    // To grade a helper of the program would fail every student who named it otherwise.
    if (!asProgram && kind === undefined && (await readsInput(bench))) throw kindUnclear(found, bench);
    return { ...found, guesses: [...otherKinds(found, files, kind), ...found.guesses] };
  } finally {
    for (const close of bench.closers.reverse()) await close();
    await sandbox.close();
  }
}

async function isClassic({ handedIn }: Bench): Promise<boolean> {
  if (!handedIn.files.some((path) => path.endsWith('.java'))) return false;
  const sources = await javaSources({ handedIn, part: partFor({}) });
  const { Board, ConwayCell } = rolesIn(sources);
  return Board !== undefined && ConwayCell !== undefined && areHandoutClasses(sources);
}

/** A lead may step the board only by chance, so the one after it is heard too. */
async function firstSettled(leads: AsyncIterable<Lead>): Promise<Settled | Unsettled | undefined> {
  let unsettled: Unsettled | undefined;
  for await (const lead of leads) {
    const settled = await settle(lead);
    if ('draft' in settled) return settled;
    if (unsettled) break;
    unsettled = settled;
  }
  return unsettled;
}

async function* calledLeads(bench: Bench, files: readonly CalledFile[], kind?: InferredKind): AsyncGenerator<Lead> {
  if (kind !== 'function') yield* objectLeads(bench, files);
  if (kind !== 'object') yield* functionLeads(bench, files);
}

/** One solution can be several kinds, and most have more in them than the step. */
function otherKinds({ draft }: Settled, files: readonly CalledFile[], kind: InferredKind | undefined): string[] {
  const declared = files.flatMap((file) => file.declared).filter(({ name }) => name !== 'main');
  if (draft.accepts?.includes('program')) {
    const choice =
      'The solution runs as a whole program, so that is what is graded. To have its code called, add --kind function or --kind object.';
    return kind === undefined && declared.length > 0 ? [choice] : [];
  }
  const used = new Set(JSON.stringify([draft.function, draft.object]).match(/[\p{L}\p{N}_$]+/gu));
  const others = distinct(
    declared
      .filter(
        ({ name, owner, isPrivate, isConstructor }) =>
          !isPrivate && !isConstructor && !used.has(name) && (!draft.object || used.has(owner ?? '')),
      )
      .map(({ name }) => name),
  );
  const step = String(draft.function?.name ?? draft.object?.step).replace(/\(.*/, '');
  const rivals = others.filter((name) => name.includes(step) || (draft.function && STEPS.test(name)));
  const rest = others.filter((name) => !rivals.includes(name)).slice(0, 8);
  return [
    rivals.length > 0 &&
      `${step} is taken as the step, not ${listed(rivals, 'or')}. For another, change ${draft.object ? 'object.step' : 'function.name'} and world. For several, use "parts".`,
    rest.length > 0 && `Not checked: ${listed(rest)}. If the handout asks for any of these, name it under "members".`,
  ].filter((guess) => guess !== false);
}
