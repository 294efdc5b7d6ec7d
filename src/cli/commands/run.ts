import { setImmediate } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import { Board } from '../../life/board.ts';
import { EDGES, type Edges } from '../../life/neighbourhood.ts';
import { suitsEdges } from '../../life/ring.ts';
import { headerText, rowsBytes } from '../../life/text.ts';
import { lawsOf } from '../../life/world.ts';
import { assignmentOption, type CourseOptions, courseOption, wholeNumber } from '../options.ts';
import { print } from '../terminal.ts';

interface RunOptions extends CourseOptions {
  readonly generations?: number;
  readonly part?: string;
  readonly edges?: Edges;
  readonly size?: string;
  readonly last?: boolean;
  readonly png?: string;
}

const MAX_GENERATIONS = 1_000_000_000;
const CELLS_BETWEEN_PAUSES = 5_000_000;

export function register(program: Command): void {
  program
    .command('run')
    .description('print the correct generations of a board')
    .argument('<board>', 'a board file, an .rle or .cells pattern, or - for standard input')
    .addOption(
      new Option('-n, --generations <n>', "how many generations to print (default: the assignment's)").argParser(
        wholeNumber(0, MAX_GENERATIONS),
      ),
    )
    .addOption(assignmentOption())
    .option('--part <name>', 'the part whose rules apply (default: the first)')
    .addOption(courseOption())
    .addOption(
      new Option('--edges <kind>', "what lies beyond the board (default: the file's, else the assignment's)").choices(
        EDGES,
      ),
    )
    .option('--size <size>', 'centre the pattern on a board of this size, such as 40 or 20x30')
    .option('--last', 'print only the last generation')
    .option('--png <dir>', 'also write generation-N.png there, for each generation printed')
    .showHelpAfterError()
    .addHelpText('after', '\nExample:\n  lifecheck run fixtures/classic/conway_blinker.txt -n 2')
    .action(run);
}

async function run(file: string, options: RunOptions): Promise<void> {
  const { findCourse } = await import('../../assignment/course.ts');
  const { choosePart, loadOutline } = await import('../../assignment/load.ts');
  const { readBoard, writePicture } = await import('../../assignment/board.ts');
  const part = choosePart(await loadOutline(await findCourse(options.course), options.assignment), options.part);
  const start = await readBoard(file, part.world, options.size);
  const laws = lawsOf(part.world, start.cellType);
  const board = new Board(start.grid, {
    cell: start.cell ?? laws.cell,
    edges: options.edges ?? (suitsEdges(start.edges, laws.edges) ? undefined : start.edges) ?? laws.edges,
  });

  const style = part.settings.text;
  const last = options.generations ?? part.settings.generations;
  const first = options.last ? last : 0;
  const stride = Math.ceil(CELLS_BETWEEN_PAUSES / (start.grid.cells.length + 100));
  for (;;) {
    if (board.generation >= first) {
      if (options.png !== undefined) await writePicture(board, part, options.png);
      await print((board.generation > first ? '\n' : '') + headerText(board.grid(), board.generation, style));
      await print(rowsBytes(board.grid(), style));
    }
    if (board.generation === last) return;
    board.step(Math.max(1, Math.min(stride, first - board.generation)));
    // Ctrl-C and a closed pipe are heard only between turns of the event loop.
    await setImmediate();
  }
}
