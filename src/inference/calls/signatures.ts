import type { Signature } from '../../assignment/settings/signature.ts';
import { signatureText } from '../../assignment/settings/signature.ts';
import type { Declaration, Parameter } from '../source/declarations.ts';
import { distinct, isSide, meaningsOf, picks, withSidesNamed } from '../source/meanings.ts';

/** What a role needs among its parameters. Any others must be sizes, or flags. */
export type Need = 'grid' | 'file' | 'cell' | 'n' | 'nothing';

const HOLDS_MANY = /[[*]|vector|array|list|grid|board|matrix/i;
const IS_TEXT =
  /^:?\s*(const )?(std :: )?(str|string|String|File|Path|Scanner|\w*Reader|InputStream|char (const )?\*)( &)?$/;
const IS_NUMBER = /^:?\s*(const |unsigned )*(int|long|short|size_t|number|unsigned|Integer)$/;

/** The calls of a declaration that meet a need, the likeliest first. */
export function callsOf({ name, parameters }: Pick<Declaration, 'name' | 'parameters'>, need: Need): Signature[] {
  const own: readonly string[] = { grid: ['grid'], file: ['file'], cell: ['row', 'column'], n: ['n'], nothing: [] }[
    need
  ];
  const options = parameters.map((parameter) =>
    wordsFor(parameter, need).filter((word) => own.includes(word) || isSide(word) || /^(\d|true|false)$/.test(word)),
  );
  return distinct(
    picks(options, 60)
      .filter((words) => own.every((word) => words.filter((each) => each === word).length === 1))
      .filter((words) => words.filter(isSide).length <= 2)
      .map((words) => ({ name, parameters: withSidesNamed(words) })),
  ).slice(0, 3);
}

function wordsFor({ name, type }: Parameter, need: Need): string[] {
  if (/^:?\s*bool(ean)?$/.test(type)) return need === 'cell' ? ['true'] : ['false', 'true'];
  const named = meaningsOf(name).flatMap((meaning): string[] => {
    if (meaning === 'generations') return need === 'n' ? ['n'] : need === 'grid' ? ['1'] : [];
    if (meaning === 'flag') return need === 'cell' ? ['1', 'true'] : ['false', 'true'];
    if (need === 'cell' && isSide(meaning)) return [];
    return meaning === 'row' || meaning === 'column' ? [meaning, meaning === 'row' ? 'column' : 'row'] : [meaning];
  });
  if (IS_TEXT.test(type)) return /\*/.test(type) && !named.includes('file') ? ['grid', 'file'] : ['file'];
  if (HOLDS_MANY.test(type)) return ['grid'];
  const numbers = need === 'cell' ? ['row', 'column', '1'] : ['n', 'size'];
  const isNumber = IS_NUMBER.test(type);
  if (isNumber)
    return distinct([
      ...named.filter((word) => word !== 'grid' && word !== 'file'),
      ...(named.length > 0 ? [] : numbers),
    ]);
  // A name such as `initial`, `m` or `input` may be anything.
  const isVague = named.length === 0 || name.length === 1 || /^(input|rows|lines)$/i.test(name);
  return distinct([...named, ...(isVague ? ['grid', 'file', ...(type ? [] : numbers)] : [])]);
}

/** A bare name where it means the same. */
export function written(signature: Signature, usual: readonly string[]): string {
  return String(signature.parameters) === String(usual) ? signature.name : signatureText(signature);
}

/** Those that fit the pattern come first, and private ones last. */
export function likeliestFirst<Named extends { name: string; isPrivate?: boolean }>(
  all: readonly Named[],
  pattern: RegExp,
): Named[] {
  const doubt = ({ name, isPrivate }: Named): number => Number(!pattern.test(name)) * 2 + Number(isPrivate ?? false);
  return all.toSorted((one, other) => doubt(one) - doubt(other));
}

export const STEPS: RegExp = /step|next|evol|tick|updat|gen|life|advance|iterat|progress|transition|turn|cycle/i;
export const LOADS: RegExp = /load|read|init|pars|from|creat|set|populat|seed/i;
/** These may run for ever, and are no step. */
export const NEVER_CALLED: RegExp = /^main$|^_*(print|show|display|draw|render|animate|test)|^__/i;
