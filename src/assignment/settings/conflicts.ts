import { readGenerations } from '../../formats/text/read.ts';
import { drawnGrid, sameGrid } from '../../life/grid.ts';
import { colourDistance } from '../../life/painting.ts';
import { hasRing } from '../../life/ring.ts';
import { generationText, type TextStyle } from '../../life/text.ts';
import { paletteOf } from './boards.ts';
import { USUAL_SIDES } from './cases.ts';
import type { PartSettings } from './schema.ts';
import { talkConflicts } from './talk-conflicts.ts';
import { windowConflicts } from './window.ts';
import { parseSize } from './world.ts';

export interface Problem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** Settings that are each allowed, but under which no grade could be trusted. */
export function conflictsIn(settings: PartSettings): Problem[] {
  const { world, text, picture, input, generated } = settings;
  const [dead, born, died, alive] = paletteOf(picture);
  const smallest = parseSize(generated.smallest ?? USUAL_SIDES.smallest);
  const largest = parseSize(generated.largest ?? USUAL_SIDES.largest);
  const alike = (one: number, other: number): boolean => colourDistance(one, other) <= 2 * picture.tolerance;
  const conflicts: [found: boolean, path: string, message: string][] = [
    [typeof world.cells !== 'string' && Object.keys(world.cells).length === 0, 'world.cells', 'name at least one rule'],
    [
      [settings.function, settings.object, settings.adapter].some((calls) => calls?.padded) &&
        [world.edges].flat().some(hasRing),
      'world.edges',
      'with "padded" the ring lies around the board and is no part of it, so write "dead" here',
    ],
    [text.alive === text.dead, 'text.alive', 'live and dead cells need different symbols'],
    [
      text.alive !== text.dead && text.shown !== 'off' && !readsBack(text),
      'text',
      'boards printed this way cannot be read back: the header, the symbols and the separator are too much alike',
    ],
    [input.alive === input.dead, 'input.alive', 'live and dead cells need different symbols'],
    [text.shown === 'off' && picture.shown === 'off', 'text.shown', 'text and pictures cannot both be off'],
    [
      /\{(?!generation\}|population\})\w+\}/.test(text.header),
      'text.header',
      'the placeholders are {generation} and {population}',
    ],
    ...talkConflicts(settings),
    [
      [dead, died].some((one) => [born, alive].some((other) => alike(one, other))),
      'picture.colours',
      'live and dead cells need different colours',
    ],
    [
      !!smallest && !!largest && (smallest.rows > largest.rows || smallest.columns > largest.columns),
      'generated.smallest',
      'it is larger than generated.largest',
    ],
  ];
  if (settings.window) conflicts.push(...windowConflicts(settings.window));
  return conflicts.filter(([found]) => found).map(([, path, message]) => ({ path: path.split('.'), message }));
}

/** Otherwise a program that prints the golden itself would fail. */
function readsBack(style: TextStyle): boolean {
  const grid = drawnGrid('.@@.', '....', '@..@');
  const text = [0, 1].map((generation) => generationText(grid, generation, style)).join('\n');
  const { boards, faults, problem } = readGenerations(text, style, grid);
  return !problem && faults.length === 0 && boards.length === 2 && boards.every((board) => sameGrid(board.grid, grid));
}
