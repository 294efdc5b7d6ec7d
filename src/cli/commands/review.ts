import type { Command } from 'commander';
import { portOption } from '../options.ts';
import { notice, print } from '../terminal.ts';

const example = `
Example:
  lifecheck grade submissions.zip --report-dir report
  lifecheck review report

Whoever has the printed address can read and change the grades, so keep it to yourself.`;

export function register(program: Command): void {
  program
    .command('review')
    .description("work through a class's report in a browser: read the code, comment, and settle scores")
    .argument('<report>', 'the report folder that grade or merge wrote')
    .addOption(portOption())
    .option('--no-open', 'only print the address')
    .addHelpText('after', example)
    .action(review);
}

async function review(report: string, options: { port?: number; open: boolean }): Promise<void> {
  const { OpenReport } = await import('../../review/state/open-report.ts');
  const { serveReview } = await import('../../review/server/server.ts');
  const { openPrivately } = await import('../../publish/player/open-browser.ts');
  const open = await OpenReport.at(report);
  const url = await serveReview(open, options.port ?? 0);
  open.keepUp();
  process.on('exit', () => {
    if (open.unwritten > 0)
      notice("All is saved, but some students' pages are out of date. Run review or grade again.");
  });
  await print(
    `The review is at ${url}\nKeep that address to yourself. Each change is saved at once. Press Ctrl-C to stop.\n`,
  );
  if (options.open) await openPrivately(url, () => notice('No browser could be opened. Open the address yourself.'));
}
