import { isComment } from '../../languages/code.ts';
import { childOf, type SyntaxNode } from '../../languages/syntax.ts';

/** A word or a sign of the program, after all that is easy to change has been made uniform. */
export interface Token {
  readonly text: string;
  readonly line: number;
  /** Set for a name. Its `text` then does not say which. */
  readonly name?: string;
  readonly isCalled?: boolean;
}

export type TokensOf = (node: SyntaxNode | undefined) => Token[];

/** Gives the one spelling of something that can be written in several ways, or nothing if the node is not of its kind. */
type Rewrite = (node: SyntaxNode, of: TokensOf) => Token[] | undefined;

const MIRRORED: Readonly<Record<string, string>> = { '>': '<', '>=': '<=' };
const EITHER_WAY = new Set(['==', '!=', '+', '*', '&&', '||']);

const sign = (text: string, { line }: SyntaxNode): Token => ({ text, line });

/** `i++`, `i += 1` and `i = i + 1`. */
const step: Rewrite = (node, of) => {
  const [left, right] = [childOf(node, 'left'), childOf(node, 'right')];
  if (node.type === 'update_expression') {
    const operator = node.children.some(({ type }) => type === '++') ? '+=' : '-=';
    return [...of(node.children.find(({ isNamed }) => isNamed)), sign(operator, node), sign('1', node)];
  }
  if (!node.type.startsWith('assignment') || !node.children.some(({ type }) => type === '=')) return;
  const operator = childOf(right, 'operator');
  if (!operator || childOf(right, 'left')?.text !== left?.text) return;
  return [...of(left), sign(`${operator.type}=`, node), ...of(childOf(right, 'right'))];
};

/** `a > b` and `b < a`; `a == b` and `b == a`. */
const operation: Rewrite = (node, of) => {
  if (!/^(binary|boolean|comparison)_/.test(node.type)) return;
  const [left, middle, right, more] = node.children.filter((child) => !isComment(child));
  const [operator] = of(middle);
  if (!operator || more) return;
  const [one, other] = [of(left), of(right)];
  const mirrored = MIRRORED[operator.text];
  if (mirrored) return [...other, { ...operator, text: mirrored }, ...one];
  const isChained = [left, right].some((side) => childOf(side, 'operator')?.type === middle?.type);
  const isSwapped = EITHER_WAY.has(operator.text) && !isChained && spelling(one) < spelling(other);
  return isSwapped ? [...other, operator, ...one] : [...one, operator, ...other];
};

/** With or without braces, and with the two branches either way round. */
const choice: Rewrite = (node, of) => {
  if (node.type !== 'if_statement' && node.type !== 'elif_clause') return;
  const condition = of(childOf(node, 'condition'));
  const then = of(childOf(node, 'consequence'));
  const others = node.children.filter(({ field }) => field === 'alternative');
  const otherwise = others.flatMap(of);
  const opposite = others.length === 1 ? oppositeOf(childOf(node, 'condition'), of) : undefined;
  const [test, first, second] = opposite ? [opposite, otherwise, then] : [condition, then, otherwise];
  return [sign('if', node), ...test, ...first, sign('else', node), ...second];
};

/** A `for` that counts, as the `while` that does the same. */
const loop: Rewrite = (node, of) => {
  if (node.type !== 'for_statement' && node.type !== 'while_statement') return;
  const all = (field: RegExp): Token[] => node.children.filter((child) => field.test(child.field ?? '')).flatMap(of);
  const range = childOf(node, 'right');
  const head = range
    ? countingOver(range, of(childOf(node, 'left')), of)
    : { start: all(/^init/), test: all(/^condition/), next: all(/^(update|increment)/) };
  return head && [...head.start, sign('while', node), ...head.test, ...all(/^body/), ...head.next];
};

export const REWRITES: readonly Rewrite[] = [step, operation, choice, loop];

function countingOver(
  range: SyntaxNode,
  counter: Token[],
  of: TokensOf,
): Record<'start' | 'test' | 'next', Token[]> | undefined {
  const bounds = childOf(range, 'arguments')?.children.filter(({ isNamed }) => isNamed) ?? [];
  if (childOf(range, 'function')?.text !== 'range' || bounds.length > 2) return;
  return {
    start: [...counter, sign('=', range), ...(bounds.length === 2 ? of(bounds[0]) : [sign('0', range)])],
    test: [...counter, sign('<', range), ...of(bounds.at(-1))],
    next: [...counter, sign('+=', range), sign('1', range)],
  };
}

/** Of a condition that is put in the negative. */
function oppositeOf(condition: SyntaxNode | undefined, of: TokensOf): Token[] | undefined {
  let inner = condition;
  while (inner?.children[0]?.type === '(') inner = inner.children[1];
  const [first, second, , more] = inner?.children ?? [];
  if (first?.type === '!' || first?.type === 'not') return of(second);
  if (more || !second?.type.startsWith('!=')) return;
  return of(inner).map((token) => (token.text === '!=' ? { ...token, text: '==' } : token));
}

function spelling(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(' ');
}
