import type { Check, Result } from '../../result/schema.ts';
import { clipped, counted, printable } from '../../support/words.ts';
import { type Outcome, resultsOf } from '../account/outcome.ts';
import { STANDING_NAMES, standingOf } from '../account/standing.ts';
import { fraction, headline } from '../account/wording.ts';
import { terminalReport } from '../terminal/report.ts';

/** GitHub refuses a summary of more than 1 MiB. */
const MAX_BYTES = 1000 * 1000;
const MAX_ROWS = 300;

/** Markdown. A result's own words stand only in code, where no link, image or mention comes alive. */
export function stepSummary(outcome: Outcome): string {
  const sections = resultsOf(outcome).map(section);
  let bytes = 0;
  const fitting = sections.filter((text) => {
    bytes += Buffer.byteLength(text);
    return bytes <= MAX_BYTES;
  });
  return fitting.join('') + (fitting.length < sections.length ? 'The rest is in the log.\n' : '');
}

function section(result: Result): string {
  const { checks } = result;
  const [, ...report] = terminalReport(result, { colour: false, width: 100 }).split('\n');
  const body = report.join('\n').trim();
  return [
    `## ${headline(result).replace(/[\\`*_[\]<>&@#~$\n]/g, (mark) => `&#${mark.charCodeAt(0)};`)}\n`,
    ...(body ? [fenced(body)] : []),
    `<details><summary>${counted(checks.length, 'check')}</summary>\n`,
    '| Check | Outcome | Points |\n| --- | --- | ---: |',
    ...checks.slice(0, MAX_ROWS).map(row),
    ...(checks.length > MAX_ROWS ? [`| ${counted(checks.length - MAX_ROWS, 'more check')} | | |`] : []),
    '\n</details>\n\n',
  ].join('\n');
}

function row(check: Check): string {
  const id = printable(clipped(check.id, 120)).replace(/[`|\\\n]/g, ' ');
  return `| \`${id}\` | ${STANDING_NAMES[standingOf(check)]} | ${fraction(check.points, check.maxPoints)} |`;
}

/** The fence is longer than any run of backticks inside it. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}\n`;
}
