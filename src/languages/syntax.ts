import type { Parser, TreeCursor } from '@vscode/tree-sitter-wasm';
import type { SourceFile } from '../submission/sources.ts';
import { remembered } from '../support/remembered.ts';
import { type Grammar, loadParser } from './syntax-grammars.ts';

/** A piece of a source file. It is plain data, so there is nothing to free. */
export interface SyntaxNode {
  /** The grammar's name for it, such as `if_statement`. That of a keyword or a sign is its text. */
  readonly type: string;
  /** What it is to its parent, such as `condition`. */
  readonly field: string | undefined;
  /** False for keywords and signs. */
  readonly isNamed: boolean;
  /** The parser could not place it, or it is empty and stands for something that is missing. */
  readonly isError: boolean;
  /** Offsets in the file's text. */
  readonly start: number;
  readonly end: number;
  /** Of its start, counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly parent: SyntaxNode | undefined;
  readonly children: readonly SyntaxNode[];
}

const parsers = new Map<Grammar, Promise<Parser>>();

/** The parser reports after every hundred steps. This many reports read some ten thousand lines of ordinary code. */
const MOST_REPORTS = 3000;
/** Only text that is no code at all comes near it: among thousands of errors, each step costs more than the last. */
const MOST_CPU_MICROSECONDS = 1_000_000;
const PIECE = 1000;

/** A file with errors has a tree too, and one that is too much work has the tree of its beginning. A language's `grammar` says which grammar reads a file. */
export async function parse({ text }: Pick<SourceFile, 'text'>, grammar: Grammar): Promise<SyntaxNode> {
  const parser = remembered(parsers, grammar, () => loadParser(grammar));
  const ready = await parser;
  const started = process.cpuUsage();
  let [reports, isTooMuch] = [0, false];
  const progressCallback = (): void => {
    isTooMuch = ++reports > MOST_REPORTS || process.cpuUsage(started).user > MOST_CPU_MICROSECONDS;
  };
  const tree = ready.parse((from) => (isTooMuch ? '' : pieceOf(text, from)), null, { progressCallback });
  if (!tree) throw new Error(`The parser for ${grammar} gave no tree.`);
  const cursor = tree.walk();
  try {
    return copied(cursor, text);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** The node and all inside it, in the order of the text. */
export function nodesIn(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    nodes.push(node);
    for (const child of node.children.toReversed()) waiting.push(child);
  }
  return nodes;
}

/** The words, signs, comments and pieces of strings, in order. */
export function tokensIn(root: SyntaxNode): SyntaxNode[] {
  return nodesIn(root).filter(({ children, text }) => children.length === 0 && text !== '');
}

export function childOf(node: SyntaxNode | undefined, field: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === field);
}

/** It never ends between the two halves of a character. */
function pieceOf(text: string, from: number): string {
  const isCut = (text.codePointAt(from + PIECE - 1) ?? 0) > 0xffff;
  return text.slice(from, from + PIECE + Number(isCut));
}

interface Growing extends SyntaxNode {
  readonly parent: Growing | undefined;
  readonly children: SyntaxNode[];
}

/** A loop, because a long chain of `+` or `else if` is deeper than the stack. */
function copied(cursor: TreeCursor, text: string): SyntaxNode {
  const here = (parent: Growing | undefined): Growing => {
    const { nodeType: type, startIndex: start, endIndex: end } = cursor;
    const node: Growing = {
      type,
      field: cursor.currentFieldName ?? undefined,
      isNamed: cursor.nodeIsNamed,
      isError: type === 'ERROR' || cursor.nodeIsMissing,
      start,
      end,
      line: cursor.startPosition.row + 1,
      text: text.slice(start, end),
      parent,
      children: [],
    };
    parent?.children.push(node);
    return node;
  };
  for (let node = here(undefined); ; ) {
    if (cursor.gotoFirstChild()) {
      node = here(node);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!node.parent) return node;
      cursor.gotoParent();
      node = node.parent;
    }
    node = here(node.parent);
  }
}
