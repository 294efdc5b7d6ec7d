import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fillSheet, parseExported } from '../../../src/classroom/sheets/fill.ts';
import { rowFor } from '../rows.ts';

function fill(sheet, rows, column = undefined) {
  const filled = fillSheet(parseExported(Buffer.from(sheet), 'export.csv', { column, titles: ['classic'] }), rows, 100);
  return { ...filled, text: Buffer.from(filled.bytes).toString() };
}

const canvas = (one, two = '', possible = '100.00') =>
  [
    'Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Classic (8),Current Score',
    ',,,,,,Manual Posting,',
    `    Points Possible,,,,,10.00,${possible},(read only)`,
    `"Öne, ""S""",101,0102,sone,"A", 9 ,${one},=1+1`,
    `"Two, S",102,0103,stwo,A,,${two},`,
    '',
  ].join('\r\n');

/** What goes back of that export: who each row is, and our column. */
const sent = (one, two = '', possible = '100.00') =>
  [
    'Student,ID,SIS User ID,SIS Login ID,Section,Classic (8)',
    ',,,,,Manual Posting',
    `    Points Possible,,,,,${possible}`,
    `"Öne, ""S""",101,0102,sone,"A",${one}`,
    `"Two, S",102,0103,stwo,A,${two}`,
    '',
  ].join('\r\n');

