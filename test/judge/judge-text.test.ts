import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { referenceText } from '../../src/assignment/reference.ts';
import { parseSettings } from '../../src/assignment/settings/parse.ts';
import { readingsOf } from '../../src/assignment/settings/world.ts';
import { judgeText } from '../../src/judge/judge-text.ts';
import { readObservation, readObservations } from '../../src/judge/read.ts';
import { drawnGrid } from '../../src/life/grid.ts';

const start = { grid: drawnGrid('.@..@', '..@.@', '@@@..', '....@', '@.@@.'), cellType: 0 };
const request = { name: 'case', start, generations: 2, keep: [0, 1, 2] };

function partWith(yaml: string) {
  const settings = parseSettings(yaml, 'assignment.yaml');
  const readings = readingsOf(settings.world);
  return { settings, readings, world: readings[0], fixturesFolder: '', expectedFolder: '' };
}

function judged(change: (golden: string) => string, yaml = '', keep = request.keep) {
  const part = partWith(yaml);
  const shownRun = readObservation({ text: change(referenceText(request, part)) }, { ...request, keep }, part);
  return { ...judgeText(shownRun, part, part.world), seen: shownRun.text };
}

const eachRow = (change: (row: string) => string) => (text: string) => text.replace(/^[@.].*$/gm, change);
const renumbered = (by: number) => (text: string) => text.replace(/\d+/g, (number) => String(Number(number) + by));
const boardsOf = (text: string) => text.split(/(?=generation)/);

const free: [string, (text: string) => string][] = [
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['trailing spaces', eachRow((row) => `${row} `)],
  ['no empty lines', (text) => text.replaceAll('\n\n', '\n')],
  ['an empty line after each row', eachRow((row) => `${row}\n`)],
  ['no last newline', (text) => text.trimEnd()],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['capitals', (text) => text.replaceAll('generation', 'Generation')],
  ['colour codes', (text) => text.replaceAll('@', '\u001b[1;32m@\u001b[0m')],
  ['a cleared screen', (text) => text.replaceAll('generation', '\u001b[H\u001b[2Jgeneration')],
  ['chatter', (text) => `Welcome!\n${text.replaceAll('\n\n', '\n-----\nstep 7 done...\n...\n')}Bye.`],
  ['a prompt before the header', (text) => `Enter a file: ${text}`],
  ['numbers one higher', renumbered(1)],
  ['a colon after one header only', (text) => text.replace(/([12]):/g, '$1')],
  ['a remark that names another generation', (text) => text.replaceAll(':\n', ':\nBorn since generation 0: none\n')],
  ["a C string's last byte", eachRow((row) => `${row}\0`)],
];

describe('what costs nothing', () => {
  test.each(free)('%s', (_, change) => expect(judged(change).reason).toBeUndefined());

  test('numbers one higher get a note, and can be refused', () => {
    expect(judged(renumbered(1)).notes?.[0]).toContain('numbers the first board 1');
    expect(judged(renumbered(1), 'text: { acceptFromOne: false }').reason).toBe('mismatch');
  });

  const isStillFree = ([name]) => ['no last newline', 'a cleared screen'].includes(name);

  test.each(free.filter(isStillFree))('%s, even under strict', (_, change) => {
    expect(judged(change, 'text: { strict: true }').reason).toBeUndefined();
  });

  test.each(free.filter((each) => !isStillFree(each)))('but under strict, %s fails', (_, change) => {
    expect(judged(change, 'text: { strict: true }')).toMatchObject({ reason: 'layout', credit: 0.5 });
  });
});

const otherLayouts: [string, (text: string) => string, string][] = [
  ['other symbols', eachRow((row) => row.replaceAll('@', '#').replaceAll('.', '-')), '"#"'],
  ['0 for alive', eachRow((row) => row.replaceAll('@', '0').replaceAll('.', '1')), 'live cells are printed as "0"'],
  ['squares', eachRow((row) => row.replaceAll('@', '■').replaceAll('.', '□')), '"■"'],
  ['no spaces', eachRow((row) => row.replaceAll(' ', '')), 'one space'],
  ['lists', eachRow((row) => `[${row.split(' ').map((cell) => ` ${cell === '@' ? 'True' : 'False'}`)}]`), '"True"'],
  ['one cell a line', eachRow((row) => row.replaceAll(' ', '\n')), 'one line'],
  ['spaces for dead cells', eachRow((row) => row.replaceAll('.', ' ')), 'as spaces'],
  ['spaces for dead cells, trimmed', eachRow((row) => row.replaceAll('.', ' ').trimEnd()), 'as spaces'],
  ['boxes', eachRow((row) => row.replace(/(.) ?/g, '[$1]').replaceAll('.', ' ')), 'as spaces'],
  ['a frame', eachRow((row) => `|${row.replaceAll(' ', '').replaceAll('.', ' ')}|`), 'as spaces'],
  ['doubled blocks', eachRow((row) => row.replace(/@ ?/g, '██').replace(/\. ?/g, '░░')), '"█"'],
  ['named rows', eachRow((row) => `Row 3: ${row}`), 'their numbers'],
  [
    "Java's deepToString",
    (text) =>
      text
        .replace(/([@.])(?: |\n(?=[@.]))/g, '$1, ')
        .replaceAll('@', 'true')
        .replaceAll('.', 'false'),
    'one line',
  ],
  ['no headers', (text) => text.replace(/generation.*\n/g, ''), 'generation N:'],
  ['other headers', (text) => text.replace(/generation (\d):/g, 'Step $1'), 'Step 0'],
  [
    'rulers',
    (text) => text.replace(/:\n((?:.+\n)+)/g, (_, rows) => `:\n  0 1 2 3 4\n${rows.replace(/^(?=.)/gm, '3 ')}`),
    'their numbers',
  ],
];

