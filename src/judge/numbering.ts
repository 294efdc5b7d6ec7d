import type { RunRequest } from '../assignment/assignment.ts';
import type { PrintedBoard } from '../formats/text/read.ts';
import { sameGrid } from '../life/grid.ts';
import type { LayoutFault, SeenBoard, Shown, ShownRun } from './shown.ts';

export const FROM_ONE_NOTE = 'Your program numbers the first board 1, and this report numbers it 0. Both are accepted.';

/** Gives each printed board its number. A board with no header, between boards that have one, is chatter. */
export function numbered(
  boards: readonly PrintedBoard[],
  request: RunRequest,
): { frames: SeenBoard[]; layout: LayoutFault[] } {
  const labels = new Set(boards.flatMap(({ label }) => label ?? []));
  if (labels.size === 0) {
    const generations = generationsByCount(boards, request);
    return { frames: boards.map(({ grid }, index) => ({ generation: generations[index] ?? index, grid })), layout: [] };
  }
  const frames: SeenBoard[] = [];
  const unlabelled: number[] = [];
  // With a last number that is one too high, a start above the first header is an echo, not generation 0.
  const isEcho = (index: number): boolean =>
    index === 0 &&
    labels.has(request.generations + 1) &&
    boards[1]?.label === 1 &&
    sameGrid(boards[1].grid, request.start.grid);
  for (const [index, { label, grid }] of boards.entries()) {
    const generation = label ?? (frames.at(-1)?.generation ?? -1) + 1;
    if (label === undefined && (isEcho(index) || labels.has(generation) || !request.keep.includes(generation)))
      continue;
    if (label === undefined) unlabelled.push(generation);
    frames.push({ generation, grid });
  }
  const message = `Generation ${unlabelled[0]} is printed without its header.`;
  return { frames, layout: unlabelled.length > 0 ? [{ key: 'missing-header', message }] : [] };
}

/** Without numbers, a program has printed the kept boards, those and the start, each after the start, or else all. */
function generationsByCount(
  boards: readonly Pick<PrintedBoard, 'grid'>[],
  { keep, generations, start }: RunRequest,
): readonly number[] {
  if (boards.length === keep.length) return keep;
  if (keep.includes(0)) return [];
  const [opens, stays] = boards.slice(0, 2).map(({ grid }) => sameGrid(grid, start.grid));
  if (opens && boards.length === keep.length + 1) return [0, ...keep];
  return boards.length === generations && (!opens || stays) ? boards.map((_, index) => index + 1) : [];
}

/** Where a number is repeated, the boards numbered by their order, as if they had no headers. */
export function inPrintedOrder(shown: Shown<SeenBoard>, request: RunRequest): Shown<SeenBoard> | undefined {
  const { frames, wasLowered } = shown;
  const repeated = frames.find(({ generation }, index) => generation === frames[index - 1]?.generation);
  if (!repeated) return undefined;
  const generations = generationsByCount(frames, request);
  const message = `More than one board has the number ${repeated.generation + Number(wasLowered ?? false)} above it. Each board needs the number of its own generation.`;
  return {
    ...shown,
    frames: frames.map(({ grid }, index) => ({ generation: generations[index] ?? index, grid })),
    layout: [...shown.layout, { key: 'repeated-label', message }],
    notes: shown.notes.filter((note) => note !== FROM_ONE_NOTE),
  };
}

/** Whether there is one board for each generation, and two that differ share a number, which then tells nothing. */
export function hasRivals({ text: { frames }, request }: ShownRun): boolean {
  const isRival = ({ generation, grid }: SeenBoard, before: SeenBoard | undefined): boolean =>
    before?.generation === generation && !sameGrid(before.grid, grid);
  return frames.length === request.generations + 1 && frames.some((frame, index) => isRival(frame, frames[index - 1]));
}

/** Whether the numbers are all one higher, as in the handout's sample, rather than generation 0 being left out. */
export function countsFromOne(
  frames: readonly (Pick<SeenBoard, 'generation'> & Partial<SeenBoard>)[],
  { keep, start }: RunRequest,
): boolean {
  const labels = new Set(frames.map(({ generation }) => generation));
  if (labels.has(0)) return false;
  const first = frames[0];
  const opensWithStart = first?.generation === 1 && first.grid !== undefined && sameGrid(first.grid, start.grid);
  const covers = (shift: number): boolean => keep.every((generation) => labels.has(generation + shift));
  return covers(0) ? covers(1) && opensWithStart : covers(1) || opensWithStart;
}

export function oneLower<Frame extends { readonly generation: number }>(frames: readonly Frame[]): Frame[] {
  return frames.map((frame) => ({ ...frame, generation: frame.generation - 1 }));
}
