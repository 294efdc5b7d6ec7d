import type { SourceFile } from '../submission/sources.ts';
import { remembered } from '../support/remembered.ts';
import { nodesIn, parse, type SyntaxNode } from './syntax.ts';
import type { Grammar } from './syntax-grammars.ts';

/**
 * A file as the parser reads it. An error can cost the tree any of its declarations, while the tokens stay as they are.
 * So whatever must be found in a broken file too is looked for among the tokens.
 */
export interface Code {
  readonly nodes: readonly SyntaxNode[];
  /** Without comments. A literal is one token, followed by any code that is written inside it. */
  readonly tokens: Tokens;
}

export type Tokens = readonly SyntaxNode[];

const LITERALS = new Set(
  'string string_literal raw_string_literal template_string system_lib_string char_literal character_literal regex'.split(
    ' ',
  ),
);
const CODE_IN_LITERALS = new Set(['interpolation', 'template_substitution']);
const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
const MOST_UNCLOSED_STRINGS = 8;
/** In tokens, from a declaration's name to its body. */
const LONGEST_HEADING = 200;

const known = new WeakMap<object, Promise<Code>>();

/** Each file is parsed once. */
export function codeIn(file: Pick<SourceFile, 'text'>, grammar: Grammar): Promise<Code> {
  return remembered(known, file, () => read(file.text, grammar, MOST_UNCLOSED_STRINGS));
}

export function isLiteral({ type, isNamed }: SyntaxNode): boolean {
  return isNamed && LITERALS.has(type);
}

export function isComment({ type }: SyntaxNode): boolean {
  return type.endsWith('comment');
}

/** Keywords too, since after an error the parser may take one for the other. */
export function isName(token: SyntaxNode | undefined): boolean {
  return token !== undefined && NAME.test(token.text);
}

/** What stands between the quotes or angle brackets of a literal. */
export function contentOf(token: SyntaxNode | undefined): string | undefined {
  return token && isLiteral(token) ? token.text.slice(1, -1) : undefined;
}

/**
 * Where in the tokens a phrase starts. Its tokens are parted by spaces; `class|record _` is either keyword, and then
 * any name.
 */
export function placesOf(tokens: Tokens, phrase: string): number[] {
  const steps = phrase.split(' ').map((step) => step.split('|'));
  const fits = (token: SyntaxNode | undefined, texts: readonly string[]): boolean =>
    texts[0] === '_' ? isName(token) : token !== undefined && texts.includes(token.text);
  const places: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (steps.every((texts, step) => fits(tokens[at + step], texts))) places.push(at);
  }
  return places;
}

export function says(tokens: Tokens, ...phrases: string[]): boolean {
  return phrases.some((phrase) => placesOf(tokens, phrase).length > 0);
}

/** The names that stand where each phrase has its first `_`. */
export function namesIn(tokens: Tokens, ...phrases: string[]): string[] {
  return phrases.flatMap((phrase) => {
    const step = phrase.split(' ').indexOf('_');
    return placesOf(tokens, phrase).map((at) => tokens[at + step]?.text ?? '');
  });
}

/** The place of the next token in a heading that has one of these texts, or else the number of tokens. */
export function nextOf(tokens: Tokens, from: number, ...texts: string[]): number {
  const last = Math.min(from + LONGEST_HEADING, tokens.length);
  for (let at = from; at < last; at++) if (texts.includes(tokens[at]?.text ?? '')) return at;
  return tokens.length;
}

/** The places of the names that a list in brackets and then a body follow, as a method's do. */
export function headingsIn(tokens: Tokens): number[] {
  const marks = ['(', ')', '{', '}', ';'];
  return placesOf(tokens, '_ (').filter((at) => {
    const closing = nextOf(tokens, at + 2, ...marks);
    const opensBody = tokens[closing]?.text === ')' && tokens[nextOf(tokens, closing + 1, ...marks)]?.text === '{';
    return opensBody && !['if', 'for', 'while', 'switch', 'catch'].includes(tokens[at]?.text ?? '');
  });
}

/** Spaces in place of a piece of the text, so that all else keeps its offset and its line. */
export function blanked(text: string, start: number, end: number): string {
  return text.slice(0, start) + text.slice(start, end).replace(/[^\r\n]/g, ' ') + text.slice(end);
}

async function read(text: string, grammar: Grammar, retries: number): Promise<Code> {
  const root = await parse({ text }, grammar);
  const nodes = nodesIn(root);
  const isReadWhole = root.end >= text.trimEnd().length;
  const quote = retries > 0 && isReadWhole ? unclosedQuote(nodes, text) : undefined;
  if (!quote) return { nodes, tokens: tokensOf(root) };
  return read(blanked(text, quote.start, `${text}\n`.indexOf('\n', quote.start)), grammar, retries - 1);
}

/** A grammar may let a string run on past its line, and then takes the rest of the code for text. */
function unclosedQuote(nodes: readonly SyntaxNode[], text: string): SyntaxNode | undefined {
  return nodes.find(({ type, parent, start }) => {
    if (type !== '"' || !parent) return false;
    if (!isLiteral(parent)) return parent.isError;
    const pieces = parent.children.filter((piece) => piece.type !== 'escape_sequence');
    return (
      start === parent.start &&
      pieces.some((piece) => piece.isError || text.slice(piece.start, piece.end).includes('\n'))
    );
  });
}

function tokensOf(root: SyntaxNode): SyntaxNode[] {
  const tokens: SyntaxNode[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (isComment(node) || node.start === node.end) continue;
    if (isLiteral(node) || (node.children.length === 0 && node !== root)) tokens.push(node);
    const inside = isLiteral(node) ? node.children.filter(({ type }) => CODE_IN_LITERALS.has(type)) : node.children;
    for (const child of inside.toReversed()) waiting.push(child);
  }
  return tokens;
}
