import { KINDS } from '../kinds/index.ts';
import { type Candidate, type Kind, refused } from '../kinds/kind.ts';
import type { SubmissionKind } from '../result/kinds.ts';
import type { Failure } from '../result/verdict.ts';
import type { Context } from '../submission/submission.ts';
import { listed } from '../support/words.ts';

/** What a student is told in place of a kind's name in the settings. */
export const KIND_NAMES: Readonly<Record<SubmissionKind, string>> = {
  outputs: 'saved output',
  program: 'a whole program',
  classes: 'the Java classes of the handout',
  window: 'a program with a window',
  pictures: 'saved pictures',
  function: 'a function',
  object: 'a class',
  adapter: "code for the instructor's program to call",
};

export interface Recognised {
  readonly kind?: Kind | undefined;
  /** The likeliest first. */
  readonly candidates: readonly [Candidate, ...Candidate[]];
  /** Nothing of it is run, and its one candidate says why. */
  readonly isRefused?: boolean;
}

/** Finds the kind of a submission. Where it could be several, one that the assignment accepts comes first. */
export async function recognise(context: Context, forced?: Kind['name'], choose?: string): Promise<Recognised> {
  const { accepts } = context.part.settings;
  const name = forced ?? KINDS.find(({ takesCommand }) => takesCommand && context.command !== undefined)?.name;
  const kinds = KINDS.filter((kind) => name === undefined || kind.name === name);
  const isAccepted = (kind: Kind): boolean => accepts.includes(kind.name);
  for (const kind of [...kinds.filter(isAccepted), ...kinds.filter((each) => !isAccepted(each))]) {
    const [first, ...others] = await kind.find(context, name !== undefined);
    if (!first) continue;
    // In an assignment of parts, the file that was chosen may belong to another part.
    const chosen = [first, ...others].find(({ path }) => path !== undefined && path === choose);
    if (isAccepted(kind)) return { kind, candidates: chosen ? [chosen] : [first, ...others] };
    const accepted = listed(
      accepts.map((each) => KIND_NAMES[each]),
      'or',
    );
    const message = `This submission looks like ${KIND_NAMES[kind.name]}, but the assignment accepts only ${accepted}.`;
    return { kind, isRefused: true, candidates: [refused({ reason: 'not-accepted', message })] };
  }
  return { isRefused: true, candidates: [refused(unrecognised(context.handedIn.files))] };
}

function unrecognised(files: readonly string[]): Failure {
  if (files.length === 0) return { reason: 'missing', message: 'The submission holds no files.' };
  return {
    reason: 'needs-person',
    message:
      'No program was recognised among these files. Check that your source files are there. If they are, say how to run them with --command.',
    detail: [...files.slice(0, 10), ...(files.length > 10 ? ['…'] : [])].join('\n'),
  };
}
