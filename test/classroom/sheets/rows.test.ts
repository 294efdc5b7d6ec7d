import { expect, test } from 'vitest';
import { adjustmentCells, adjustmentsSheet, parseAdjustments } from '../../../src/classroom/sheets/adjustments.ts';
import { withRowsChanged } from '../../../src/classroom/sheets/rows.ts';
import { entryFor } from '../rows.ts';

/** Changes the first row, removes the second and adds one. */
function edited(bytes: Buffer, reason = 'café') {
  const sheet = adjustmentsSheet(bytes, 'adjustments.csv');
  return Buffer.from(
    withRowsChanged(sheet, [
      { row: sheet.rows[0], cells: adjustmentCells(sheet, { points: '2.5', reason }) },
      { row: sheet.rows[1] },
      { cells: adjustmentCells(sheet, { points: '-10%', reason: '' }, { student: '=3', item: 'late' }) },
    ]),
  );
}

test.each([
  [
    'utf8',
    'Marks\n\nID, item ,points,reason,by\n"1", total,4,old,Jo\n2,a,1,,\n\n2,b, 1 ,"x"',
    'Marks\n\nID, item ,points,reason,by\n"1", total,2.5,café,Jo\n\n2,b, 1 ,"x"\n\'=3,late,-10%,,\n',
  ],
  [
    'latin1',
    'student;item;points;reason\r\n1;total;4;one; two\r\n2;é;1;\r\n',
    "student;item;points;reason\r\n1;total;2,5;café\r\n'=3;late;-10%;\r\n",
  ],
  [
    'utf16le',
    '\ufeffpoints\tcheck\tstudent\r4\ttotal\t1\r1\ta\t2',
    "\ufeffpoints\tcheck\tstudent\treason\r2.5\ttotal\t1\tcafé\r-10%\tlate\t'=3\r",
  ],
] as const)('keeps all other bytes of a sheet in %s', (encoding, before, after) => {
  const bytes = edited(Buffer.from(before, encoding));
  expect(bytes).toEqual(Buffer.from(after, encoding));
  const read = parseAdjustments(
    bytes,
    '',
    ['1', '2', '=3'].map((id) => entryFor(id)),
  );
  expect([read[0], read.at(-1)]).toMatchObject([
    { amount: 2.5, reason: 'café' },
    { entry: '=3', amount: -10 },
  ]);
});

test('writes what Windows-1252 can hold, and refuses the rest', () => {
  const bytes = Buffer.from('student,item,points,reason\n1,é,4,\n2,a,1,\n', 'latin1');
  expect(edited(bytes, '5 €').toString('latin1')).toContain('1,é,2.5,5 \x80\n');
  expect(() => edited(bytes, '很好')).toThrow('its encoding cannot hold');
});
