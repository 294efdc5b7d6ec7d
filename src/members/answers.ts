import type { Reply } from '../assignment/recorded.ts';
import { clipped, printable } from '../support/words.ts';

export type Answer = Reply['answer'];

/** A fraction may differ by this share, since the order of its sums and the width of its type are the student's choice. */
const TOLERANCE = 1e-6;

/** True is 1, and a tuple is a list. A set, on either side, has no order. Text may differ in the blanks at its ends. */
export function sameAnswer(expected: Answer, actual: Answer): boolean {
  if (typeof expected === 'number' && typeof actual === 'number') {
    const isExact = Number.isInteger(expected) && Number.isInteger(actual);
    return Math.abs(expected - actual) <= (isExact ? 0 : TOLERANCE * Math.max(1, Math.abs(expected)));
  }
  if (typeof expected === 'string' && typeof actual === 'string') return plainText(expected) === plainText(actual);
  const [wanted, given] = [itemsOf(expected), itemsOf(actual)];
  if (!wanted || !given) return expected === null && actual === null;
  const inOrder = Array.isArray(expected) && Array.isArray(actual) ? (items: Answer[]) => items : sorted;
  const others = inOrder(given);
  return wanted.length === given.length && inOrder(wanted).every((item, at) => sameAnswer(item, others[at] ?? null));
}

/** The driver's words for the first part of it that cannot be compared, such as an object. */
export function opaqueIn(answer: Answer): string | undefined {
  const items = itemsOf(answer);
  if (items) return items.map(opaqueIn).find(Boolean);
  return typeof answer === 'object' && answer !== null ? String(Object(answer).other) : undefined;
}

/** On one line. */
export function answerText(answer: Answer): string {
  const items = itemsOf(answer);
  if (items) {
    const inner = (Array.isArray(answer) ? items : sorted(items)).map(answerText).join(', ');
    return Array.isArray(answer) ? `[${inner}]` : `{${inner}}`;
  }
  if (answer === null) return 'nothing';
  return printable(opaqueIn(answer) ?? JSON.stringify(typeof answer === 'string' ? plainText(answer) : answer));
}

/** Text as it reads, and a grid row by row. */
export function answerLines(answer: Answer): string {
  const isGrid = Array.isArray(answer) && answer.length > 0 && answer.every(Array.isArray);
  const lines =
    typeof answer === 'string' ? plainText(answer).split('\n') : (isGrid ? answer : [answer]).map(answerText);
  return lines
    .slice(0, 40)
    .map((line) => printable(clipped(line, 200)))
    .join('\n');
}

function plainText(text: string): string {
  const lines = text.split(/\r?\n/).map((line) => line.trimEnd());
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1).join('\n');
}

function itemsOf(answer: Answer): Answer[] | undefined {
  const items = Array.isArray(answer) ? answer : Object(answer).set;
  return Array.isArray(items) ? items : undefined;
}

function sorted(items: readonly Answer[]): Answer[] {
  const keyed = items.map((item) => ({ item, key: answerText(item) }));
  return keyed.sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key)).map(({ item }) => item);
}
