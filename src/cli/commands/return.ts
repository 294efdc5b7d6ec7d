import { type Command, Option } from 'commander';
import type { ReturnOptions } from '../../classroom/returning/return.ts';
import { withoutLogCommands } from '../../report/ci/log-commands.ts';
import { printable } from '../../support/words.ts';
import { print } from '../terminal.ts';

const PLATFORMS: readonly ReturnOptions['platform'][] = ['moodle', 'canvas', 'brightspace', 'markdown'];

const example = `
Example:
  lifecheck return report --platform moodle --out feedback.zip
  lifecheck return report --platform markdown --out feedback`;

export function register(program: Command): void {
  program
    .command('return')
    .description("write each student's score, mistakes and comments, to hand back")
    .argument('<report>', 'the report folder of grade or merge')
    .addOption(new Option('--platform <name>', 'where it is going').choices(PLATFORMS).makeOptionMandatory())
    .requiredOption('--out <path>', 'the zip to write, or the folder for markdown')
    .option(
      '--gradebook <file>',
      "Moodle's grading worksheet, which names each group's members (default: the report's)",
    )
    .option('--download <path>', 'where the download is now, if an older report needs it')
    .addHelpText('after', example)
    .action(handBack);
}

async function handBack(report: string, options: ReturnOptions): Promise<void> {
  const { returnFeedback } = await import('../../classroom/returning/return.ts');
  const lines = await returnFeedback(report, options);
  await print(withoutLogCommands(printable(`${lines.join('\n')}\n`)));
}
