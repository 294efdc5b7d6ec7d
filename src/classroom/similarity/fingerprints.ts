import { WinnowFilter } from '@dodona/dolos-core';
import * as z from 'zod';
import { languageOf } from '../../languages/index.ts';
import { parse } from '../../languages/syntax.ts';
import type { SourceFile } from '../../submission/sources.ts';
import type { Token } from './rewrites.ts';
import { tokensOfFile } from './tokens.ts';

/** A fingerprint is the hash of this many tokens in a row. */
export const RUN_LENGTH = 12;

/** How many names back a name is still known as the same one. */
const MEMORY = 4;

/** Homework is short, so every fingerprint is kept. */
const filter = new WinnowFilter(RUN_LENGTH, 1);

const passageSchema = z.object({
  path: z.string(),
  lines: z.array(z.number()).describe('Of each token.'),
  hashes: z.array(z.number()).describe('Of the run that starts at each token.'),
});

export const fingerprintsSchema = z.object({ passages: z.array(passageSchema), hasStub: z.boolean() });

export type Fingerprints = z.infer<typeof fingerprintsSchema>;

export async function fingerprintsOf(sources: readonly SourceFile[]): Promise<Fingerprints> {
  const found: { path: string; tokens: Token[] }[] = [];
  let hasStub = false;
  for (const source of sources) {
    const grammar = languageOf(source.path)?.grammar(source.path);
    if (!grammar) continue;
    // Code that was pasted from a web page may hold no-break spaces.
    const file = tokensOfFile(await parse({ text: source.text.normalize('NFKC') }, grammar));
    for (const tokens of file.passages) found.push({ path: source.path, tokens });
    hasStub ||= file.hasStub;
  }
  // A name that is only ever called is a library's, and cannot be renamed.
  const own = new Set(found.flatMap(({ tokens }) => tokens.map(({ name, isCalled }) => (isCalled ? undefined : name))));
  const passages = found.map(({ path, tokens }) => ({
    path,
    lines: tokens.map(({ line }) => line),
    hashes: filter.fingerprints(nameless(tokens, own)).map(({ hash }) => hash),
  }));
  return { passages: passages.filter(({ hashes }) => hashes.length > 0), hasStub };
}

export function hashesIn({ passages }: Fingerprints): number[] {
  return [...new Set(passages.flatMap(({ hashes }) => hashes))];
}

/** Each of the student's names becomes how long ago it was last used. That survives renaming, and tells `a + a` from `a + b`. */
function nameless(tokens: readonly Token[], own: ReadonlySet<string | undefined>): string[] {
  const names: string[] = [];
  return tokens.map(({ text, name }) => {
    if (name === undefined || !own.has(name)) return name ?? text;
    const ago = names.indexOf(name);
    names.unshift(name);
    names.length = Math.min(names.length, MEMORY);
    return `${text} ${ago}`;
  });
}
