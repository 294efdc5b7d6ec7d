import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { emptyGrid, gridOf } from '../../src/life/grid.ts';
import { render } from '../../src/report/reporters.ts';
import { forStudent } from '../../src/result/disclosure.ts';
import { blinker, check, inPlace, mismatch, PLAIN, resultOf, torusMismatch } from './results.ts';

const terminal = (outcome, options = {}) => render('terminal', outcome, { ...PLAIN, ...options });
const times = (text, part) => text.split(part).length - 1;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function oneWrongCell(side, row, column, style) {
  const size = { rows: side, columns: side };
  const wrong = gridOf(size, (down, across) => down === row && across === column);
  return resultOf([check('big/text', mismatch([emptyGrid(size), emptyGrid(size)], [emptyGrid(size), wrong], style))]);
}

describe('a failure', () => {
  const result = resultOf([check('block/text'), check('blinker/text', blinker), check('glider/text', blinker)], {
    diagnosis: inPlace,
  });

  test('reads cause first, then evidence, then what to do', async () => {
    expect(await terminal(result, { tryIt: 'lifecheck run x.txt -n 1', reportPath: 'report/index.html' })).toBe(
      `classic: 1 of 3 cases pass, 5/15

Your board changes while it is still being read.
  Cells above and to the left already hold their next state when their neighbours are counted.
  Look for: one array used for both generations, \`next = cells\`, or a shallow clone().
  Simulating this mistake gives all 61 boards your program printed.

  The smallest board found that shows the problem (your program was run on it):

  start       expected    yours
  . .[.]      . @[.]      . @[@]
  @ @ @       . @ .       @ . @
  . . .       . @ .       . . .

  Row 0, column 2 is dead with 2 live neighbours, so it stays dead.
  [ ] marks the first wrong cell of generation 1.

Wrong: blinker/text and glider/text
  blinker/text: Generation 1 differs at row 0, column 2.

  The boards for this check are shown above.

Sandbox: bubblewrap (it keeps the program away from the rest of the computer)

Try it:  lifecheck run x.txt -n 1
Report:  report/index.html
`,
    );
  });

  test('says the same with colour as without', async () => {
    const coloured = await terminal(result, { colour: true });
    expect(coloured).toContain('\u001b[');
    expect(stripVTControlCharacters(coloured)).toBe(await terminal(result));
  });

  test('draws the first wrong case as well as a counterexample that differs from it', async () => {
    expect(times(await terminal({ ...oneWrongCell(8, 1, 1), diagnosis: inPlace }), 'expected')).toBe(2);
  });

  test('gives the place when the message does not', async () => {
    const text = await terminal(resultOf([check('a/text', { ...blinker, message: 'It crashed.', reason: 'crashed' })]));
    expect(text).toContain('The first difference is at generation 1, row 0, column 2.');
  });

  test('claims no run where the diagnosis ran nothing', async () => {
    const text = await terminal({ ...result, diagnosis: { ...inPlace, probes: 0 } });
    expect(text).toContain('The smallest case that shows the problem:');
    expect(text).not.toContain('your program was run on it');
  });

  test('does not claim that the program was run on an unconfirmed board', async () => {
    const diagnosis = { ...inPlace, counterexample: { ...inPlace.counterexample, confirmed: false } };
    expect(await terminal({ ...result, diagnosis })).toContain('your program was not run on it');
  });

  test("shows only what a student's copy still holds", async () => {
    expect(await terminal(forStudent(result, 'first-difference'))).toContain('. @[@]');
    const text = await terminal(forStudent(result, 'nothing'));
    expect(times(text, 'This assignment gives no details.')).toBe(1);
    expect(text).not.toMatch(/@|row/i);
  });

  test('takes its evidence from a case that is not hidden', async () => {
    const text = await terminal(
      resultOf([check('secret/text', { ...blinker, hidden: true }), check('open/text', blinker)]),
    );
    expect(text).toContain('open/text: Generation 1');
  });
});

