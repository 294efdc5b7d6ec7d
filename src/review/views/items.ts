import { isNamedBy } from '../../classroom/assess.ts';
import type { Check } from '../../result/schema.ts';

/** Few items of `adjustments.csv` that together name these checks and no others. */
export function itemsFor(wanted: readonly Check[], all: readonly Check[]): string[] {
  const candidates = new Set([
    '*',
    ...wanted.flatMap(({ id }) => (id.includes('/') ? [id.replace(/^.*\//, '*/'), id.replace(/\/.*$/, '/*')] : [])),
    ...wanted.map(({ id }) => id),
  ]);
  const left = new Set(wanted);
  const others = all.filter((check) => !left.has(check));
  const items: string[] = [];
  for (const item of candidates) {
    if (left.size === 0) break;
    if (others.some((check) => isNamedBy(item, check))) continue;
    const named = [...left].filter((check) => isNamedBy(item, check));
    // A pattern for one check would only hide its name.
    if (named.length > 0) items.push(named.length === 1 ? (named[0]?.id ?? item) : item);
    for (const check of named) left.delete(check);
  }
  return items;
}
