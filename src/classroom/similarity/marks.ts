import type { MarkedFile, Stretch } from '../../result/similarity.ts';
import type { SourceFile } from '../../submission/sources.ts';
import { remembered } from '../../support/remembered.ts';
import { type Fingerprints, hashesIn, RUN_LENGTH } from './fingerprints.ts';

export interface Side {
  readonly sources: readonly SourceFile[];
  readonly fingerprints: Fingerprints;
}

interface Tally {
  tokens: number;
  /** For each of its tokens that lies in a shared run, the hash of one such run. */
  readonly hashes: number[];
}

interface Found extends Stretch {
  readonly path: string;
  readonly lines: string[];
  readonly hashes: number[];
}

/** Both sides' files, cut into the passages that they share and those that they do not. */
export function markShared(one: Side, other: Side, counts: (hash: number) => boolean): [MarkedFile[], MarkedFile[]] {
  const others = new Set(hashesIn(other.fingerprints));
  const shared = new Set(hashesIn(one.fingerprints).filter((hash) => others.has(hash) && counts(hash)));
  const [left, right] = [stretchesOf(one, shared), stretchesOf(other, shared)];
  return [linked(one, left, right), linked(other, right, left)];
}

function stretchesOf({ sources, fingerprints }: Side, shared: ReadonlySet<number>): Found[] {
  return sources.flatMap(({ path, text }) => {
    const tallies = talliesOf(path, fingerprints, shared);
    const found: Found[] = [];
    const lines = text.trimEnd().split('\n');
    const hashesAt = (at: number): number[] | undefined => {
      const tally = tallies.get(at + 1);
      return tally && (tally.hashes.length * 2 >= tally.tokens ? tally.hashes : []);
    };
    for (const [at, line] of lines.entries()) {
      const last = found.at(-1);
      const hashes = hashesAt(at);
      const isMarked = (last?.hashes.length ?? 0) > 0;
      // A brace or a comment goes with the passage above it. An empty line ends that.
      const goesOn = hashes ? hashes.length > 0 === isMarked : !isMarked || line.trim() !== '';
      if (last && goesOn) {
        last.lines.push(line);
        for (const hash of hashes ?? []) last.hashes.push(hash);
      } else found.push({ path, firstLine: at + 1, lines: [line], hashes: hashes ?? [] });
    }
    return found;
  });
}

function talliesOf(path: string, { passages }: Fingerprints, shared: ReadonlySet<number>): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  for (const { lines, hashes } of passages.filter((passage) => passage.path === path)) {
    for (const [at, line] of lines.entries()) {
      const tally = remembered(tallies, line, () => ({ tokens: 0, hashes: [] }));
      tally.tokens++;
      const hash = hashes.slice(Math.max(0, at + 1 - RUN_LENGTH), at + 1).findLast((each) => shared.has(each));
      if (hash !== undefined) tally.hashes.push(hash);
    }
  }
  return tallies;
}

function linked({ sources }: Side, own: readonly Found[], others: readonly Found[]): MarkedFile[] {
  const isShared = ({ hashes }: Found): boolean => hashes.length > 0;
  const twins = others.filter(isShared);
  const numbers = new Map(own.filter(isShared).map((found, at) => [found, at + 1]));
  const places = new Map(twins.flatMap(({ hashes }, at) => hashes.map((hash) => [hash, at + 1] as const)));
  const stretchOf = (found: Found): Stretch => {
    const number = numbers.get(found);
    const candidates = found.hashes.flatMap((hash) => places.get(hash) ?? []).sort((one, other) => one - other);
    const shared = number === undefined ? undefined : { number, twin: candidates[candidates.length >> 1] };
    return { firstLine: found.firstLine, lines: found.lines, shared };
  };
  return sources.map(({ path }) => ({ path, stretches: own.filter((found) => found.path === path).map(stretchOf) }));
}
