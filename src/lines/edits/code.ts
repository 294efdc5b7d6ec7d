import type { Editing, Role } from '../../languages/editing.ts';
import { childOf, nodesIn, type SyntaxNode } from '../../languages/syntax.ts';
import type { MistakeKind } from '../../result/kinds.ts';

export interface Patch {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** It serves another patch of its edit, and its own line is not at fault. */
  readonly isAid?: boolean;
  /** The statement that it adds another beside. */
  readonly beside?: { readonly start: number; readonly end: number };
}

export interface Edit {
  /** They do not overlap. */
  readonly patches: readonly Patch[];
  /** How unusual such a slip is, from 0 to about 5. */
  readonly rarity: number;
  /** It is worth a build of its own, where it cannot be switched. */
  readonly standsAlone?: boolean;
  /** The mistakes that it can mend. By default they are told from its place. */
  readonly mends?: readonly MistakeKind[];
}

/** One parsed file, seen through its language's roles. */
export class Code {
  readonly nodes: readonly SyntaxNode[];

  constructor(
    readonly path: string,
    readonly text: string,
    readonly root: SyntaxNode,
    readonly editing: Editing,
  ) {
    this.nodes = nodesIn(root);
  }

  is(node: SyntaxNode | undefined, ...roles: Role[]): boolean {
    return node?.isNamed === true && roles.some((role) => this.editing.roles[role].test(node.type));
  }

  all(role: Role, within?: SyntaxNode): SyntaxNode[] {
    return (within ? nodesIn(within) : this.nodes).filter((node) => this.is(node, role));
  }

  around(node: SyntaxNode, ...roles: Role[]): SyntaxNode | undefined {
    return ancestorsOf(node).find((each) => this.is(each, ...roles));
  }

  /** What stands directly in a block, and holds the node. */
  statementOf(node: SyntaxNode): SyntaxNode {
    return (
      [node, ...ancestorsOf(node)].find((each) => this.is(each, 'statement') || this.is(each.parent, 'block')) ?? node
    );
  }

  indentOf({ start }: SyntaxNode): string {
    return /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf('\n', start - 1) + 1, start))?.[0] ?? '';
  }

  /** Whether a value is stored in it. */
  isTarget(node: SyntaxNode): boolean {
    return this.is(node.parent, 'assignment') && node.parent?.start === node.start;
  }

  /** `grid`, `row` and `column`, of a whole `grid[row][column]`. */
  cellOf(node: SyntaxNode): [SyntaxNode, SyntaxNode, SyntaxNode] | undefined {
    if (!this.is(node, 'subscript')) return undefined;
    const [line, ...indices] = operandsOf(node);
    const [grid, row, column] =
      line && this.is(line, 'subscript') ? [...operandsOf(line), ...indices] : [line, ...indices];
    return grid && row && column && ![row, column].some(({ type }) => type === 'slice')
      ? [grid, row, column]
      : undefined;
  }

  /** Puts a statement before or after another. */
  beside(statement: SyntaxNode, side: 'before' | 'after', text: string): Patch {
    const gap = `\n${this.indentOf(statement)}`;
    const { start, end } = statement;
    const at = side === 'before' ? start : end;
    return { start: at, end: at, text: side === 'before' ? text + gap : gap + text, beside: { start, end } };
  }

  without(statement: SyntaxNode): Patch {
    const isAlone = !this.is(statement.parent, 'block') || partsOf(statement.parent).length === 1;
    return replacing(statement, isAlone ? this.editing.together([], '') : '');
  }
}

export function replacing({ start, end }: SyntaxNode, text: string): Patch {
  return { start, end, text };
}

export function change(node: SyntaxNode, text: string, rarity: number, mends?: Edit['mends']): Edit {
  return { patches: [replacing(node, text)], rarity, ...(mends && { mends }) };
}

export function swap(one: SyntaxNode, other: SyntaxNode, rarity: number, mends?: Edit['mends']): Edit {
  return { patches: [replacing(one, other.text), replacing(other, one.text)], rarity, ...(mends && { mends }) };
}

export function patched(text: string, patches: readonly Patch[], offset = 0): string {
  return patches
    .toSorted((one, other) => other.start - one.start || other.end - one.end)
    .reduce(
      (whole, patch) => whole.slice(0, patch.start - offset) + patch.text + whole.slice(patch.end - offset),
      text,
    );
}

export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let each = node.parent; each; each = each.parent) found.push(each);
  return found;
}

export function holds(outer: Pick<Patch, 'start' | 'end'>, inner: Pick<Patch, 'start' | 'end'>): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function partsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.filter(({ isNamed, type }) => isNamed && !/comment$|^optional_chain$/.test(type)) ?? [];
}

/** The parts of a call or a subscript, with those in its list of arguments. */
export function operandsOf(node: SyntaxNode): SyntaxNode[] {
  return partsOf(node).flatMap((part) => (/argument/.test(part.type) ? partsOf(part) : part));
}

/** Of `a + b`, `a < b` or `a and b`. */
export function binaryOf({ children }: SyntaxNode): [SyntaxNode, SyntaxNode, SyntaxNode] | undefined {
  const [left, sign, right] = children;
  const isBinary =
    children.length === 3 &&
    left?.isNamed &&
    right?.isNamed &&
    /^([-+*/%<>]|[<>]=|[=!]==?|&&|\|\||and|or|\/\/)$/.test(sign?.type ?? '');
  return isBinary && sign ? [left, sign, right] : undefined;
}

export function isComparison(node: SyntaxNode | undefined): boolean {
  return (
    node?.children.some(({ type }) => /^([<>]=?|[=!]==?|in|not in)$/.test(type)) === true &&
    /binary|comparison/.test(node.type)
  );
}

/** The test of an `if`, a loop or a choice, without the brackets that its statement demands. */
export function conditionOf(node: SyntaxNode): SyntaxNode | undefined {
  const condition = childOf(node, 'condition');
  const isWrapped = /^(parenthesized_expression|condition_clause|expression_statement)$/.test(condition?.type ?? '');
  return isWrapped ? partsOf(condition).at(-1) : condition;
}

/** In brackets, unless it is one term. */
export function term(node: SyntaxNode): string {
  return /binary|_operator|conditional|ternary/.test(node.type) ? `(${node.text})` : node.text;
}
