import { expect, test } from 'vitest';
import { graded } from '../../../helpers/called.ts';

const settings = {
  accepts: ['object'],
  object: {
    class: 'Life',
    otherConstructors: ['(size)'],
    step: 'step',
    steps: 'steps',
    read: 'board',
    neighbours: 'count(row, column)',
  },
};

const RIGHT = `class Life {
  constructor(g) {
    this.old = typeof g === 'number' ? Array.from({ length: g }, () => Array(g).fill(0)) : g.map((line) => line);
    this.shown = this.old;
  }
  board() { return this.shown; }
  count(r, c) {
    let n = -this.old[r][c];
    for (const i of [-1, 0, 1]) for (const j of [-1, 0, 1]) n += this.old[r + i]?.[c + j] ?? 0;
    return n;
  }
  step() {
    this.shown = this.old.map((line, r) => line.map((v, c) => +(this.count(r, c) === 3 || (v === 1 && this.count(r, c) === 2))));
    this.old = this.shown;
  }
  steps(n) { for (let t = 0; t < n; t++) { this.step(); } }
}`;

function gradedWith(...edits: [string, string][]) {
  return graded(settings, { 'life.js': edits.reduce((text, [from, to]) => text.replace(from, to), RIGHT) });
}

test.each<[string[], [string, string][]]>([
  [['steps: steps(n) takes one step too few'], [['t = 0', 't = 1']]],
  [['constructor: the size constructor makes no board'], [['length: g', 'length: 0']]],
  [['constructor: loses the grid given to the constructor'], [['(line) => line)', '(line) => line.map(() => 0))']]],
  [
    ['steps: hands the new board over only in the n-step method'],
    [
      ['this.old = this.shown;', ''],
      ['this.step();', 'this.step(); this.old = this.shown;'],
    ],
  ],
  [
    ['rule: treats dead cells as live ones', 'steps: steps(n) takes one step too many'],
    [
      ['v === 1 && ', ''],
      ['t < n', 't <= n'],
    ],
  ],
  [['neighbours: the count gives 0 for every cell'], [['return n;', 'return 0;']]],
])('%s accounts for every failed check', async (named, edits) => {
  const { diagnosis, lost } = await gradedWith(...edits);
  const mistakes = diagnosis?.mistakes ?? [];
  expect(mistakes.map(({ kind, label }) => `${kind}: ${label}`)).toEqual(named);
  expect(new Set(mistakes.flatMap(({ checks }) => checks))).toEqual(new Set(lost));
});

test('a rule that is one too low is not blamed on a count that passes', async () => {
  const { diagnosis } = await gradedWith(['this.count(r, c) === 3', 'this.count(r, c) === 3 - 2 * v']);
  expect(diagnosis?.mistakes).toMatchObject([{ key: 'rule/B3/S12' }]);
});

test('each case quotes its own error from a constructor that crashes', async () => {
  const { check } = await gradedWith(['this.shown = this.old;', "throw new Error('side ' + g.length);"]);
  expect([check('block/text')?.message, check('crowded/text')?.message]).toEqual([
    expect.stringContaining('side 4'),
    expect.stringContaining('side 6'),
  ]);
});