describe('right boards in another layout earn part of the points', () => {
  test.each(otherLayouts)('%s', (_, change, told) => {
    expect(judged(change)).toMatchObject({ reason: 'layout', credit: 0.5, message: expect.stringContaining(told) });
  });
});

test('one wrong cell is found, in whatever layout', () => {
  const changes = fc.constantFrom(...[...free, ...otherLayouts].map(([, change]) => change));
  const places = fc.record({ generation: fc.integer({ min: 1, max: 2 }), row: fc.nat(4), column: fc.nat(4) });
  const property = fc.property(changes, places, (change, place) => {
    let left = place.generation * 25 + place.row * 5 + place.column;
    const flip = (text: string) =>
      text.replace(/[@.]/g, (cell) => (left-- === 0 ? { '@': '.', '.': '@' }[cell] : cell));
    const verdict = judged((text) => change(flip(text)));
    expect(verdict).toMatchObject({ reason: 'mismatch', firstDifference: place });
    expect(verdict.credit).toBeUndefined();
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

describe('what never passes', () => {
  test.each<[string, (text: string) => string, string]>([
    ['nothing', () => '', 'no-output'],
    ['headers alone', (text) => text.replace(/^[@.].*\n/gm, ''), 'unreadable'],
    ['generation 0 alone', (text) => boardsOf(text)[0], 'mismatch'],
    ['no generation 0', (text) => boardsOf(text).slice(1).join(''), 'mismatch'],
    ['a row too few', (text) => text.replace(/.*\n$/, ''), 'mismatch'],
    ['a row too many', (text) => `${text}. . . . .\n`, 'mismatch'],
    ['a row too many, with spaces for dead cells', (text) => `${text}@ . @ . .\n`.replaceAll('.', ' '), 'mismatch'],
    ['a cell too many', (text) => `${text.trimEnd()} .\n`, 'unreadable'],
    ['a cell that is neither', (text) => text.replace(/.\n$/, '2\n'), 'unreadable'],
    ['a short row inside a board', (text) => text.replace(/.*\n$/, '@ .\n$&'), 'unreadable'],
    ['a flood of carriage returns', () => `x${'\r'.repeat(200_000)}`, 'unreadable'],
    ['numbers two higher', renumbered(2), 'mismatch'],
    ['a wrong board and then the right one', (text) => boardsOf(text)[0].replace('0:', '2:') + text, 'mismatch'],
    ['a wrong board after the last', (text) => text + boardsOf(text)[0].replace('0:', '3:'), 'mismatch'],
  ])('%s', (_, change, reason) => expect(judged(change).reason).toBe(reason));

  test('unreadable output gets a diff of bounded size', () => {
    const { reason, detail = '' } = judged(() => `${'x'.repeat(5000)}\n`.repeat(200));
    expect(reason).toBe('unreadable');
    expect(detail).toContain('- generation 0:');
    expect(detail.length).toBeLessThan(8000);
  });
});

test('a header may hold the population, which must be right', () => {
  const yaml = 'text: { header: "Gen = {generation}, Pop = {population}.", alive: "*", separator: "" }';
  expect(judged((text) => text, yaml).reason).toBeUndefined();
  expect(judged((text) => text.replace('Pop = 11', 'Pop = 12'), yaml).message).toContain('11 live cells');
});

test('without headers, boards are taken in order', () => {
  const yaml = 'text: { header: "", alive: 1, dead: 0, separator: "," }';
  expect(judged((text) => text, yaml).reason).toBeUndefined();
  expect(judged((text) => text.trim().split('\n\n').reverse().join('\n\n'), yaml).reason).toBe('mismatch');
});

describe('where no header is asked for', () => {
  const yaml = 'text: { header: "", alive: 1, dead: 0 }';
  const only = (generations: number[]) => (text: string) =>
    generations.map((generation) => text.split('\n\n')[generation]).join('\n');

  test.each<[string, (text: string) => string, number[]?]>([
    ["a prompt on a row's line", (text) => `Enter the board: ${text.replaceAll('\n\n', '\nNext? ')}`],
    ['an echo of a pair', (text) => `1 0\n${text}`],
    ['an echo of the generations', (text) => `Generation: 2\n${text}`],
    ['a time under the last board', (text) => `${only([2])(text)}Time: 0.01 s\n`, [2]],
    ['the start before the last board', only([0, 2]), [2]],
    ['each board after the start', only([1, 2]), [2]],
  ])('%s costs nothing', (_, change, keep) => expect(judged(change, yaml, keep).reason).toBeUndefined());

  test.each([[[0, 1]], [[1]], [[1, 1]]])('generations %j do not pass for the last', (generations) => {
    expect(judged(only(generations), yaml, [2]).reason).toBe('mismatch');
  });
});

test.each(['""', '" "', '"|"'])('dead cells may be asked for as spaces, with the separator %s', (separator) => {
  const yaml = `text: { dead: " ", separator: ${separator} }`;
  for (const change of [String, (text: string) => text.replace(/ +$/gm, '')]) {
    expect(judged(change, yaml).reason).toBeUndefined();
    expect(judged((text) => change(text.replace(/@([^@]*)$/, ' $1')), yaml).reason).toBe('mismatch');
  }
});

test('a style that cannot be read back is refused', () => {
  const yaml = 'text: { header: "{generation}", alive: 1, dead: 0, separator: "" }';
  expect(() => judged(String, yaml)).toThrow('assignment.yaml:1: text: boards printed this way cannot be read back');
});

test('an echo of the start does not hide that the numbers are one higher', () => {
  expect(judged((text) => boardsOf(text)[0].replace(/.*/, 'Loaded') + renumbered(1)(text)).reason).toBeUndefined();
});

test('ruled lines are no attempt at optional text, but a board of the wrong size is', () => {
  const yaml = 'text: { shown: optional }';
  expect(judged(() => 'Saved a picture\n=====\n'.repeat(5), yaml).seen).toMatchObject({ frames: [] });
  expect(
    judged(
      eachRow((row) => `${row} .`),
      yaml,
    ).message,
  ).toContain('is 5×6');
});

test('a board of twice the size is one board, also where it is all dead', () => {
  const doubled = eachRow(() => `${'. '.repeat(10)}\n`.repeat(2));
  expect(judged(doubled).message).toBe('Generation 0 is 10×10, but the board is 5×5.');
});

test('one case that shows the inverse of its start does not exchange the symbols of the others', () => {
  const part = partWith('');
  const text = referenceText(request, part);
  const inverse = text.replace(/[@.]/g, (cell) => (cell === '@' ? '.' : '@'));
  const shownRuns = readObservations(
    [inverse, text, text].map((each) => [request, { text: each }] as const),
    part,
  );
  expect(shownRuns.map((each) => judgeText(each, part, part.world).reason)).toEqual(['mismatch', undefined, undefined]);
});

describe('a cleared screen', () => {
  const clear = '\u001b[H\u001b[2J';
  test.each([
    ['ends a row that has no newline', (text) => text.replace(/\n+generation/g, `${clear}generation`)],
    ['cuts no row in two', eachRow((row) => row.slice(0, 4) + clear + row.slice(4))],
  ])('%s', (_, change) => expect(judged(change).reason).toBeUndefined());
});

describe('a repeated number', () => {
  const lagging = (text: string) => text.replace(/\d+/g, (number) => String(Math.max(Number(number) - 1, 0)));

  test.each([lagging, (text) => text.replace(/\d+/g, '1')])('over right boards is a fault of layout', (change) => {
    const { reason, message, comparison } = judged(change);
    expect([reason, message]).toEqual(['layout', expect.stringContaining('More than one board has the number')]);
    expect(comparison?.frames.map(({ outcome }) => outcome)).toEqual(['equal', 'equal', 'equal']);
  });

  test('does not make a wrong board pass for the start', () => {
    const { reason, firstDifference } = judged((text) => lagging(text).replace(/\.(?=[^.]*$)/, '@'));
    expect([reason, firstDifference?.generation]).toEqual(['mismatch', 2]);
  });
});

test.each([
  ['\u00a0', 'U+00A0 no-break space'],
  [' \u200b', 'U+200B zero-width space'],
  ['\t', 'U+0009 tab'],
])('what cannot be seen between cells is named: %j', (between, name) => {
  const named = expect.stringContaining(name);
  expect(judged(eachRow((row) => row.replaceAll(' ', between)))).toMatchObject({
    reason: 'layout',
    message: named,
    detail: named,
  });
});
