import { expect, test } from 'vitest';
import { untilLastGeneration } from '../../src/formats/text/last-generation.ts';
import { drawnGrid } from '../../src/life/grid.ts';
import { HANDOUT_STYLE } from '../../src/life/text.ts';

const asked = { start: drawnGrid('.@.', '.@.', '.@.'), generations: 2, showsStart: true };
const board = (turn: number) => (turn % 2 ? '. . .\n@ @ @\n. . .\n' : '. @ .\n'.repeat(3));

test.each([
  ['headers', HANDOUT_STYLE.header, (turn) => `generation ${turn}:\n${board(turn)}`],
  ['headers from 1', HANDOUT_STYLE.header, (turn) => `generation ${turn + 1}:\n${board(turn)}`],
  ['no headers', '', (turn) => `\u001b[2J\n${board(turn)}`],
  ['chatter and other symbols', '', (turn) => `Look at this!\n${board(turn).replaceAll('@', '#')}`],
])('with %s, the text is the same wherever the program was stopped', (_, header, shown) => {
  const text = (turns: number) => Array.from({ length: turns }, (_, turn) => shown(turn)).join('');
  const whole = text(7);
  for (let length = 0; length <= whole.length; length += 2) {
    const cut = untilLastGeneration(whole.slice(0, length), { ...HANDOUT_STYLE, header }, asked);
    expect(cut).toBe(length < text(3).length ? undefined : text(3));
  }
});

test('output with no boards in it ends too', () => {
  expect(untilLastGeneration('hello\n'.repeat(5000), HANDOUT_STYLE, asked)).toBe('hello\n'.repeat(1120));
});
