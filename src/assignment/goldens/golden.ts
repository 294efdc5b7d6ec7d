import { join } from 'node:path';
import { decodeText } from '../../formats/encoding.ts';
import { paintingOf } from '../../formats/picture/cells.ts';
import { decodePng, encodePng } from '../../formats/picture/png.ts';
import { readGenerations } from '../../formats/text/read.ts';
import { sameGrid } from '../../life/grid.ts';
import type { Medium } from '../../result/kinds.ts';
import { LifecheckError } from '../../support/errors.ts';
import { listed } from '../../support/words.ts';
import type { Case, Part } from '../assignment.ts';
import { type ReferenceFrame, referenceFrames, referencePainting, referenceText } from '../reference.ts';

export const MAX_GOLDEN_MEGABYTES = 256;
export const TEXT_GOLDEN = 'generations.txt';
export const PICTURE_NAME: RegExp = /^generation-(0|[1-9]\d{0,8})\.png$/;

export function pictureName(generation: number): string {
  return `generation-${generation}.png`;
}

/** One file of `expected/`, as it ought to be. */
export interface Golden {
  readonly path: string;
  readonly medium: Medium;
  make(): string | Uint8Array;
  /** Compares cells, not bytes. Throws a LifecheckError with the cause if the file cannot be read as a golden. */
  matches(stored: Uint8Array): boolean;
}

/** The goldens that the engine makes for a case. */
export function engineGoldens(part: Part, testCase: Case): Golden[] {
  const frames = referenceFrames(testCase.start, testCase.keep, part.world);
  const { text, picture } = part.settings;
  return [
    ...(text.shown === 'off' ? [] : [textGolden(part, testCase, frames)]),
    ...(picture.shown === 'off' ? [] : frames.map((frame) => pictureGolden(part, testCase, frame))),
  ];
}

function textGolden(part: Part, testCase: Case, frames: readonly ReferenceFrame[]): Golden {
  const make = (): string => referenceText(testCase, part);
  return {
    path: join(part.expectedFolder, testCase.name, TEXT_GOLDEN),
    medium: 'text',
    make,
    matches(stored) {
      const text = decodeText(stored);
      if (text === make()) return true;
      const { boards, faults, problem } = readGenerations(text, part.settings.text, testCase.start.grid);
      if (problem || boards.length === 0) throw new LifecheckError(problem ?? 'it holds no board');
      const labels = boards.map(({ label }, index) => label ?? testCase.keep[index]);
      const absent = testCase.keep.filter((generation) => !labels.includes(generation));
      if (absent.length > 0) throw new LifecheckError(`it lacks generation ${listed(absent.slice(0, 5))}`);
      const isSame = ({ grid, generation }: ReferenceFrame, index: number): boolean =>
        labels[index] === generation && sameGrid(grid, boards[index]?.grid ?? grid);
      return faults.length === 0 && boards.length === frames.length && frames.every(isSame);
    },
  };
}

function pictureGolden(part: Part, testCase: Case, frame: ReferenceFrame): Golden {
  const { cellSize } = part.settings.picture;
  return {
    path: join(part.expectedFolder, testCase.name, pictureName(frame.generation)),
    medium: 'picture',
    make: () => encodePng(referencePainting(frame, part), cellSize),
    matches(stored) {
      const expected = referencePainting(frame, part);
      if (Buffer.compare(stored, encodePng(expected, cellSize)) === 0) return true;
      const pixels = decodePng(stored);
      if (pixels.width !== expected.columns * cellSize || pixels.height !== expected.rows * cellSize) return false;
      return paintingOf(pixels, cellSize).colours.every((colour, index) => colour === expected.colours[index]);
    },
  };
}
