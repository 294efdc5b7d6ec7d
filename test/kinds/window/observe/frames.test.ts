import { describe, expect, test } from 'vitest';
import { confirmedFrames, type Shot } from '../../../../src/kinds/window/observe/frames.ts';
import { fitsDelay, type Pace, paceOf } from '../../../../src/kinds/window/observe/pace.ts';
import { withoutTints } from '../../../../src/kinds/window/observe/shades.ts';

/** A shot every 10 ms. A letter names a picture, and a capital one was taken while the program was at work. */
function shots(samples: string): Shot[] {
  return [...samples].map((letter, index) => ({
    painting: { rows: 1, columns: 1, colours: Int32Array.of(letter.toLowerCase().charCodeAt(0)) },
    calm: letter === letter.toLowerCase(),
    time: { at: 10 * index, stalled: 0, delayed: 0 },
  }));
}

function confirmed(samples: string, holdMillis?: number): string {
  return String.fromCharCode(
    ...confirmedFrames(shots(samples), holdMillis).map(({ painting }) => painting.colours[0] ?? 0),
  );
}

function paceIn(samples: string): Pace | undefined {
  return paceOf({ shots: shots(samples), frames: confirmedFrames(shots(samples), 25) });
}

describe('a frame', () => {
  test('must be seen twice', () => expect(confirmed('aaxbb')).toBe('ab'));
  test('is not one that stood half drawn while the program waited for a processor', () =>
    expect(confirmed('aaXXXXXXbb')).toBe('ab'));
  test('outlasts flicker', () => expect(confirmed('aaaaxxaaaabbbb', 25)).toBe('ab'));
  test('of a program that is never idle must be seen three times', () =>
    expect(confirmed(`${'A'.repeat(20)}XXBBBB`)).toBe('ab'));
});

describe('a pace', () => {
  test('is not taken from flicker', () => {
    const turn = (letter: string): string => `${letter.repeat(4)}x`.repeat(4);
    expect(paceIn([...'abcd'].map(turn).join(''))?.seconds).toBe(0.2);
  });

  test('is fast for a board that races and then comes to rest', () => {
    expect(paceIn(`aaaaabbccddeeffgghhiijjkk${'l'.repeat(200)}`)?.seconds).toBe(0.02);
  });
});

test('a tint on a few cells is taken off, but a cell in another colour is kept', () => {
  const colours = new Int32Array(900).fill(0x000709, 0, 2).fill(0x00ff00, 2, 3);
  expect([...withoutTints({ rows: 30, columns: 30, colours }).colours.slice(0, 4)]).toEqual([0, 0, 0x00ff00, 0]);
});

test.for<[string, Partial<Pace>, boolean]>([
  ['a steady timer', { seconds: 0.5, own: 0.3, idle: 0.25 }, true],
  ['a wait after work that a busy machine slowed', { seconds: 0.9, own: 0.56, idle: 0.49 }, true],
  ['a wait of a second on a busy machine', { seconds: 1, own: 0.68, idle: 0.7 }, false],
  ['a wait of a quarter', { seconds: 0.3, own: 0.28, idle: 0.25 }, false],
])('%s is judged against half a second', ([, pace, fits]) => {
  expect(fitsDelay({ seconds: 0, own: 0, idle: 0, least: 0, most: 0, ...pace }, 0.5)).toBe(fits);
});
