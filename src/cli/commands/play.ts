import type { Command } from 'commander';
import type { OpeningRequest } from '../../publish/player/opening.ts';
import { assignmentOption, type CourseOptions, courseOption, portOption } from '../options.ts';
import { notice, print } from '../terminal.ts';

interface PlayOptions extends CourseOptions, Omit<OpeningRequest, 'board'> {
  readonly port?: number;
  readonly open: boolean;
}

export function register(program: Command): void {
  program
    .command('play')
    .description("open the handouts' programs in a browser, to watch boards and draw your own")
    .argument('[board]', 'a board file, or an .rle or .cells pattern, to start with')
    .addOption(assignmentOption("classic, or the course's first"))
    .addOption(courseOption())
    .option('--size <size>', 'centre the pattern on a board of this size, such as 40 or 20x30')
    .option('--result <file>', 'show the mistake that this result.json names')
    .addOption(portOption())
    .option('--no-open', 'only print the address')
    .addHelpText('after', '\nExamples:\n  lifecheck play -a torus\n  lifecheck play --result report/result.json')
    .action(play);
}

async function play(board: string | undefined, options: PlayOptions): Promise<void> {
  const { findCourse } = await import('../../assignment/course.ts');
  const { loadOpening } = await import('../../publish/player/opening.ts');
  const { servePlayer } = await import('../../publish/player/server.ts');
  const { openBrowser } = await import('../../publish/player/open-browser.ts');
  const course = await findCourse(options.course);
  const opening = await loadOpening(course, { ...options, board });
  const url = await servePlayer(course, opening, options.port ?? 0, options.course !== undefined);
  await print(`The player is at ${url}\nPress Ctrl-C to stop it.\n`);
  if (options.open) openBrowser(url, () => notice('No browser could be opened. Open the address yourself.'));
}