describe('Canvas', () => {
  const one = rowFor({ id: '101' });

  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['Windows-1252', (text) => Buffer.from(text.replace('sone', '\x92\x81'), 'latin1')],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    [
      'semicolons, LF and no last line end',
      (text) =>
        Buffer.from(
          text
            .replace(/,(?! ["S])/g, ';')
            .replaceAll('\r', '')
            .trim(),
        ),
    ],
    ['a title above', (text) => Buffer.from(`Grades\n\n${text}`)],
  ])('changes the one cell, drops the other columns, and keeps every other byte: %s', (_, save) => {
    expect(Buffer.from(fill(save(canvas('')), [one]).bytes)).toEqual(save(sent('62.5')));
  });

  test.each([
    ['ends its lines in CR', (text) => text.replaceAll('\r\n', '\r')],
    ['has a CR in a cell', (text) => text.replace('"A"', '"A\rB"')],
  ])('keeps the line ends of a sheet that %s', (_, save) => {
    const two = rowFor({ id: '102' });
    expect(fill(save(canvas('""', '3')), [one, two]).text).toBe(save(sent('"62.5"', '62.5')));
  });

  test('leaves any other cells as they were', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', 'é', '"', ',', '\r', '\n', ' ', ';', '😀') });
    const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), fc.boolean(), (others, quoted) => {
      const table = (score) => [
        ['Student', 'ID', 'Section', 'Life (1)', 'Notes'],
        ...others.map(([name, note], at) => [name, String(at), 'A', score, note]),
      ];
      const rows = others.map((_, at) => rowFor({ id: String(at) }));
      expect(parse(fill(stringify(table(''), { quoted }), rows).text)).toEqual(
        table('62.5').map((row) => row.slice(0, -1)),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("scales to the sheet's points, says so, and lists who has no submission", () => {
    const { text, account, absent } = fill(canvas('3', '', '20'), [one]);
    expect(text).toBe(sent('12.5', '', '20'));
    expect(account).toMatch(/scaled from 100 points to its 20, 1 in place of another/);
    expect(absent).toEqual(['Two, S (102)']);
  });

  test.each([
    ['Student,ID,Section,Life (8),Score\n    Points Possible,,,20,(read only)\nTeam 1,101,S,#,\nB,102,S2,,\n'],
    ['Estudiante,ID,Sección,Life (8),Nota\n    Puntos posibles,,,20,(solo lectura)\nTeam 1,101,S,#,\n'],
  ])('reads %j', (sheet) => {
    expect(fill(sheet.replace('#', ''), [one]).text).toBe(sheet.replace('#', '12.5').replace(/,[^,\n]*$/gm, ''));
  });

  test('never guesses the scale', () => {
    expect(() => fill(canvas('', '', 'about 20'), [one])).toThrow('row 3: the maximum "about 20" is not a number');
    expect(fill(canvas('', '', ''), [one]).account).toContain('out of 100 as it gives no maximum');
    expect(fill(canvas('', '', '2.0E+01'), [one]).text).toBe(sent('12.5', '', '2.0E+01'));
  });

  test('finds an id that was saved as 101.0', () => {
    expect(fill(canvas('').replace(',101,', ',101.0,'), [one]).text).toContain(',62.5\r');
  });

  test('writes nothing for an open score, an excused student, or two submissions of one student', () => {
    const open = { grade: undefined, status: 'error' };
    expect(fill(canvas(''), [rowFor({ id: '101' }, open)]).text).toBe(sent(''));
    for (const [present, rows] of [
      ['EX', [one]],
      ['N/A', [one]],
      ['7', [rowFor({ id: '101' }, open)]],
      ['', [one, rowFor({ id: 'sone', idFrom: 'roster' })]],
    ]) {
      expect(fill(canvas(present), rows)).toMatchObject({ text: sent(present), concerns: [{ folder: one.folder }] });
    }
  });

  test.each([
    [{ id: '101', idFrom: 'moodle' }, ''],
    [{ id: '101', idFrom: 'gradescope' }, ''],
    [{ id: '0102', idFrom: 'gradescope' }, '62.5'],
    [{ id: 'SOne', idFrom: 'folder' }, '62.5'],
    [{ id: 'one', name: 'Öne, "S"', idFrom: 'folder' }, ''],
  ])('matches %j by an id of the right kind only', (student, score) => {
    const { text, concerns } = fill(canvas(''), [rowFor(student)]);
    expect([text, concerns.length]).toEqual([sent(score), score ? 0 : 1]);
  });

  test('never guesses the column', () => {
    const sheet = canvas('').replace('Classic', 'Life');
    expect(() => fill(sheet, [one])).toThrow('It has "Essay (7)" and "Life (8)"');
    expect(() => fill(sheet, [one], 'Quiz')).toThrow('not clear which column');
    for (const column of ['life', '8', 'Life (8)']) expect(fill(sheet, [one], column).text).toContain(',62.5\r');
  });

  test('leaves a row whose cells have slipped', () => {
    const sheet = 'Student,ID,Section,Life (1)\nOne,101,A, B,\n';
    expect(fill(sheet, [one])).toMatchObject({
      text: sheet,
      concerns: [{ message: expect.stringMatching(/more cells/) }],
    });
  });

  test('reaches the column in a row that stops short', () => {
    expect(fill('Student,ID,Section,Life (1)\nOne,101', [one]).text).toBe('Student,ID,Section,Life (1)\nOne,101,,62.5');
  });
});

describe('Moodle', () => {
  const sheet = (header, word, maximum, ...scores) =>
    [
      header,
      ...['One,Red', 'Two,Red', 'Three,Blue'].map(
        (student, at) => `"${word} ${at + 1}",Student ${student},${scores[at] ?? ''},${maximum},-`,
      ),
    ].join('\n');
  const english = (...scores) =>
    sheet(
      'Identifier,"Full name",Group,Grade,"Maximum grade","Last modified (grade)"',
      'Participant',
      '100.00',
      ...scores,
    );
  const participant = (id, name) => [rowFor({ id, name, idFrom: 'moodle' })];

  test('fills in a participant', () => {
    expect(fill(english(), participant('2', 'Student Two')).text).toBe(english('', '62.5'));
  });

  test("gives a group's score to its members, not to the participant with the group's number", () => {
    expect(fill(english(), participant('3', 'Red')).text).toBe(english('62.5', '62.5'));
    expect(fill(english(), participant('3', 'Green')).text).toBe(english());
  });

  test.each([
    ['李 明', '李 明,Red', '#'],
    ['राम', 'राम,Red', '#'],
    ['Red-Ann ONeil', "Ann O'Neil,Red", '#'],
    ['Participant', ',Red', '#'],
    ['Anns team amp; co', "Bo Kim,Ann's team & co", '#'],
    ['Ann and Bo', 'Ann Lee,Red', ''],
  ])('the folder %j against the row %j', (folder, row, score) => {
    const one = (cell) => `Identifier,Full name,Group,Grade\nParticipant 1,${row},${cell}\n`;
    expect(fill(one(''), participant('1', folder)).text).toBe(one(score && '62.5'));
  });

  test('reads translated headers, and keeps the decimal comma', () => {
    const header = 'ID,Vollständiger Name,Gruppe,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)';
    const german = (...scores) => sheet(header, 'Teilnehmer/in', '"10,00"', ...scores);
    expect(fill(german(), participant('1', 'Student One')).text).toBe(german('"6,25"'));
  });

  test('asks for the column in a language that it does not know', () => {
    const finnish = (...scores) =>
      sheet('Tunniste,Nimi,Ryhmä,Arviointi,Maksimi,Muokattu (arvio)', 'Osallistuja', '100', ...scores);
    expect(() => fill(finnish(), [])).toThrow('not clear which column');
    expect(fill(finnish(), participant('1', 'Student One'), 'Arviointi').text).toBe(finnish('62.5'));
    expect(fill(finnish(), participant('3', 'Red'), 'Arviointi').text).toBe(finnish());
  });
});

test.each([
  ['name,score\na,1\n', 'neither a Canvas gradebook nor'],
  ['', 'neither a Canvas gradebook nor'],
  ['Student,ID,Section,A (1)\n"O""n"e,1,A,\n', 'export.csv, row 2: a quotation mark'],
  ['PK\x03\x04', 'this is a workbook'],
  ['Student,ID,Section,A (1)\nOne,1,A,\n"Two,2,A,\n', 'export.csv, row 3: a quotation mark'],
])('refuses %j', (sheet, message) => {
  expect(() => fill(sheet, [])).toThrow(message);
});

test("Moodle's maxima are compared as numbers, and must agree", () => {
  const sheet = (other) => `Identifier,Grade,Maximum Grade\nParticipant 1,,20\nParticipant 2,,${other}\n`;
  const rows = [rowFor({ id: '1', idFrom: 'moodle' })];
  expect(fill(sheet('20.00'), rows).text).toContain('Participant 1,12.5,');
  expect(() => fill(sheet('50'), rows)).toThrow('row 3: the maximum "50" differs from the 20 above it');
});

test('Moodle gets no more than its maximum, and the student is listed', () => {
  const sheet = (score) => `Identifier,Grade,Maximum Grade\nParticipant 1,${score},20\n`;
  expect(fill(sheet(''), [rowFor({ id: '1', idFrom: 'moodle' }, { grade: 105 })])).toMatchObject({
    text: sheet('20'),
    concerns: [{ message: expect.stringContaining('21 was capped at 20') }],
  });
});

test("Brightspace's maximum is read when it is typed as two words", () => {
  const sheet = (score) => `Username,Life Points Grade <Numeric Max Points:20>\nann,${score}\n`;
  expect(fill(sheet(''), [rowFor({ id: 'ann', idFrom: 'roster' })]).text).toBe(sheet('12.5'));
});

test("Brightspace is matched by a roster's id, never by the download's number, and gets our column alone", () => {
  const ours = 'Classic Points Grade <Numeric MaxPoints:20 Weight:5>';
  const sheet = `OrgDefinedId,Username,Quiz Points Grade,${ours},End-of-Line Indicator\n#011,#ann,3,,#\n#12,#bo,4,,#\n`;
  expect(
    fill(sheet, [rowFor({ id: '011', idFrom: 'roster' }), rowFor({ id: '12', idFrom: 'brightspace' })]),
  ).toMatchObject({
    text: `OrgDefinedId,Username,${ours},End-of-Line Indicator\n#011,#ann,12.5,#\n#12,#bo,,#\n`,
    concerns: [{ folder: 'folder-12' }],
  });
});
