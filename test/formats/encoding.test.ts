import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/encoding.ts';

const text = '0 5 # “Zoë’s” blinker – €\r\n1 2\r\n';
const utf16 = (content: string) => Buffer.from(content, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16LE with a mark', utf16(`\ufeff${text}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${text}`).swap16()],
  ['UTF-16LE', utf16(text)],
  ['UTF-16BE', utf16(text).swap16()],
  ['Windows-1252', Buffer.from('0 5 # \x93Zo\xeb\x92s\x94 blinker \x96 \x80\r\n1 2\r\n', 'latin1')],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each(['Zoë', 'Søren', 'Núñez', 'Åsa', 'Groß'])('a short Windows-1252 roster keeps the name %s', (name) => {
  const roster = `id,name\n1,${name}\n`;
  expect(decodeText(Buffer.from(roster, 'latin1'))).toBe(roster);
});

test('does not take a stray zero, or nothing but zeros, for UTF-16', () => {
  expect(decodeText(Buffer.from('ab\0cdef'))).toBe('ab\0cdef');
  expect(decodeText(new Uint8Array(4))).toBe('\0\0\0\0');
  expect(decodeText(new Uint8Array())).toBe('');
});

test('lines that end in CR alone become lines, and CRLF stays', () => {
  expect(decodeText(Buffer.from('# note\r\rhidden: true\r'))).toBe('# note\n\nhidden: true\n');
  expect(decodeText(Buffer.from('a\r\nb\r\n'))).toBe('a\r\nb\r\n');
});
