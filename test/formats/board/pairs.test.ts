import { expect, test } from 'vitest';
import { drawing, read, refusal, world } from './reading.ts';

test.each([
  ['the handout’s form', '0 3\n0 1\n1 2\n2 2\n'],
  ['no final line end', '0 3\n0 1\n1 2\n2 2'],
  ['a BOM and CRLF', '\ufeff0 3\r\n0 1\r\n1 2\r\n2 2\r\n'],
  ['CR alone', '0 3\r0 1\r1 2\r2 2\r'],
  ['UTF-16', Buffer.from('\ufeff0 3\r\n0 1\r\n1 2\r\n2 2\r\n', 'utf16le')],
  ['tabs and empty lines', '\n\n0\t3\n\n 0\t1 \n1\t2\n\n2\t2\n\n'],
  ['commas', '0,3\n0, 1\n1,2,\n2 ,2\n'],
  ['a spreadsheet’s quotes and semicolons', '"0";"3"\n"0";"1"\n;\n"1";"2"\n"2";"2"\n'],
  ['points in brackets', '0 3\n[(0,1), (1,2), (2,2)]'],
  ['one line', '0 3 0 1 1 2 2 2'],
  ['one number to a line', '0\n3\n0\n1\n1\n2\n2\n2\n'],
  ['lines that break inside pairs', '0 3 0\n1 1 2\n2 2\n'],
  ['repeated pairs', '0 3\n0 1\n1 2\n0 1\n2 2\n2 2\n'],
  ['comments', '# 3 cells\n0 3 // Conway\n0 1# top\n1 2\n2 2\n'],
  ['odd spaces and a final Ctrl-Z', '0\u00a03\n0 1\u200b\n+1 02\n2 2\n\x1a'],
])('reads pairs with %s', (_, content) => {
  expect(drawing(content)).toBe('.@./..@/..@');
});

test('reads the cell type, an empty board and a board of one cell', () => {
  expect(read('1 2\n').cellType).toBe(1);
  expect(drawing('1 2\n')).toBe('../..');
  expect(drawing('0 1\n0 0\n')).toBe('@');
});

test.each(['0 2x3\n1 2\n', '0 2 × 3 1 2', '0 2 3\n1 2\n'])('reads the rectangular board %j', (content) => {
  expect(drawing(content)).toBe('.../..@');
});

test('takes the column first where the world says so', () => {
  const columnFirst = { world: { ...world, order: 'column-first' as const } };
  expect(drawing('0 2x3\n2 0\n', columnFirst)).toBe('..@/...');
  expect(refusal('0 2x3\n0 2\n', columnFirst)).toContain('row 2 is off');
});

test.each([
  ['', 'b.txt:1: the file is empty.'],
  ['\ufeff \r\n', 'b.txt:1: the file is empty.'],
  ['# to do\n', 'b.txt:1: the file holds no board.'],
  ['\n0\n', 'b.txt:2: the size is missing after the cell type.'],
  ['7 5\n', 'b.txt:1: unknown cell type 7: expected 0 (Conway) or 1 (Fredkin).'],
  ['0 0\n', "b.txt:1: the size is 0, but a board's sides run from 1 to 4,096."],
  ['0 -5\n', 'b.txt:1: the size is -5,'],
  ['0 5x4097\n', 'b.txt:1: the size is 4097,'],
  [`0 ${'9'.repeat(400)}`, 'b.txt:1: the size is 9999999999999999999…,'],
  ['0 5\r\n1 2\r\n\r\n5 2\r\n', 'b.txt:4: row 5 is off the 5×5 board, whose rows run from 0 to 4.'],
  ['0 5\r1 2\r2 -1\r', 'b.txt:3: column -1 is off the 5×5 board'],
  ['0 5\n1 2\n3\n', 'b.txt:3: a pair is incomplete: a row has no column.'],
  ['0 5\n1 2\n3\n2 2\n4 4\n', 'b.txt:3: a pair is incomplete'],
  ['0 5 1\n', 'b.txt:1: a pair is incomplete'],
  ['0 5\n1 2.5\n', 'b.txt:2: "2.5" is not a whole number.'],
  ['0 5\n1 two\n', 'b.txt:2: "two" is not a whole number.'],
  ['0 5\n1x2\n', 'b.txt:2: "x2" is not a whole number.'],
  ['0 5\n1 \x1b[2J\n', 'b.txt:2: "\\u001b[2J" is not a whole number.'],
])('refuses %j', (content, message) => {
  expect(refusal(content)).toContain(message);
});
