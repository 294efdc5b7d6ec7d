import { expect, test } from 'vitest';
import { commentsCsv, parseComments } from '../../../src/classroom/sheets/comments.ts';
import { entryFor } from '../rows.ts';

const parsed = (text) => parseComments(Buffer.from(text), 'comments.csv', [entryFor('007'), entryFor('8')]);

test('reads comments as people type them', () => {
  expect(parsed('id,file,line,comment\n7,life.py,1.2E+01,Good, but slow\n8,,,\n8,,,"Two\r\nlines"\n')).toEqual([
    { id: '7', entry: '007', file: 'life.py', line: 12, text: 'Good, but slow' },
    { id: '8', entry: '8', text: 'Two\nlines' },
  ]);
});

test('what is written reads back the same, and is no formula', () => {
  const comments = ['=1+1', "'-a", "'quoted'", 'a;=b\n"c"'].map((text) => ({ id: '8', entry: '8', text }));
  expect(commentsCsv(comments)).toContain("8,,,'=1+1\r\n");
  expect(parsed(commentsCsv(comments))).toEqual(comments);
});

test.each([
  ['9,,,Hello', 'no submission is from "9"'],
  ['8,life.py,top,Hello', `"top" is not a line's number`],
  ['8,,3,Hello', 'it names a line, but no file'],
  ['8,Hello', 'the comment is empty'],
])('refuses %s', (row, problem) => {
  expect(() => parsed(`id,file,line,comment\n${row}\n`)).toThrow(`comments.csv, row 2: ${problem}`);
});
