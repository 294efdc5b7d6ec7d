import { languageOf } from '../../languages/index.ts';
import { nodesIn, parse, type SyntaxNode } from '../../languages/syntax.ts';
import { grouped, printable } from '../../support/words.ts';
import type { Source, Span } from '../data.ts';
import type { GradedFiles } from './files.ts';

/** More would hold up the browser. */
const MOST = { lines: 5000, characters: 300_000 };

/** A file as lines of plain spans. */
export async function sourceOf(files: GradedFiles, path: string): Promise<Source> {
  const [picture, whole] = [files.pictureOf(path), files.textOf(path)];
  if (picture) return { lines: [], picture };
  if (whole === undefined) return { lines: [], notice: 'This file is not text, or is too large to show.' };
  const text = whole.slice(0, MOST.characters).split('\n', MOST.lines).join('\n').replace(/\n$/, '');
  const lines: Span[][] = [[]];
  for (const [piece, role] of await spansOf(path, text)) {
    for (const [at, part] of piece.split('\n').entries()) {
      if (at > 0) lines.push([]);
      // A character that turns text round could make code read otherwise than it runs.
      if (part) lines.at(-1)?.push(role ? [printable(part), role] : [printable(part)]);
    }
  }
  const isCut = text.length < whole.length - 1;
  return { lines, ...(isCut && { notice: `Only the first ${grouped(lines.length)} lines are shown.` }) };
}

async function spansOf(path: string, text: string): Promise<Span[]> {
  const grammar = languageOf(path)?.grammar(path);
  const spans: Span[] = [];
  let done = 0;
  for (const node of grammar ? nodesIn(await parse({ text }, grammar)) : []) {
    const role = node.start >= done && roleOf(node);
    if (!role) continue;
    spans.push([text.slice(done, node.start)], [node.text, role]);
    done = node.end;
  }
  return [...spans, [text.slice(done)]];
}

/** The grammars name their nodes alike. */
function roleOf({ type, isNamed, field, children, parent }: SyntaxNode): Span[1] {
  if (!isNamed) return /^#?[a-z]+$/.test(type) ? 'keyword' : undefined;
  if (type.endsWith('comment')) return 'comment';
  if (/string|^char(acter)?_literal$/.test(type)) return 'string';
  if (children.length > 0) return undefined;
  if (/integer|float|number|^(true|false|null|none)/.test(type)) return 'number';
  if (type.includes('type')) return 'type';
  const namesFunction = /function|method|call/.test(parent?.type ?? '') && /name|function|declarator/.test(field ?? '');
  return namesFunction ? 'function' : undefined;
}
