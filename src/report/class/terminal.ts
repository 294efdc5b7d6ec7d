import type { ClassResult } from '../../result/class.ts';
import {
  averages,
  gradesOf,
  headcount,
  mistakeGroups,
  reviewGroups,
  symptomGroups,
} from '../../result/class-statistics.ts';
import { groupedBy } from '../../support/groups.ts';
import { listed, printable } from '../../support/words.ts';
import { withoutLogCommands } from '../ci/log-commands.ts';
import { caveatsOf, classTally, mistakeName, moveName } from './wording.ts';

/** The page has them all. */
const MAX_LINES = 30;
const MAX_NAMES = 8;

export function classSummary(result: ClassResult, written: readonly { path: string; about: string }[]): string {
  const { title, points, rows, concerns, absent, moves } = result;
  const middle = averages(gradesOf(rows));
  const groups = [
    ...mistakeGroups(rows).map((group) => [mistakeName(group.mistake), group.rows] as const),
    ...symptomGroups(rows),
  ];
  const width = Math.max(...written.map(({ path }) => path.length));
  const paragraphs = [
    [title, `${classTally(result)}.${middle ? ` Mean ${middle.mean}, median ${middle.median}, of ${points}.` : ''}`],
    caveatsOf(result),
    section(
      'Mistakes',
      groups.map(([label, members]) => `${String(headcount(members)).padStart(3)}  ${label}`),
    ),
    section(
      'Needs a person',
      [...groupedBy(concerns, ({ message }) => message)].map(
        ([message, alike]) => `${listed(abridged(alike.map(({ subject }) => subject)))}: ${message}`,
      ),
    ),
    section(
      'Worth a look',
      reviewGroups(rows).map(([cause, alike]) => `${cause}: ${listed(abridged(alike.map(({ row }) => row.name)))}`),
    ),
    section(
      'Scores that moved',
      moves.map((move) => `${move.name}: ${moveName(move)}`),
    ),
    section('No submission', absent),
    written.map(({ path, about }) => `${path.padEnd(width)}  ${about}`),
  ];
  const text = paragraphs.flatMap((lines) => (lines.length > 0 ? [`${lines.join('\n')}\n`] : [])).join('\n');
  return withoutLogCommands(printable(text));
}

function section(heading: string, lines: readonly string[]): string[] {
  const shown =
    lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), `and ${lines.length - MAX_LINES} more`] : lines;
  return lines.length === 0 ? [] : [`${heading}:`, ...shown.map((line) => `  ${line.replaceAll('\n', '\n    ')}`)];
}

function abridged(names: readonly string[]): readonly string[] {
  return names.length > MAX_NAMES + 1 ? [...names.slice(0, MAX_NAMES), `${names.length - MAX_NAMES} others`] : names;
}
