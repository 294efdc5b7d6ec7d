import type { RunRequest } from '../../../assignment/assignment.ts';
import { type Signature, signatureText } from '../../../assignment/settings/signature.ts';
import { type Library, looseName, type Member, membersSchema } from '../../../languages/library.ts';
import type { Failure } from '../../../result/verdict.ts';
import { counted, listed } from '../../../support/words.ts';

const MOST_NAMES = 12;

/** A signature of the assignment's, under the name that the student gave it. */
export interface Match extends Signature {
  /** As it stands in the student's file. */
  readonly written: string;
  /** How a message names it: `oneStep()`, or `board` for a field. */
  readonly label: string;
  /** Set when the name is spelt otherwise than the assignment's. */
  readonly note?: string | undefined;
}

/** The first accepted signature that some member fits. An exact name comes before any loose one. */
export function matchMember(accepted: readonly Signature[], members: readonly Member[]): Match | undefined {
  for (const spelling of [(name: string) => name, looseName]) {
    for (const { name, parameters } of accepted) {
      const fitting = members.filter(
        (each) =>
          spelling(each.name) === spelling(name) && each.least <= parameters.length && parameters.length <= each.most,
      );
      const member = fitting.find(({ field }) => !field) ?? fitting[0];
      if (!member) continue;
      const own = writtenName(member.name);
      const note =
        own.replace(/^[_#]+/, '') === name.replace(/^[_#]+/, '') ? undefined : `${own} was used in place of ${name}.`;
      return { name: member.name, parameters, written: own, label: member.field ? own : `${own}()`, note };
    }
  }
  return undefined;
}

/** A function or class of the loaded file. A default export serves where nothing has an accepted name. */
export async function memberOfFile(
  library: Library,
  accepted: readonly Signature[],
  request: RunRequest,
): Promise<Match | Failure> {
  const { values, failure } = await library.ask([{ verb: 'members' }], request);
  if (failure) return failure;
  const members = membersSchema.safeParse(values[0]).data?.members.filter(({ field }) => !field) ?? [];
  const match = matchMember(accepted, members);
  if (match) return match;
  const [first] = accepted;
  if (first && members.some(({ name }) => name === 'default')) {
    const note = `The default export of ${library.path} was used as ${first.name}.`;
    return { name: 'default', parameters: first.parameters, written: first.name, label: `${first.name}()`, note };
  }
  const { undefinedBy } = library;
  if (undefinedBy?.reason === 'needs-person') return undefinedBy;
  return {
    ...missingMember(library.path, accepted, members),
    ...(undefinedBy && { error: undefinedBy.error, place: undefinedBy.place }),
    detail: library.skipped.slice(0, 3).join('\n') || undefined,
  };
}

/** `owner` is a file or a class. */
export function missingMember(owner: string, accepted: readonly Signature[], members: readonly Member[]): Failure {
  const wanted = listed(accepted.map(signatureText), 'or');
  const namesake = members.find((member) => accepted.some(({ name }) => looseName(name) === looseName(member.name)));
  const others = [...new Set(members.filter(({ field }) => !field).map(({ name }) => writtenName(name)))].filter(
    (name) => name !== owner,
  );
  const hint = !namesake
    ? others.length > 0
      ? ` It has ${listed(others.slice(0, MOST_NAMES))}.`
      : ''
    : ` Its ${writtenName(namesake.name)} ${namesake.field ? 'cannot be called' : `takes ${counted(namesake.least, 'parameter')}`}.`;
  return { reason: 'missing', message: `${owner} has no ${wanted}.${hint}` };
}

/** Undoes the renaming of private members: Python's own, and that of node-modules.ts. */
function writtenName(name: string): string {
  return name.replace(/^_\p{L}[\p{L}\p{N}]*(?=__)/u, '').replace(/^\$_/, '#');
}
