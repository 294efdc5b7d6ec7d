import { expect, test } from 'vitest';
import { paintingOf } from '../../src/formats/picture/cells.ts';
import { decodeNetpbm, encodeNetpbm, NETPBM_FORMATS, netpbmPictures } from '../../src/formats/picture/netpbm.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const coloursOf = (file: Uint8Array) => [...paintingOf(decodeNetpbm(file), 1).colours];
const WHITE = 0xffffff;

test.each([
  ['plain-pbm', 'P1\n2 1\n1 0\n'],
  ['plain-pgm', 'P2\n2 1\n255\n0 255\n'],
  ['plain-ppm', 'P3\n2 1\n255\n0 0 0 255 255 255\n'],
  ['pbm', 'P4\n2 1\n\x80'],
  ['pgm', 'P5\n2 1\n255\n\0\xff'],
  ['ppm', 'P6\n2 1\n255\n\0\0\0\xff\xff\xff'],
] as const)('writes and reads %s', (format, file) => {
  const painting = { rows: 1, columns: 2, colours: Int32Array.of(0, WHITE) };
  expect(Buffer.from(encodeNetpbm(painting, format))).toEqual(bytes(file));
  expect(coloursOf(bytes(file))).toEqual([0, WHITE]);
});

test.each(NETPBM_FORMATS)('rows of %s that do not fill their bytes come back', (format) => {
  const colours = Int32Array.from({ length: 33 }, (_, index) => (index % 3 && index % 7 ? WHITE : 0));
  expect(coloursOf(encodeNetpbm({ rows: 3, columns: 11, colours }, format))).toEqual([...colours]);
});

test.each([
  ['comments and CRLF', 'P3 # mine\r\n1 # wide\r\n1\r\n3\r\n3 0 1\r\n', [0xff0055]],
  ['bits without spaces', 'P1 3 1 010', [WHITE, 0, WHITE]],
  ['two bytes to a value', 'P5 2 1 65535\n\xff\xff\0\0', [WHITE, 0]],
  ['a first pixel that is a line end', 'P5 1 1 255\n\n', [0x0a0a0a]],
  ['a remark at the end', 'P2 1 1 1\n1\n5 cells live\n', [WHITE]],
])('reads %s', (_, file, colours) => expect(coloursOf(bytes(file))).toEqual(colours));

test.each([
  ['GIF89a', 'does not start with P1 to P6'],
  ['P2 3', 'no width and height'],
  ['P2 1 1 0 0', 'no largest value'],
  ['P5 9000 9000 255\n', 'more than 8,192 pixels a side'],
  ['P6 2 1 255\nabcd', 'only 1 of its 2 pixels'],
  ['P2 1 1 1 2', 'the value 2'],
  ['P2 1 1 1\n1\n0\n', 'more pixels than its header says'],
])('refuses %j', (file, cause) => expect(() => decodeNetpbm(bytes(file))).toThrow(cause));

test('parts a stream into its pictures, past chatter and past pixels that look like a mark', () => {
  const pictures = netpbmPictures(bytes('Here: P5 4 1 255\nP2 1Next\nP1 1 1 1\nP1 1 1 0\n'), 2);
  expect(pictures.map((each) => coloursOf(each).length)).toEqual([4, 1]);
});
