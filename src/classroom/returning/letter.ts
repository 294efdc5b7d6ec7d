import { fraction, tally } from '../../report/account/wording.ts';
import { fenced } from '../../report/ci/step-summary.ts';
import { commentPlace } from '../../report/class/wording.ts';
import { terminalReport } from '../../report/terminal/report.ts';
import type { ClassRow } from '../../result/class.ts';
import type { Result } from '../../result/schema.ts';
import { printable } from '../../support/words.ts';

/** All that is taken from a row. The rest of it is for staff. */
export type Told = Pick<ClassRow, 'maximum' | 'adjustments' | 'comments'> & { name: string; grade: number };

export interface Style {
  heading(text: string, level: number): string;
  words(text: string): string;
  block(text: string): string;
}

export const PLAIN: Style = {
  heading: (text, level) => `${text}\n${(level === 1 ? '=' : '-').repeat(Math.min(text.length, 80))}`,
  words: (text) => text,
  block: (text) => text,
};

/** What people and programs wrote stays text: it makes no link, picture or tag. */
export const MARKDOWN: Style = {
  heading: (text, level) => `${'#'.repeat(level)} ${MARKDOWN.words(text.replaceAll('\n', ' '))}`,
  words: (text) => text.replace(/[\\`*[\]<>&~$|#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&'),
  block: (text) => fenced(text).trimEnd(),
};

/** What one student is sent. `disclosed` has been through `forStudent`. */
export function letter(disclosed: Result, told: Told, { heading, words, block }: Style): string {
  const section = (title: string, items: readonly string[]): string[] =>
    items.length > 0
      ? [heading(title, 2), items.map((item) => `- ${words(item).replaceAll('\n', '\n  ')}`).join('\n')]
      : [];
  const found = findingsOf(disclosed);
  const paragraphs = [
    heading(`${disclosed.title ?? disclosed.assignment}: feedback for ${told.name}`, 1),
    `Score: ${fraction(told.grade, told.maximum)}`,
    ...section(
      'Marks and adjustments in this score',
      told.adjustments.map(({ item, effect, reason }) => `${item} ${effect}${reason && `: ${reason}`}`),
    ),
    ...section(
      'Comments from the course staff',
      told.comments.map((comment) => [commentPlace(comment), comment.text].filter(Boolean).join(': ')),
    ),
    ...(found ? [heading('What the automatic checks found', 2), block(found)] : []),
  ];
  return `${printable(paragraphs.join('\n\n'))}\n`;
}

/** The score is final, so each open check has been settled. The headline goes, as its points would be a second score. */
function findingsOf(disclosed: Result): string {
  const checks = disclosed.checks.filter(({ status }) => status !== 'error');
  const shown = { ...disclosed, checks, byHand: undefined, findings: undefined };
  const [, ...rest] = terminalReport(shown, { colour: false, width: 100 }).split('\n');
  const isWhole = checks.length === disclosed.checks.length;
  return checks.length === 0 ? '' : [...(isWhole ? [`${tally(disclosed)}.`] : []), ...rest].join('\n').trim();
}
