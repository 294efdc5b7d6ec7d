import { appendFile } from 'node:fs/promises';
import { fileError } from '../../host/files.ts';
import type { Outcome } from '../account/outcome.ts';
import { type RenderOptions, terminalReport } from '../terminal/report.ts';
import { annotations } from './annotations.ts';
import { stepSummary } from './step-summary.ts';

/** The terminal's report for the log, then annotations. The summary goes to the file that the runner names. */
export async function githubReport(outcome: Outcome, options: RenderOptions): Promise<string> {
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summaryFile) {
    await appendFile(summaryFile, stepSummary(outcome)).catch((error: unknown) => {
      throw fileError(error, summaryFile, 'written');
    });
  }
  return terminalReport(outcome, options) + annotations(outcome);
}
