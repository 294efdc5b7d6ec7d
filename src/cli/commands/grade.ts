import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { PLATFORM_NAMES } from '../../classroom/download/platform.ts';
import type { GradeOptions } from '../../classroom/request.ts';
import type { Shard } from '../../classroom/shard.ts';
import { LifecheckError } from '../../support/errors.ts';
import { classReportOptions, concludeClass } from '../class-report.ts';
import { gradingOptions, repeated, wholeNumber } from '../options.ts';

const MAX_JOBS = 256;
const MAX_SHARDS = 1000;

const examples = `
Examples:
  lifecheck grade submissions.zip --report-dir report
  lifecheck grade submissions.zip --report-dir report --gradebook canvas-export.csv
  lifecheck grade submissions.zip --report-dir report --student 1042 --replace ./mended

Run it again to resume, or to take in adjustments.csv. Only what has changed is graded again.
Exit codes: 0 every submission has a result; 2 wrong usage, a broken course, or a score left empty by a broken set-up.`;

export function register(program: Command): void {
  const command = program
    .command('grade')
    .description('grade a whole class into a gradebook')
    .argument('<download>', "a course platform's download, or a folder with one entry for each student");
  for (const option of [...classReportOptions(), ...gradingOptions()]) command.addOption(option);
  command
    .option('--roster <file>', 'a sheet with the columns folder, id and name')
    .option('--ignore <glob>', 'leave out these entries of the download; may be repeated', repeated)
    .option('--starter <path>', 'code that students were given, so not a similarity; may be repeated', repeated)
    .addOption(new Option('--platform <name>', 'what the download is (default: recognised)').choices(PLATFORM_NAMES))
    .option('--student <id>', "grade this student again, with the last run's options; may be repeated", repeated)
    .option('--replace <path>', 'with one --student: grade this mended copy from now on')
    .addOption(
      new Option('--choose <file>', 'with one --student: grade this one of their several versions').conflicts(
        'command',
      ),
    )
    .addOption(
      new Option('--shard <I/N>', 'grade share I of N, for merge to join').argParser(shard).conflicts('gradebook'),
    )
    .option(
      '-j, --jobs <count>',
      'submissions at a time (default: by the cores and the memory)',
      wholeNumber(1, MAX_JOBS),
    )
    .option('--no-sandbox', "run students' programs even where there is no sandbox")
    .addHelpText('after', examples)
    .action(grade);
}

async function grade(download: string, options: GradeOptions): Promise<void> {
  if (options.replace !== undefined && options.student === undefined) {
    throw new LifecheckError('--replace needs to know whose submission it replaces.', 'Add: --student ID');
  }
  if (options.choose !== undefined && options.student === undefined) {
    throw new LifecheckError('--choose needs to know whose file it names.', 'Add: --student ID');
  }
  const { gradeClass } = await import('../../classroom/grade-class.ts');
  optimiseOnlyHotCode();
  await concludeClass(await gradeClass(download, options, process.stderr));
}

/**
 * A class runs much code a few hundred times, and Node 20 spends a fifth of its time optimising that for no gain. Later
 * engines do not know the flag.
 */
function optimiseOnlyHotCode(): void {
  if (process.versions.v8.startsWith('11.3.')) setFlagsFromString('--interrupt-budget=1500000');
}

function shard(value: string): Shard {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(value) ?? []).map(Number);
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new InvalidArgumentError(`Expected I/N such as 2/4, with I from 1 to N, and N up to ${MAX_SHARDS}.`);
}