describe('a large board', () => {
  const rowNumbers = (text) => [...text.matchAll(/^ +(\d+) [ [][.@RGB]/gm)].map((match) => Number(match[1]));

  test('is cropped inside dead edges', async () => {
    const text = await terminal(oneWrongCell(40, 39, 0));
    expect(rowNumbers(text)).toEqual([33, 34, 35, 36, 37, 38, 39]);
    expect(text).toMatch(/^ {2}39 \[\.\].*\[\.\].*\[@\]/m);
    expect(text).toContain('part of a 40×40 board.');
  });

  test('is cropped across the seams of a torus, with a key for a picture', async () => {
    const text = await terminal(resultOf([check('soup/picture', torusMismatch([0, 299]))]));
    expect(rowNumbers(text)).toEqual([297, 298, 299, 0, 1, 2, 3]);
    const [ruler, marked] = [/^.* 299 1 .*$/m, /^.*\[G\].*\[R\].*$/m].map((line) => line.exec(text)[0]);
    expect(ruler.lastIndexOf('299')).toBe(marked.indexOf('[R]') + 1);
    expect(text).toContain('Key: . black, R red, G green, B blue');
  });

  test.each([50, 60, 80, 120])('fits a terminal %i wide', async (width) => {
    for (const side of [4, 10, 12, 300]) {
      const lines = (await terminal(oneWrongCell(side, side - 1, side - 1), { width })).split('\n');
      expect(lines.filter((line) => line.length > width)).toEqual([]);
    }
  });
});

describe('many checks', () => {
  test('share one compile error, which comes before all else', async () => {
    const broken = {
      reason: 'build-failed',
      message: 'It does not compile.',
      detail: 'Board.java:3: error\r\n  int x',
    };
    const checks = [
      check('a/text', blinker),
      check('class/cell', broken),
      ...many(40, (n) => check(`c${n}/text`, broken)),
    ];
    const text = await terminal(resultOf(checks, { diagnosis: inPlace }));
    expect(times(text, 'Board.java:3')).toBe(1);
    expect(text.split('\n').slice(2, 6)).toEqual([
      'Wrong: 41 checks: class/cell, c0/text, c1/text and 38 more',
      '  It does not compile.',
      '  | Board.java:3: error',
      '  |   int x',
    ]);
  });

  test('share a crash on one line of source, whatever the index', async () => {
    const crash = (index, line) =>
      check(`c${index}/text`, {
        reason: 'crashed',
        message: `Index ${index} at Board.java:${line}.`,
        cause: 'IndexOutOfBoundsException',
        place: { file: 'Board.java', line },
      });
    const text = await terminal(resultOf([crash(-1, 31), crash(12, 31), crash(5, 44)]));
    expect(text.match(/^Wrong: .*/gm)).toEqual(['Wrong: c-1/text and c12/text', 'Wrong: c5/text']);
  });

  test('share a crash without a place, as 0.1.0 stored it, only if the messages are equal', async () => {
    const crash = (name, line) => check(`${name}/text`, { reason: 'crashed', message: `At Board.java:${line}.` });
    const text = await terminal(resultOf([crash('a', 31), crash('b', 31), crash('c', 44)]));
    expect(text.match(/^Wrong: .*/gm)).toEqual(['Wrong: a/text and b/text', 'Wrong: c/text']);
  });

  test('share a fault of shape in one medium, whatever the sizes', async () => {
    const unread = (id, rows) => check(id, { reason: 'unreadable', message: `It has ${rows} rows.` });
    const text = await terminal(resultOf([unread('a/text', 4), unread('b/text', 7), unread('b/picture', 9)]));
    expect(text.match(/^Wrong: .*/gm)).toEqual(['Wrong: a/text and b/text', 'Wrong: b/picture']);
  });

  test('stay bounded, and do not push a broken set-up out of sight', async () => {
    const failure = (n) =>
      check(`class/${n}`, {
        reason: 'mismatch',
        message: `${n} `.repeat(5000),
        detail: 'x\n'.repeat(5000),
        notes: [`note ${n}`],
      });
    const text = await terminal(
      resultOf([...many(100, failure), check('z/text', { reason: 'setup', message: 'No JDK.' })]),
    );
    expect(text.split('\n').length).toBeLessThan(220);
    expect(text).toContain('Wrong, for other reasons: 95 checks');
    expect(text).toContain('No JDK.');
  });
});

test('a pass is a few lines, with each note once', async () => {
  const checks = many(14, (n) => [
    check(`c${n}/text`, { notes: ['Numbered from 1.'] }),
    check(`c${n}/picture`, { reason: 'not-shown', message: 'No pictures.' }),
  ]);
  expect(await terminal(resultOf(checks.flat()))).toBe(`classic: 14 of 14 cases pass, 70/70

Skipped: 14 checks: c0/picture, c1/picture and 12 more. No pictures.
Skipped checks do not count in this score.
Note: Numbered from 1.
Sandbox: bubblewrap (it keeps the program away from the rest of the computer)
`);
});

test('whose fault it is stays apart, even under one message', async () => {
  const text = await terminal(
    resultOf([
      check('a/text'),
      ...['not-shown', 'needs-person', 'grader-fault', 'missing'].map((reason) =>
        check(`window/${reason}`, { reason }),
      ),
      check('window/bonus', { reason: 'missing', extra: true }),
      check('window/slider', { extra: true }),
    ]),
  );
  expect(text.match(/^\S.*/gm)).toEqual([
    'classic: 1 of 1 cases pass, 10/20 (1 other check fails, 2 checks not graded)',
    'Wrong: window/missing',
    'The grader or its set-up broke: window/grader-fault',
    'Not checked, needs a person: window/needs-person',
    'Extra credit not earned: window/bonus',
    'Extra credit: the score includes 5 points.',
    'Skipped: window/not-shown. Right.',
    'Skipped checks do not count in this score.',
    'Sandbox: bubblewrap (it keeps the program away from the rest of the computer)',
  ]);
});

test('parts have their own score, reading and diagnosis', async () => {
  const parts = [
    { name: 'plain', score: 5, maxScore: 5, reading: 'dead edges' },
    { name: 'wrapping', score: 0, maxScore: 5, diagnosis: inPlace },
  ];
  const findings = [{ message: 'imports scipy', file: 'life.py', line: 2 }];
  const checks = [check('plain/a/text'), check('wrapping/a/text', blinker)];
  const text = await terminal(resultOf(checks, { parts, findings, diagnosis: inPlace }));
  expect(text.match(/^.*Your board changes/gm)).toEqual(['wrapping: Your board changes']);
  expect(text).toContain('Part: plain 5/5 (graded for: dead edges)\nPart: wrapping 0/5\n');
  expect(text).toContain('For staff to review: life.py:2: imports scipy');
});

test('the reference is worded against the goldens, and points to update', async () => {
  const reference = (assignment, fields) =>
    resultOf([check('a/text', fields)], { assignment, submission: { name: 'reference', kind: 'reference', hash: '' } });
  const course = (...results) => terminal({ schemaVersion: 1, status: results[0].status, results });
  expect(await course(reference('classic'), reference('torus'))).toBe(
    'classic: 1 of 1 cases pass\ntorus: 1 of 1 cases pass\n',
  );
  const text = await course(reference('conrad', blinker), reference('torus'));
  expect(text).toMatch(/start +golden +reference/);
  expect(text).toContain('update -a conrad');
  expect(text).not.toContain('yours');
});
