import { remembered } from '../../support/remembered.ts';

/** What is compared of one submission. */
export interface Work {
  /** Its fingerprints, once each. */
  readonly hashes: readonly number[];
  readonly language: string;
  /** Those who handed it in, and their group. Two works that share one are no pair. */
  readonly authors: readonly string[];
  readonly mistakes: readonly string[];
}

export interface Pair {
  /** Places in the list of works. */
  readonly first: number;
  readonly second: number;
  readonly similarity: number;
  readonly rareMistakes: readonly string[];
}

export interface Comparison {
  /** Those that share anything, the most alike first. */
  readonly pairs: readonly Pair[];
  /** False for starter code, and for what most of the class has. */
  counts(hash: number): boolean;
}

/** That is every pair in a class of 100. */
export const MOST_PAIRS = 5000;

/** Less work than this counts as this much, because two people can write the same few lines by chance. */
const LEAST_WEIGHT = 60;

/** Three copies in a language of their own are not "most of the class". */
const FEWEST_PEERS = 6;

const RARE_SHARE = 0.05;
const MISTAKE_WEIGHT = 0.25;

/**
 * Similarity is the weight of the fingerprints that two works share, over the geometric mean of their own weights. Dolos's
 * own pairs weigh all fingerprints alike, and take time for each pair that grows with the product of the two lengths.
 */
export function comparePairs(works: readonly Work[], starter: ReadonlySet<number>): Comparison {
  const size = works.length;
  const holders = holdersOf(works.map(({ hashes }) => hashes.filter((hash) => !starter.has(hash))));
  const speakers = holdersOf(works.map(({ language }) => [language]));
  const peers = works.map(({ language }) =>
    Math.max(speakers.get(language)?.length ?? 0, Math.min(size, FEWEST_PEERS)),
  );
  const totals = new Float64Array(size);
  const shared = new Float32Array(size * size);
  for (const [hash, some] of holders) {
    const weight = weightOf(some.length, Math.max(...some.map((at) => peers[at] ?? 0)));
    if (weight === 0) holders.delete(hash);
    else addWeight(weight, some, totals, shared);
  }
  const makers = holdersOf(works.map(({ mistakes }) => [...new Set(mistakes)]));
  const isRare = (mistake: string): boolean => (makers.get(mistake)?.length ?? 0) <= Math.max(2, size * RARE_SHARE);
  const amountOf = (at: number): number => Math.max(totals[at] ?? 0, LEAST_WEIGHT);
  let pairs: Pair[] = [];
  for (const [first, one] of works.entries()) {
    const rare = one.mistakes.filter(isRare);
    for (const [second, other] of works.entries()) {
      const alike = (shared[first * size + second] ?? 0) / Math.sqrt(amountOf(first) * amountOf(second));
      if (alike === 0 || one.authors.some((author) => other.authors.includes(author))) continue;
      const rareMistakes = rare.filter((mistake) => other.mistakes.includes(mistake));
      // A mistake strengthens what the code shows. By itself it shows nothing.
      const raised = alike + (rareMistakes.length > 0 ? MISTAKE_WEIGHT * alike * (1 - alike) : 0);
      pairs.push({ first, second, similarity: Math.max(1, Math.round(raised * 1000)) / 1000, rareMistakes });
    }
    if (pairs.length > 4 * MOST_PAIRS) pairs = mostAlike(pairs);
  }
  return { pairs: mostAlike(pairs), counts: (hash) => holders.has(hash) };
}

/** 1 for what no third person has, less the more have it, and 0 if most of those outside a pair have it too. */
function weightOf(holders: number, peers: number): number {
  if (holders <= 2) return 1;
  return holders - 2 > (peers - 2) / 2 ? 0 : 1 - Math.log(holders - 1) / Math.log(peers);
}

function addWeight(weight: number, holders: readonly number[], totals: Float64Array, shared: Float32Array): void {
  for (const [at, first] of holders.entries()) {
    totals[first] = (totals[first] ?? 0) + weight;
    for (let next = at + 1; next < holders.length; next++) {
      const cell = first * totals.length + (holders[next] ?? 0);
      shared[cell] = (shared[cell] ?? 0) + weight;
    }
  }
}

/** For each item, the places of the lists that hold it. */
function holdersOf<Item>(lists: readonly (readonly Item[])[]): Map<Item, number[]> {
  const holders = new Map<Item, number[]>();
  for (const [at, items] of lists.entries()) {
    for (const item of items) remembered(holders, item, () => []).push(at);
  }
  return holders;
}

function mostAlike(pairs: Pair[]): Pair[] {
  return pairs.sort((one, other) => other.similarity - one.similarity).slice(0, MOST_PAIRS);
}
