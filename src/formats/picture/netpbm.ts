import type { Painting } from '../../life/painting.ts';
import { channelsOf } from '../../life/painting.ts';
import { LifecheckError } from '../../support/errors.ts';
import { counted, grouped } from '../../support/words.ts';
import type { Pixels } from './cells.ts';
import { MAX_PICTURE_SIDE } from './chunks.ts';

/** In the order of their marks, P1 to P6. */
export const NETPBM_FORMATS = ['plain-pbm', 'plain-pgm', 'plain-ppm', 'pbm', 'pgm', 'ppm'] as const;
export type NetpbmFormat = (typeof NETPBM_FORMATS)[number];

export function isNetpbmFormat(format: string): format is NetpbmFormat {
  return NETPBM_FORMATS.some((each) => each === format);
}

/** Its mean of red, green and blue, as near as the format can hold it. */
export function greyOf(colour: number, format: NetpbmFormat): number {
  const mean = Math.round(channelsOf(colour).reduce((sum, value) => sum + value) / 3);
  return format.endsWith('pbm') ? (mean < 128 ? 0 : 255) : mean;
}

/** A pixel for each cell. It has no comment, since few programs that students write can pass over one. */
export function encodeNetpbm({ rows, columns, colours }: Painting, format: NetpbmFormat): Uint8Array {
  const isBitmap = format.endsWith('pbm');
  const header = `P${NETPBM_FORMATS.indexOf(format) + 1}\n${columns} ${rows}\n${isBitmap ? '' : '255\n'}`;
  const samplesOf = (colour: number): number[] =>
    format.endsWith('ppm') ? channelsOf(colour) : [isBitmap ? Number(!greyOf(colour, format)) : greyOf(colour, format)];
  const lines = Array.from({ length: rows }, (_, row) => {
    const samples = [...colours.subarray(row * columns, (row + 1) * columns)].flatMap(samplesOf);
    if (format.startsWith('plain')) return `${samples.join(' ')}\n`;
    return String.fromCharCode(...(isBitmap ? packed(samples) : samples));
  });
  return Uint8Array.from(header + lines.join(''), (character) => character.charCodeAt(0));
}

/** The pixels of a PBM, a PGM or a PPM. An error's message is a clause, such as "it has too few pixels". */
export function decodeNetpbm(bytes: Uint8Array): Pixels {
  const reader = new Reader(bytes);
  const { width, height } = reader;
  const data = new Uint8Array(4 * width * height).fill(255);
  reader.readSamples((index, value) => {
    if (reader.channels === 1) data.fill(value, 4 * index, 4 * index + 3);
    else data[index + Math.floor(index / 3)] = value;
  });
  if (reader.hasMoreSamples()) throw new LifecheckError('it holds more pixels than its header says');
  return { width, height, data };
}

/** From the header alone, so that a picture can be turned down before it is decoded. */
export function netpbmSize(bytes: Uint8Array): Omit<Pixels, 'data'> {
  const { width, height } = new Reader(bytes);
  return { width, height };
}

/** The first pictures of a stream, without the chatter before them. A damaged one takes all that follows it. */
export function netpbmPictures(bytes: Uint8Array, most: number): Uint8Array[] {
  const text = new TextDecoder('latin1').decode(bytes);
  const mark = /P[1-6](?=\s+[\d#])/g;
  const starts: number[] = [];
  for (let found = mark.exec(text); found && starts.length <= most; found = mark.exec(text)) {
    starts.push(found.index);
    try {
      mark.lastIndex = found.index + new Reader(bytes.subarray(found.index)).readSamples();
    } catch (error) {
      if (!(error instanceof LifecheckError)) throw error;
      break;
    }
  }
  return starts.slice(0, most).map((start, index) => bytes.subarray(start, starts[index + 1]));
}

function packed(bits: readonly number[]): number[] {
  return Array.from({ length: Math.ceil(bits.length / 8) }, (_, byte) =>
    bits.slice(8 * byte, 8 * byte + 8).reduce((sum, bit, place) => sum | (bit << (7 - place)), 0),
  );
}

const isSpace = (byte = 0): boolean => byte === 0x20 || (byte >= 0x09 && byte <= 0x0d);
const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;

class Reader {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  private readonly isPlain: boolean;
  private readonly isBitmap: boolean;
  private readonly brightest: number;
  private at = 2;

  constructor(private readonly bytes: Uint8Array) {
    const format = bytes[0] === 0x50 ? NETPBM_FORMATS[(bytes[1] ?? 0) - 0x31] : undefined;
    if (!format) throw new LifecheckError('it does not start with P1 to P6, as a PBM, a PGM or a PPM does');
    this.isPlain = format.startsWith('plain');
    this.isBitmap = format.endsWith('pbm');
    this.channels = format.endsWith('ppm') ? 3 : 1;
    [this.width, this.height] = [this.number() ?? 0, this.number() ?? 0];
    this.brightest = this.isBitmap ? 1 : (this.number() ?? 0);
    if (!this.width || !this.height) throw new LifecheckError('its header gives no width and height');
    if (!this.brightest || this.brightest > 0xffff)
      throw new LifecheckError('its header gives no largest value from 1 to 65,535');
    if (Math.max(this.width, this.height) > MAX_PICTURE_SIDE)
      throw new LifecheckError(`it is more than ${grouped(MAX_PICTURE_SIDE)} pixels a side`);
  }

  /** Gives each on a scale from 0, which is black, to 255, and then the place where they end. */
  readSamples(take?: (index: number, value: number) => void): number {
    const { width, height, channels, brightest } = this;
    // One white space ends the header. Any more is a pixel.
    if (!this.isPlain) this.at++;
    for (let index = 0; index < width * height * channels; index++) {
      const value = this.isPlain ? this.number(this.isBitmap ? 1 : undefined) : this.rawSample(index % width);
      if (value === undefined)
        throw new LifecheckError(
          `it has only ${grouped(Math.floor(index / channels))} of its ${counted(width * height, 'pixel')}`,
        );
      if (value > brightest) throw new LifecheckError(`it holds the value ${value}, where ${brightest} is the largest`);
      take?.(index, Math.round((255 * (this.isBitmap ? 1 - value : value)) / brightest));
    }
    return this.at;
  }

  /** Words may follow a picture. Numbers are pixels too many, unless they start a remark such as "5 cells live". */
  hasMoreSamples(): boolean {
    const rest = String.fromCharCode(...this.bytes.subarray(this.at, this.at + 200));
    return this.isPlain && /^\s*\d[\d \t]*(\r?\n|$)/.test(rest);
  }

  private rawSample(column: number): number | undefined {
    const byte = this.bytes[this.at];
    if (byte === undefined) return undefined;
    if (this.isBitmap) {
      if (column % 8 === 7 || column === this.width - 1) this.at++;
      return (byte >> (7 - (column % 8))) & 1;
    }
    if (this.brightest < 256) return this.bytes[this.at++];
    this.at += 2;
    return this.at > this.bytes.length ? undefined : 256 * byte + (this.bytes[this.at - 1] ?? 0);
  }

  private number(mostDigits = 9): number | undefined {
    for (let isComment = false; this.at < this.bytes.length; this.at++) {
      const byte = this.bytes[this.at];
      isComment = byte === 0x23 || (isComment && byte !== 0x0a && byte !== 0x0d);
      if (!isComment && !isSpace(byte)) break;
    }
    let value: number | undefined;
    for (let digits = 0; digits < mostDigits && isDigit(this.bytes[this.at]); digits++)
      value = 10 * (value ?? 0) + (this.bytes[this.at++] ?? 0) - 0x30;
    return value;
  }
}
