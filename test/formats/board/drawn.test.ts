import { expect, test } from 'vitest';
import { drawing, refusal } from './reading.ts';

test.each(['b.cells', 'b.txt'])('reads short and empty rows of plain text from %s', (name) => {
  expect(drawing('!Name: two\r\n!\r\n.O\r\n\r\n*.O\r\n\r\n', { name })).toBe('.@./.../@.@');
});

test.each([
  '.@.\n..@\n',
  '. @ .\n\n. . @\n',
  '# a comment\n.,X,.\r\n.,.,X',
  '010\n001\n',
  '0 1 0\n0 0 1\n',
  '0,1,0\r\n\r\n0,0,1\r\n',
])('reads the drawn grid %j', (content) => {
  expect(drawing(content)).toBe('.@./..@');
});

test('does not take pairs of 0s and 1s for a grid', () => {
  expect(drawing('0 1\n0 0\n')).toBe('@');
  expect(drawing('0 1 0 0')).toBe('@');
  expect(drawing('1 10\n0 1\n')).toMatch(/^\.@\.{8}\//);
});

test.each([
  ['b.txt', '.@.\n.@\n', 'b.txt:2: this row has 2 cells, but the first has 3.'],
  ['b.txt', '0 1 0\n0 1 0\n0 2 0', 'b.txt:3: "2" is not a cell'],
  ['b.cells', '!Name: nothing\n', 'b.cells:1: the file holds no board.'],
  ['b.cells', '.O.\n.Q.\n', 'b.cells:2: "Q" is not a cell'],
  ['b.cells', '.'.repeat(4097), 'b.cells:1: this row is too long'],
  ['b.cells', `O${'\n'.repeat(4096)}O`, 'b.cells:4097: there are too many rows'],
])('refuses a bad %s, case %#', (name, content, message) => {
  expect(refusal(content, { name })).toContain(message);
});

test.each([
  ['b.txt', '...\n###\n...\n', '.../@@@/...'],
  ['b.txt', '#..\r\n.#.\r\n', '@../.@.'],
  ['b.txt', '# . #\n. . .\n', '@.@/...'],
  ['b.txt', '##\n##\n', '@@/@@'],
  ['b.txt', '###\n000\n000\n', '@@@/.../...'],
  ['b.txt', '#######\n# a bar\n#######\n###\n...\n', '@@@/...'],
  ['b.cells', '!Name: corner\n##\n#\n..#\n', '@@./@../..@'],
])('reads # as a live cell in %s: %j', (name, content, board) => {
  expect(drawing(content, { name })).toBe(board);
});

test('keeps # for comments where another sign is alive, or no cell is', () => {
  expect(drawing('###\n.@.\n#...\n..@\n')).toBe('.@./..@');
  expect(drawing('#\n# nothing lives\n#\n...\n...\n')).toBe('.../...');
  expect(drawing('####\n0 2\n1 1\n')).toBe('../.@');
});

test('never drops a row of # in silence', () => {
  expect(refusal('...\n##\n...\n')).toContain('b.txt:2: this row has 2 cells');
  expect(refusal('# #\n# #\n')).not.toContain('accepted');
});
