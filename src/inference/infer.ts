import { privateFolders } from '../assignment/course.ts';
import { areHandoutClasses, rolesIn } from '../kinds/classes/observe/roles.ts';
import { javaSources } from '../languages/java/sources.ts';
import { openSandbox } from '../sandbox/open.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { LifecheckError } from '../support/errors.ts';
import { listed } from '../support/words.ts';
import { type CalledFile, calledFiles } from './calls/called.ts';
import { functionLeads } from './calls/function.ts';
import { objectLeads } from './calls/object.ts';
import { type Bench, type Lead, partFor } from './draft.ts';
import { programLeads } from './program/search.ts';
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

/** A program gets its likeliest tries before anything is called, and the rest after. */
const TRIES = { first: 14, later: 90 };
/** Leads that stepped the board, but by no rule that the settings have. */
const MOST_UNSETTLED = 2;

/** Works out an assignment by running its solution. The `classic` classes need nothing worked out. */
export async function infer(handedIn: SubmissionFiles, asked: Asked): Promise<Settled | 'classic'> {
  const sandbox = await openSandbox({ secrets: privateFolders({ folder: asked.folder, assignments: [] }) });
  const clues = await cluesIn(handedIn);
  const bench: Bench = { handedIn, sandbox, clues, command: asked.command, obstacles: [], closers: [] };
  const kind = asked.command === undefined ? asked.kind : 'program';
  try {
    if (kind === 'classes' || (kind === undefined && (await isClassic(bench)))) return 'classic';
    const files = kind === 'program' ? [] : await calledFiles(bench);
    const unsettled: Unsettled[] = [];
    for await (const lead of leadsOf(bench, files, kind)) {
      const settled = await settle(lead);
      if ('draft' in settled) return { ...settled, guesses: [...otherKinds(settled, files, kind), ...settled.guesses] };
      if (unsettled.push(settled) === MOST_UNSETTLED) break;
    }
    throw unsettled[0] ? notLife(unsettled[0], handedIn) : nothingFound(bench);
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

async function* leadsOf(
  bench: Bench,
  files: readonly CalledFile[],
  kind: InferredKind | undefined,
): AsyncGenerator<Lead> {
  const wants = (each: InferredKind): boolean => (kind ?? each) === each;
  const programs = programLeads(bench);
  async function* runs(count: number): AsyncGenerator<Lead> {
    for (let done = 0; done < count && wants('program'); done++) {
      const next = await programs.next();
      if (next.done) return;
      if (next.value) yield next.value;
    }
  }
  yield* runs(TRIES.first);
  const calls = [...(wants('object') ? [objectLeads] : []), ...(wants('function') ? [functionLeads] : [])];
  for (const leads of calls) yield* leads(bench, files);
  yield* runs(TRIES.later);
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
  return others.length > 0
    ? [`Not checked: ${listed(others.slice(0, 8))}. If the handout asks for any of these, name it under "members".`]
    : [];
}

const BY_HAND = 'Run init without --from, and write';

function notLife({ differences }: Unsettled, { name }: SubmissionFiles): LifecheckError {
  const how =
    differences.length > 0
      ? ` It differs from Conway's Life like this:\n${differences.map((each) => `  ${each}`).join('\n')}`
      : '';
  return new LifecheckError(
    `${name}: the solution steps its board, but no rule and no edges that lifecheck knows give its boards, so nothing was written.${how}`,
    `If that is a slip, mend the solution. If it is meant: ${BY_HAND.toLowerCase()} world.cells, world.edges and text.header; then record the solution with update --from.`,
  );
}

function nothingFound({ handedIn, obstacles, clues, command }: Bench): LifecheckError {
  const isUnknown = command === undefined && obstacles.length === 0;
  const seen = distinct(obstacles)
    .slice(0, 2)
    .join('\n')
    .replace(/^(?=.)/gm, '  ');
  const cause = isUnknown
    ? `${clues.sources.length === 0 ? 'it has no source file that lifecheck can read' : 'nothing in it was found that takes a board'}.`
    : `no way was found to hand it a board and see the next.\n${seen}`;
  return new LifecheckError(
    `${handedIn.name}: nothing was written, because ${cause}`,
    [
      "For a program, put a board file that it reads beside it, or say how it is started: --command 'ruby life.rb {input} {generations}'.",
      `Or: ${BY_HAND} input.format, input.header and program.arguments for a program, function.name for a function,`,
      'object.class, object.step and object.read for a class, window for a window, or adapter for any other shape.',
    ].join('\n'),
  );
}
