import { ownCommand } from '../../host/package.ts';
import type { Result } from '../../result/schema.ts';
import { counted, grouped, printable } from '../../support/words.ts';
import { type Cause, causesOf, checksNamed } from '../account/causes.ts';
import { isReference, type Outcome, resultsOf } from '../account/outcome.ts';
import { STANDING_NAMES } from '../account/standing.ts';
import { type Passage, storyOf } from '../account/story.ts';
import {
  deductionNames,
  extraCreditOf,
  findingName,
  headline,
  notesOf,
  partName,
  readingRemark,
  SANDBOX_NAMES,
  SKIPPED_COST_NOTHING,
  STALE_GOLDENS,
  sidesOf,
  staffRemarks,
  updateAdvice,
} from '../account/wording.ts';
import { withoutLogCommands } from '../ci/log-commands.ts';
import { causeLines, diagnosisLines } from './failures.ts';
import { type Pen, paragraph, penFor, spaced } from './pen.ts';

export interface RenderOptions {
  readonly colour: boolean;
  /** Of the terminal, in characters. */
  readonly width: number;
  /** The command that runs the counterexample. */
  readonly tryIt?: string | undefined;
  readonly reportPath?: string | undefined;
}

/** Of each standing, so that a hundred wrong checks cannot push a broken set-up out of sight. */
const MAX_CAUSES = 5;
const MAX_REMARKS = 8;

export function terminalReport(outcome: Outcome, options: RenderOptions): string {
  const pen = penFor(options);
  const reports = resultsOf(outcome).map((result) => resultLines(pen, result));
  const body = reports.every((lines) => lines.length === 1) ? reports.flat() : spaced(...reports);
  const { tryIt, reportPath } = options;
  const next = [...(tryIt ? [`Try it:  ${tryIt}`] : []), ...(reportPath ? [`Report:  ${reportPath}`] : [])];
  return `${withoutLogCommands(spaced(body, next.map(printable)).join('\n'))}\n`;
}

function resultLines(pen: Pen, result: Result): string[] {
  const { bold, green, red, yellow } = pen.colours;
  const tint = { passed: green, failed: red, error: yellow }[result.status];
  const stale = isReference(result) && result.status === 'failed';
  return spaced(
    [bold(tint(printable(headline(result))))],
    stale ? paragraph(pen, STALE_GOLDENS) : [],
    ...storyOf(result).map((passage, _, story) =>
      'first' in passage ? boundedCause(pen, passage, story, result) : diagnosisLines(pen, passage),
    ),
    remarks(result).flatMap((remark) => paragraph(pen, remark)),
    stale ? [printable(updateAdvice(ownCommand(), result))] : [],
  );
}

/** The first cause past the limit names the checks of all the rest. */
function boundedCause(pen: Pen, cause: Cause, story: readonly Passage[], result: Result): string[] {
  const fellows = story.filter(
    (passage): passage is Cause => 'first' in passage && passage.standing === cause.standing,
  );
  const place = fellows.indexOf(cause);
  if (place < MAX_CAUSES) return causeLines(pen, cause, sidesOf(result));
  if (place > MAX_CAUSES) return [];
  const rest = fellows.slice(place).flatMap(({ checks }) => checks);
  return paragraph(
    pen,
    `${STANDING_NAMES[cause.standing]}, for other reasons: ${checksNamed(rest, 8)}. To see why one of them fails, add --check and its name to the command.`,
  );
}

function remarks(result: Result): string[] {
  const { parts = [], reading, findings = [], sandbox } = result;
  const extra = extraCreditOf(result);
  const skipped = causesOf(result.checks).filter(({ standing }) => standing === 'skipped');
  return [
    ...deductionNames(result).map((item) => `Points lost: ${item}`),
    ...parts.map((part) => `Part: ${partName(part)}`),
    ...(reading ? [readingRemark(reading)] : []),
    ...(extra > 0 ? [`Extra credit: the score includes ${counted(extra, 'point')}.`] : []),
    ...labelled(
      'Skipped',
      skipped.map(({ checks, first }) => `${checksNamed(checks, 3)}. ${first.message}`),
    ),
    ...(skipped.length > 0 && !isReference(result) ? [SKIPPED_COST_NOTHING] : []),
    ...labelled('Note', notesOf(result)),
    ...Object.entries(staffRemarks(result)).flatMap(([label, texts]) => labelled(label, texts)),
    ...labelled('For staff to review', findings.map(findingName)),
    ...(isReference(result) ? [] : [`Sandbox: ${SANDBOX_NAMES[sandbox]}`]),
  ];
}

function labelled(label: string, texts: readonly string[]): string[] {
  const rest = texts.length > MAX_REMARKS ? [`${grouped(texts.length - MAX_REMARKS)} more, in the full report.`] : [];
  return [...texts.slice(0, MAX_REMARKS), ...rest].map((text) => `${label}: ${text}`);
}
