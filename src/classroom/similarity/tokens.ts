import { childOf, nodesIn, type SyntaxNode } from '../../languages/syntax.ts';
import { REWRITES, type Token, type TokensOf } from './rewrites.ts';

export interface FileTokens {
  /** One list for each function and one for the rest, so that their order does not matter. */
  readonly passages: readonly Token[][];
  /** Some function is left for the student to write. */
  readonly hasStub: boolean;
}

const definition = /^(function_(definition|declaration)|(method|constructor)_(declaration|definition))$/;
const unwritten = /\bto-?do\b|your code|not ?implemented/i;
const MOST_IN_STUB = 5;

/** Tokens are copied at each level, so what is nested deeper than people write starts a passage of its own. */
const MOST_LEVELS = 100;

/** What a program does just as well without, or with another of. */
const idle = /comment$|^import_|^(package|using)_declaration$|^preproc_include$|modifiers?$|_(specifier|qualifier)$/;
const idleWords = new Set('( ) { } ] , ; : . else const let var this pass export def function'.split(' '));
const quoted = /^(string|concatenated_string|template_string|(raw_)?string_literal|char(acter)?_literal)$/;
const SYNONYMS = new Map(Object.entries({ '===': '==', '!==': '!=', and: '&&', or: '||', not: '!' }));

/** A file without its comments, layout, types and strings' contents. */
export function tokensOfFile(root: SyntaxNode): FileTokens {
  const done = new Map<SyntaxNode | undefined, Token[]>();
  const of: TokensOf = (node) => done.get(node) ?? [];
  const heights = new Map<SyntaxNode, number>();
  const passages: Token[][] = [];
  let hasStub = false;
  // Children come before their parents, without a recursion that a long `else if` would overflow.
  for (const node of nodesIn(root).reverse()) {
    const tokens = tokensOfNode(node, of);
    const height = node.children.reduce((most, child) => Math.max(most, (heights.get(child) ?? 0) + 1), 0);
    hasStub ||= isFunction(node) && of(childOf(node, 'body')).length <= MOST_IN_STUB && unwritten.test(node.text);
    if (isFunction(node) || height > MOST_LEVELS) {
      passages.push(tokens);
      continue;
    }
    done.set(node, tokens);
    if (height > 0) heights.set(node, height);
  }
  return { passages: [...passages, of(root)].reverse(), hasStub };
}

function isFunction({ type, parent }: SyntaxNode): boolean {
  return definition.test(type) || (type === 'arrow_function' && parent?.type === 'variable_declarator');
}

function tokensOfNode(node: SyntaxNode, of: TokensOf): Token[] {
  const { type, field, line, text, children } = node;
  if (field === 'type' || field === 'return_type' || text === '') return [];
  if (idle.test(type) && !childOf(node, 'body')) return [];
  if (quoted.test(type)) return node.parent?.type === 'expression_statement' ? [] : [{ text: 'text', line }];
  if (children.length > 0) {
    for (const rewrite of REWRITES) {
      const tokens = rewrite(node, of);
      if (tokens) return tokens;
    }
    // `flatMap` is several times slower.
    const all: Token[] = [];
    for (const child of children) for (const token of of(child)) all.push(token);
    return all;
  }
  if (type.includes('identifier')) return [{ text: 'name', line, name: text, isCalled: isCalled(node) }];
  return idleWords.has(text) ? [] : [{ text: SYNONYMS.get(text) ?? text, line }];
}

function isCalled(node: SyntaxNode): boolean {
  const { field, parent } = node;
  if (field === 'function') return true;
  if (parent?.type === 'method_invocation') return field === 'name';
  return parent?.field === 'function' && parent.children.at(-1) === node;
}
