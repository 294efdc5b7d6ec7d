import { headingsIn, isName, nextOf, placesOf, type Tokens } from '../code.ts';

export interface Main {
  /** The place of its name among the tokens. */
  readonly at: number;
  readonly parameter: string | undefined;
}

/** In tokens: more than any list of modifiers, or the parameter of a `main`. */
const LONGEST_RUN = 60;

/** The methods that some Java could start from. */
export function mainsIn(tokens: Tokens): Main[] {
  return placesOf(tokens, 'void main (').flatMap((at) => {
    const end = Math.min(nextOf(tokens, at, ')', '{', ';'), at + LONGEST_RUN);
    const inside = tokens.slice(at + 3, end);
    const has = (wanted: RegExp): boolean => inside.some(({ text }) => wanted.test(text));
    // A misspelt `String` is for the compiler to report.
    const isStartable = inside.length === 0 || (has(/^string/i) && has(/^(\[|\.{3})$/));
    return isStartable ? { at: at + 1, parameter: inside.findLast(isName)?.text } : [];
  });
}

/** The names of the methods and constructors that have a body. */
export function methodsIn(tokens: Tokens): string[] {
  const followsType = (at: number): boolean => {
    const before = tokens[at - 1]?.text ?? '';
    return isName(tokens[at - 1]) ? !['new', 'record'].includes(before) : [']', '>', '>>', '>>>'].includes(before);
  };
  return headingsIn(tokens)
    .filter(followsType)
    .map((at) => tokens[at]?.text ?? '')
    .filter((name) => name !== 'main');
}

/** The place of the first modifier or annotation of a declaration. */
export function statementStart(tokens: Tokens, within: number): number {
  let at = within;
  while (at > Math.max(0, within - LONGEST_RUN) && ![';', '{', '}'].includes(tokens[at - 1]?.text ?? '')) at--;
  return at;
}
