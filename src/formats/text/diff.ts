import { diffArrays } from 'diff';
import { clipped } from '../../support/words.ts';
import { codeOf, invisibleIn, nameOf, withInvisibleShown } from './invisible.ts';

const MAX_LINES_COMPARED = 2000;
const MAX_EDITS = 200;
const MAX_LINES_SHOWN = 24;
const CONTEXT = 2;

/** A line diff for people to read. Every stage is bounded, because `diff` is quadratic on Life text. */
export function boundedDiff(
  expected: string,
  actual: string,
  names: readonly [string, string] = ['expected', 'yours'],
): string {
  const [wanted, given] = [expected.split('\n'), actual.split('\n')];
  const same = wanted.findIndex((line, index) => line !== given[index]);
  const first = Math.max(0, (same < 0 ? wanted.length : same) - CONTEXT);
  const [before, after] = [
    wanted.slice(first, first + MAX_LINES_COMPARED),
    given.slice(first, first + MAX_LINES_COMPARED),
  ];
  const half = MAX_LINES_SHOWN / 2;
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  const lines = changes.flatMap(({ value, added, removed }) => {
    const mark = (added && '+') || (removed && '-') || ' ';
    const limit = mark === ' ' ? CONTEXT : half - 1;
    const shown = value.slice(0, limit).map((line) => `${mark} ${visible(line)}`);
    return value.length > limit ? [...shown, `${mark} …`] : shown;
  });
  const cut = lines.length > MAX_LINES_SHOWN ? ['  …'] : [];
  const shown = [...lines.slice(0, MAX_LINES_SHOWN), ...cut];
  const key = invisibleIn([...before, ...after].join(''))
    .filter((character) => shown.some((line) => line.includes(`<${codeOf(character)}>`)))
    .map((character) => `Shown in < >: ${nameOf(character)}`);
  return [`- ${names[0]}, + ${names[1]}, from line ${first + 1}`, ...key.slice(0, 5), ...shown].join('\n');
}

/** Otherwise two lines that differ in trailing spaces or invisible characters would look the same. */
function visible(line: string): string {
  const shown = clipped(withInvisibleShown(line.slice(0, 101)), 100);
  return shown.trimEnd() + shown.slice(shown.trimEnd().length).replaceAll('\r', '␍').replace(/\s/g, '␣');
}
