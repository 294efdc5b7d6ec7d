import type { SourceFile } from '../../../submission/sources.ts';
import { childOf, nodesIn, parse, type SyntaxNode, tokensIn } from '../../syntax.ts';
import { isNameOfSize } from './bind.ts';

/** Signs that the code takes a grid otherwise than its declaration suggests. */
export interface Hints {
  /** The code has characters of its own, such as '*', besides those that it prints. */
  readonly hasCharacters: boolean;
  /** An enum has a constant for a live cell that is not 1. */
  readonly hasOddEnum: boolean;
  /** A variable outside any function may hold the board's size, and only `main` would set it. */
  readonly hasSizeVariable: boolean;
}

const PRINTS = /^(f?printf|f?putc|putchar|cout|cerr)$/;
const LIVE = /^(cell_?|k)?(a?live|living|on|occupied|organism)(_?cell)?$/i;

export async function hintsIn(files: readonly SourceFile[]): Promise<Hints> {
  const nodes = (await Promise.all(files.map((file) => parse(file, 'cpp')))).flatMap(nodesIn);
  return {
    hasCharacters: nodes.some((node) => isCharacter(node) && !isPrinted(node)),
    hasOddEnum: nodes.some((node) => node.type === 'enumerator_list' && isOdd(node)),
    hasSizeVariable: nodes.some(isSizeVariable),
  };
}

function isCharacter({ type, text }: SyntaxNode): boolean {
  // The parser leaves the body of a macro unread.
  return ['char_literal', 'preproc_arg'].includes(type) && /^\(?'[^\\]'/.test(text.trim());
}

function isSizeVariable({ type, field, text, parent }: SyntaxNode): boolean {
  const isGlobal = parent?.type === 'declaration' && parent.parent?.type === 'translation_unit';
  return isGlobal && type === 'identifier' && field === 'declarator' && isNameOfSize(text);
}

function isPrinted(node: SyntaxNode): boolean {
  if (node.type === 'expression_statement') return tokensIn(node).some(({ text }) => PRINTS.test(text));
  return node.parent !== undefined && isPrinted(node.parent);
}

function isOdd(list: SyntaxNode): boolean {
  let value = -1;
  return list.children.some((constant) => {
    if (constant.type !== 'enumerator') return false;
    const written = childOf(constant, 'value')?.text;
    value = written === undefined ? value + 1 : Number(written.replace('true', '1').replace('false', '0'));
    return written?.startsWith("'") || (LIVE.test(childOf(constant, 'name')?.text ?? '') && value !== 1);
  });
}
