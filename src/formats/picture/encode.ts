import { zlibSync } from 'fflate';
import type { Painting } from '../../life/painting.ts';
import { channelsOf } from '../../life/painting.ts';
import { LifecheckError } from '../../support/errors.ts';
import { grouped } from '../../support/words.ts';
import { MAX_PICTURE_SIDE, pngOf } from './chunks.ts';
import { ColourType, dataBytes, type Header, headerChunk, rowBytes } from './header.ts';

/** Stands for a cell that has no one colour. */
const GREY = 0x808080;
/** PNG's filter that subtracts the row above, and so turns a repeated row into zeros. */
const UP = 2;
/** One byte to a pixel. Fewer bits save little, and pngjs takes several times as long to read them. */
const PALETTE_SIZE = 256;

/**
 * A PNG with a palette, where one serves. pngjs writes no palettes, needs Node, and gives other bytes under
 * another zlib; this gives the same bytes for a golden on any machine and for a picture saved in a browser.
 */
export function encodePng(painting: Painting, cellSize: number): Uint8Array<ArrayBuffer> {
  const [width, height] = [painting.columns * cellSize, painting.rows * cellSize];
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new LifecheckError(
      `The picture would be ${grouped(width)}×${grouped(height)} pixels, past the limit of ${grouped(MAX_PICTURE_SIDE)} a side.`,
      'Use a smaller board, or a smaller picture.cellSize in assignment.yaml.',
    );
  }
  const colours = [...new Set(painting.colours)].sort((one, other) => one - other);
  const indexed = colours.length <= PALETTE_SIZE;
  const header = {
    width,
    height,
    depth: 8,
    colourType: indexed ? ColourType.PALETTE : ColourType.RGB,
    interlaced: false,
  };
  const samples = new Map(colours.map((colour, index) => [colour, indexed ? [index] : shownChannels(colour)]));
  return pngOf([
    headerChunk(header),
    ...(indexed ? [{ type: 'PLTE', data: Uint8Array.from(colours.flatMap(shownChannels)) }] : []),
    { type: 'IDAT', data: zlibSync(pixelData(painting, header, samples), { level: 4 }) },
  ]);
}

function pixelData(painting: Painting, header: Header, samples: ReadonlyMap<number, readonly number[]>): Uint8Array {
  const { rows, columns, colours } = painting;
  const cellSize = header.width / columns;
  const stride = rowBytes(header, header.width);
  const data = new Uint8Array(dataBytes(header));
  for (let row = 0; row < rows; row++) {
    const top = row * cellSize * stride;
    for (let column = 0, at = top + 1; column < columns; column++) {
      const pixel = samples.get(colours[row * columns + column] ?? 0) ?? [];
      for (let repeat = 0; repeat < cellSize; repeat++) for (const sample of pixel) data[at++] = sample;
    }
    for (let repeat = 1; repeat < cellSize; repeat++) data[top + repeat * stride] = UP;
  }
  return data;
}

function shownChannels(colour: number): number[] {
  return channelsOf(colour < 0 ? GREY : colour);
}
