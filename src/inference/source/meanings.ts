/** What a value may stand for. `often` is how often to print, and `other` is anything that is not about the board. */
export type Meaning =
  | 'grid'
  | 'file'
  | 'out'
  | 'generations'
  | 'often'
  | 'rows'
  | 'columns'
  | 'size'
  | 'population'
  | 'type'
  | 'row'
  | 'column'
  | 'flag';

/** The first that fits counts. A name only puts the tries in order: each is then run. */
const NAMES: readonly (readonly [RegExp, ...Meaning[]])[] = [
  [/\b(out(put|file|path|name)?|dest|dst)\b/, 'out'],
  [/file|path|\b(fname|input|infile|src)\b/, 'file'],
  [/freq|\b(every|interval|period)\b/, 'often'],
  [/wrap|tor(us|oid)|periodic|verbose/, 'flag'],
  [/\bn?(gens?|generations?|steps?|iter\w*|rounds?|turns?|ticks?|times|days|epochs?|cycles?|sim\w*)\b/, 'generations'],
  [/\b(n?rows|nrow|height|lines|h|nr|row (count|num|size)|(num|n|max) row)\b/, 'rows'],
  [/\b(n?cols|ncol|columns|width|w|nc|col(umn)? (count|num|size)|(num|n|max) col(umn)?)\b/, 'columns'],
  [/size|\b(dims?|dimensions?|side|len|length)\b/, 'size'],
  [/\b(pop\w*|count|pairs|coords|points|(num|n|number|many)( of)? (a?live|living|cells))\b/, 'population'],
  [/\b(type|kind)\b/, 'type'],
  [/\b(cells)\b/, 'grid', 'population'],
  [/\b(grid|board|world|matrix|field|universe|pattern|seed|arr|array|current)\b/, 'grid'],
  [/\b(a?live|living|value|val|state|on)\b/, 'flag', 'population', 'grid'],
  [/^(row|r)$/, 'row', 'rows'],
  [/^(col|column|c)$/, 'column', 'columns'],
  [/^(x)$/, 'column', 'columns'],
  [/^(y)$/, 'row', 'rows'],
  [/^i$|\brow\b/, 'row'],
  [/^j$|\bcol(umn)?\b/, 'column'],
  [/^n$/, 'size', 'generations', 'population'],
  [/^m$/, 'size', 'population'],
  [/^k$/, 'population', 'generations'],
  [/^[gt]$/, 'generations', 'often'],
];

/** For a name or a prompt, the likeliest first. */
export function meaningsOf(text: string): Meaning[] {
  const words = text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim();
  const [, ...meanings] = NAMES.find(([pattern]) => pattern.test(words)) ?? [];
  return meanings;
}

export function isSide(meaning: string | undefined): boolean {
  return meaning === 'rows' || meaning === 'columns' || meaning === 'size';
}

/** One side is the size. Of two, the first is the rows unless either says otherwise. */
export function withSidesNamed<Word extends string>(words: readonly Word[]): (Word | Meaning)[] {
  const places = words.flatMap((word, at) => (isSide(word) ? at : []));
  const [first = -1, second = -1] = places;
  if (places.length < 2) return words.map((word, at) => (at === first ? 'size' : word));
  const isTurned = words[first] === 'columns' || words[second] === 'rows';
  const [one, other] = isTurned ? (['columns', 'rows'] as const) : (['rows', 'columns'] as const);
  return words.map((word, at) => (at === first ? one : at === second ? other : word));
}

/** Each way to pick one from every list, those with the earliest picks first. */
export function picks<Item>(lists: readonly (readonly Item[])[], most: number): Item[][] {
  let ways = [{ items: [] as Item[], cost: 0 }];
  for (const list of lists) {
    ways = ways
      .flatMap(({ items, cost }) => list.map((item, at) => ({ items: [...items, item], cost: cost + at })))
      .sort((one, other) => one.cost - other.cost)
      .slice(0, most);
  }
  return ways.map(({ items }) => items);
}

export function distinct<Item>(items: readonly Item[], key: (item: Item) => unknown = (item) => item): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const text = JSON.stringify(key(item));
    return !seen.has(text) && seen.add(text);
  });
}
