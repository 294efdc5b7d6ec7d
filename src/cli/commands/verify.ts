import { type Command, Option } from 'commander';
import { LifecheckError } from '../../support/errors.ts';
import { gradingOptions, reportOptions, wholeNumber } from '../options.ts';
import type { VerifyOptions } from '../verify-once.ts';

const examples = `
Examples:
  lifecheck verify                     check the course's own expected output
  lifecheck verify ./my-solution       a folder, archive or source file
  lifecheck verify ./my-solution --command 'python3 life.py {input} {generations}'
  lifecheck verify --outputs ./out -a torus --report-dir report
  lifecheck verify --outputs board.png --case conway_blinker --generation 1

Exit codes: 0 passed; 1 a check failed; 2 wrong usage, a broken course, or a check that could not be carried out.`;

export function register(program: Command): void {
  const command = program
    .command('verify')
    .description('check a submission and explain its mistakes; without one, check the course itself')
    .argument('[submission]', 'a folder, an archive or a source file');
  for (const option of [...gradingOptions(), ...reportOptions()]) command.addOption(option);
  command
    .addOption(
      new Option(
        '--outputs <path>',
        'check output that you saved: a folder like expected/<assignment>/, or with --case one file (- is standard input)',
      ).conflicts('command'),
    )
    .option('--generation <n>', 'with --outputs: the file is a PNG of this generation', wholeNumber(0, 999_999_999))
    .option('--choose <file>', 'where the submission holds several versions, grade this one')
    .option('--staff', 'show hidden cases and every detail, whatever the assignment tells a student')
    .option('--watch', 'run again whenever the submission or the assignment is saved')
    .addHelpText('after', examples)
    .action(verify);
}

async function verify(submission: string | undefined, options: VerifyOptions & { watch?: boolean }): Promise<void> {
  if (submission !== undefined && options.outputs !== undefined)
    throw new LifecheckError('Give a submission or --outputs, not both.');
  if (submission === undefined && options.command !== undefined) {
    throw new LifecheckError(
      '--command needs a submission: name the folder that holds the program.',
      'For this folder, add "." after "verify".',
    );
  }
  if (options.generation !== undefined && options.outputs === undefined)
    throw new LifecheckError('--generation needs the picture.', 'Add: --outputs FILE --case NAME');
  if (options.watch && options.outputs === '-') throw new LifecheckError('--watch cannot watch standard input.');
  const { verifyOnce, watchedPaths } = await import('../verify-once.ts');
  if (!options.watch) return verifyOnce(submission, options);
  const { watch } = await import('../watch.ts');
  await watch(await watchedPaths(submission, options), options.reportDir, () => verifyOnce(submission, options));
}
