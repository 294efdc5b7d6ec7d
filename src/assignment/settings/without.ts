import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isScalar, parseDocument, stringify } from 'yaml';

/** What only people and the class's reports use. No run of a program depends on it. */
export const UNGRADED_KEYS: readonly string[] = ['byHand', 'due', 'scoring'];

/**
 * The text of `assignment.yaml` as it was before these top keys were written into it: without their lines, and without
 * the comments and blank lines that came with them. Text that has none of them is returned as it is.
 */
export function withoutKeys(text: string, keys: readonly string[]): string {
  const document = parseDocument(text);
  const pairs = isMap(document.contents) ? document.contents.items : [];
  const spans = pairs.flatMap(({ key, value }) =>
    isScalar(key) && keys.includes(String(key.value)) && key.range
      ? [{ start: key.range[0], end: (isNode(value) && value.range ? value.range : key.range)[1] }]
      : [],
  );
  if (spans.length === 0) return text;
  const cut = spans.reduceRight(withoutLines, text);
  const rest = Object.fromEntries(Object.entries(document.toJS()).filter(([key]) => !keys.includes(key)));
  // Inside braces, a line may hold other settings too.
  return holds(cut, rest) ? cut : stringify(rest);
}

function withoutLines(text: string, { start, end }: { start: number; end: number }): string {
  const above = text.slice(0, start).split(/(?<=\n)/);
  const below = text.slice(end - 1).replace(/^.*(?:\r?\n)?(?:[ \t]+#.*(?:\r?\n)?)*/, '');
  // Comments at the very top are about the whole file.
  const isFirst = above.every((line) => /^(?:#|---|\s*$)/.test(line));
  if (isFirst) return above.join('') + below.replace(/^(?:[ \t]*\r?\n)+/, '');
  while (above.at(-1)?.startsWith('#')) above.pop();
  while (above.at(-1)?.trim() === '') above.pop();
  return above.join('') + below;
}

function holds(text: string, values: unknown): boolean {
  const document = parseDocument(text);
  try {
    return document.errors.length === 0 && isDeepStrictEqual(document.toJS() ?? {}, values);
  } catch {
    // An alias whose anchor was cut.
    return false;
  }
}
