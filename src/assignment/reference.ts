import { Board } from '../life/board.ts';
import type { Grid } from '../life/grid.ts';
import { type Painting, painted } from '../life/painting.ts';
import { phasesOf } from '../life/phase.ts';
import { generationText } from '../life/text.ts';
import { lawsOf, type Start, type World } from '../life/world.ts';
import type { PartOutline, RunRequest } from './assignment.ts';
import { paletteOf } from './settings/boards.ts';

/** One generation of the reference, with the one before it. */
export interface ReferenceFrame {
  readonly generation: number;
  readonly grid: Grid;
  readonly previous: Grid | undefined;
}

/** The generations asked for, in order. Only those are held, so a long run takes little memory. */
export function referenceFrames(start: Start, generations: Iterable<number>, world: World): ReferenceFrame[] {
  const board = new Board(start.grid, lawsOf(world, start.cellType));
  return [...new Set(generations)]
    .sort((one, other) => one - other)
    .map((generation) => {
      if (generation === 0) return { generation, grid: board.grid(), previous: undefined };
      if (generation - 1 > board.generation) board.step(generation - 1 - board.generation);
      const previous = board.grid();
      board.step();
      return { generation, grid: board.grid(), previous };
    });
}

/** The text of a golden. */
export function referenceText(request: RunRequest, part: PartOutline, world: World = part.world): string {
  return referenceFrames(request.start, request.keep, world)
    .map(({ grid, generation }) => generationText(grid, generation, part.settings.text))
    .join('\n');
}

/** `startsAs` is the colour of the live cells of generation 0. */
export function referencePainting(
  { grid, previous }: Omit<ReferenceFrame, 'generation'>,
  { settings: { picture } }: Pick<PartOutline, 'settings'>,
  startsAs: 'born' | 'alive' | undefined = picture.startsAs[0],
): Painting {
  return painted(phasesOf(grid, previous ?? (startsAs === 'alive' ? grid : undefined)), paletteOf(picture));
}
