import type { ErrorKind } from './kinds.ts';
import type { Failure } from './verdict.ts';

const BAD_INDEX = /IndexOutOfBounds|IndexError|out[ _]of[ _](range|bounds)|Cannot (read|set) properties of undefined/i;
const NEVER_MADE = /NullPointerException|'NoneType' object|properties of null/;

/** Unless the failure says, it goes by the runtime's own error, which is the same whatever a student called things. */
export function errorKindOf({
  errorKind,
  message,
  detail = '',
}: Pick<Failure, 'errorKind' | 'message' | 'detail'>): ErrorKind | undefined {
  if (errorKind) return errorKind;
  const said = `${message}\n${detail}`;
  if (NEVER_MADE.test(said)) return 'never-made';
  return BAD_INDEX.test(said) ? 'bad-index' : undefined;
}
