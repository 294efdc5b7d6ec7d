import { Option } from 'commander';
import type { Compiled } from '../classroom/compile.ts';
import { counted } from '../support/words.ts';
import { EXIT_CODES } from './exit.ts';
import { notice, print } from './terminal.ts';

/** What `grade` and `merge` share. */
export function classReportOptions(): Option[] {
  return [
    new Option('--report-dir <dir>', 'where the gradebook, the pages and the results go').makeOptionMandatory(),
    new Option(
      '--gradebook <file>',
      'a sheet exported from Canvas, Moodle or Brightspace; a filled-in copy goes in the report',
    ),
    new Option('--gradebook-column <title>', 'its column for the scores, where that is not clear'),
    new Option('--adjustments <file>', 'marks given by hand (default: adjustments.csv in the report folder)'),
  ];
}

/** Students' scores never set the exit code. A score that a fault of ours left empty does. */
export async function concludeClass({ result, written }: Compiled): Promise<void> {
  const { classSummary } = await import('../report/class/terminal.ts');
  const broken = result.rows.filter(({ status }) => status === 'error').length;
  process.exitCode = broken > 0 ? EXIT_CODES.error : EXIT_CODES.passed;
  await print(classSummary(result, written));
  if (broken === 0) return;
  notice(`\nThe grader or its set-up left ${counted(broken, 'score')} empty. Mend the cause, and grade again.`);
}
