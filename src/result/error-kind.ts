import type { Failure } from './verdict.ts';

export type ErrorKind = 'bad-index' | 'never-made';

const BAD_INDEX = /IndexOutOfBounds|IndexError|out[ _]of[ _](range|bounds)|Cannot (read|set) properties of undefined/i;
const NEVER_MADE = /NullPointerException|'NoneType' object|properties of null|through a null pointer/;

/** Goes by the words of the language's own error, which are the same whatever a student called things. */
export function errorKindOf({ message, detail = '' }: Pick<Failure, 'message' | 'detail'>): ErrorKind | undefined {
  const said = `${message}\n${detail}`;
  if (NEVER_MADE.test(said)) return 'never-made';
  return BAD_INDEX.test(said) ? 'bad-index' : undefined;
}
