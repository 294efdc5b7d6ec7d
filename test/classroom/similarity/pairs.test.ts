import { expect, test } from 'vitest';
import { comparePairs, MOST_PAIRS } from '../../../src/classroom/similarity/pairs.ts';

/** The fingerprints of one piece of code. */
const piece = (number: number, length = 100) => Array.from({ length }, (_, at) => number * 1000 + at);
const work = (hashes: number[], more = {}) => ({ hashes, language: 'Python', authors: [], mistakes: [], ...more });
const alone = (count: number, beside: number[] = []) =>
  Array.from({ length: count }, (_, at) => work([...beside, ...piece(10 + at)]));
const scores = (works, starter: number[] = []) =>
  comparePairs(works, new Set(starter)).pairs.map(({ first, second, similarity }) => [first, second, similarity]);

test.each([3, 6, 600])('in a class of %i, what everyone has is left out and a copy is found', (size) => {
  const copy = work([...piece(1, 300), ...piece(2)]);
  expect(scores([copy, copy, ...alone(size - 2, piece(1, 300))])).toEqual([[0, 1, 1]]);
});

test('three copies are found in a class of four, and in a language that only they use', () => {
  const ring = (language: string) => Array(3).fill(work(piece(1, 200), { language }));
  const found = [
    [0, 1, 1],
    [0, 2, 1],
    [1, 2, 1],
  ];
  expect(scores([...ring('Python'), ...alone(1)])).toEqual(found);
  expect(scores([...ring('C'), ...alone(30)])).toEqual(found);
});

test('what most of one language has is left out, however large the class', () => {
  const java = alone(8, piece(1)).map((each) => ({ ...each, language: 'Java' }));
  expect(scores([...java, ...alone(40).slice(8)])).toEqual([]);
});

test('starter code is left out, and a few lines that are left do not make a copy', () => {
  const twin = work([...piece(1), ...piece(2, 12)]);
  expect(scores([twin, twin])).toEqual([[0, 1, 1]]);
  expect(scores([twin, twin], piece(1))).toEqual([[0, 1, 0.2]]);
});

test('a mistake in common raises a pair only if it is rare, and makes none by itself', () => {
  const mistakes = ['in place'];
  const pair = [2, 3].map((own) => work([...piece(1), ...piece(own)], { mistakes }));
  expect(scores([...pair, ...alone(4)])).toEqual([[0, 1, 0.563]]);
  expect(scores([...pair, work(piece(4), { mistakes }), ...alone(3)])).toEqual([[0, 1, 0.5]]);
  expect(scores([2, 3].map((own) => work(piece(own), { mistakes })))).toEqual([]);
});

test('two submissions with an author in common are no pair', () => {
  expect(scores([work(piece(1), { authors: ['1', '2'] }), work(piece(1), { authors: ['2'] })])).toEqual([]);
});

test('a large class keeps its most alike pairs, wherever they stand', () => {
  const copy = work(piece(2));
  const found = scores([...alone(250, piece(1, 5)), ...alone(600).slice(250), copy, copy]);
  expect(found).toHaveLength(MOST_PAIRS);
  expect(found[0]).toEqual([600, 601, 1]);
});
