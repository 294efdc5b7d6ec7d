import { KINDS } from '../kinds/index.ts';
import { refused } from '../kinds/kind.ts';
import type { AskMember } from '../kinds/member.ts';
import type { Context } from '../submission/submission.ts';
import { findAgain, withOpened } from './open.ts';

/** Opens code for its members to be called. `path` is the version that is wanted, where there are several. */
export async function withMemberAsker<T>(
  context: Context,
  use: (ask: AskMember) => Promise<T>,
  path?: string,
): Promise<T> {
  const kind = KINDS.find(({ callsMembers }) => callsMembers?.(context.part.settings));
  const candidate =
    (kind && (await findAgain(kind, context, path))) ?? refused({ reason: 'missing', message: 'No code was found.' });
  return withOpened(candidate, context, ({ askMember }) => {
    if (!askMember) throw new Error('This submission has no functions or methods that lifecheck can call.');
    return use(askMember);
  });
}
