import { childOf, type SyntaxNode } from '../../languages/syntax.ts';
import {
  ancestorsOf,
  binaryOf,
  type Code,
  change,
  conditionOf,
  type Edit,
  isComparison,
  operandsOf,
  partsOf,
  swap,
  term,
} from './code.ts';

/** What may have been meant by each sign, the likeliest first. */
const SIGNS: Readonly<Record<string, string>> = {
  '<': '<= > ==',
  '<=': '< >= ==',
  '>': '>= < ==',
  '>=': '> == <=',
  '==': '!= >= <=',
  '!=': '== < >',
  '===': '!== >= <=',
  '!==': '=== < >',
  '&&': '||',
  '||': '&&',
  and: 'or',
  or: 'and',
  '+': '-',
  '-': '+',
  '&': '|',
  '|': '&',
  '*': '+',
  '/': '%',
  '//': '%',
  '%': '',
  '+=': '= -=',
  '-=': '+=',
  '++': '--',
  '--': '++',
  in: 'not~in',
  'not in': 'in',
  break: 'continue',
  continue: 'break',
};

/** An operator, a constant, a bound, a part too many, or two parts in the wrong order. */
export function* valueEdits(code: Code): Iterable<Edit> {
  const strings = [...new Set(code.all('string').map(({ text }) => text))].filter(({ length }) => length <= 5);
  const slices = [...new Set(code.nodes.filter(({ type }) => type === 'slice').map(({ text }) => text))].slice(0, 4);
  for (const node of code.nodes) {
    if (!node.isNamed) yield* signEdits(node, code);
    if (node.type === 'slice') for (const other of slices) yield change(node, other, 2, ['neighbours', 'edges']);
    if (!code.is(node, 'expression', 'assignment', 'inner')) continue;
    for (const text of code.editing.rewrites?.(node) ?? [])
      yield change(
        node,
        text,
        text.startsWith('int(') ? 3 : 1,
        /^\[|\[:\]|slice/.test(text) ? ['update-order', 'generations'] : undefined,
      );
    yield* constantEdits(node, code, strings);
    yield* partEdits(node, code);
    if (isBound(node, code))
      for (const sign of '+-')
        yield change(node, `${node.text} ${sign} 1`, node.field === 'right' && isComparison(node.parent) ? 2.5 : 1.5);
  }
}

function* signEdits(sign: SyntaxNode, code: Code): Iterable<Edit> {
  const { parent, type } = sign;
  if (!parent || !(code.is(parent, 'expression', 'assignment', 'statement') || parent.type === 'update_expression'))
    return;
  if (code.is(parent, 'loop') || (parent.children.length === 2 && /^[-+*]$/.test(type))) return;
  if (type === 'break' && !code.around(sign, 'loop')) return;
  if (type === '+' && parent.children.some((part) => code.is(part, 'string'))) return;
  for (const [rank, other] of (SIGNS[type]?.match(/\S+/g) ?? []).entries())
    yield change(sign, other.replace('~', ' '), rank * 1.5 + Number(/^[-+*/]/.test(type)));
  // A comparison that stands alone, or an assignment where a test belongs.
  if (type === '==' && parent.parent?.type === 'expression_statement') yield change(sign, '=', -2);
  if (
    type === '=' &&
    ancestorsOf(sign)
      .slice(0, 4)
      .some(({ field }) => field === 'condition')
  )
    yield change(sign, '==', -2);
  const [target, , value] = parent.children;
  if (
    type === '=' &&
    code.is(parent, 'assignment') &&
    target?.type === 'identifier' &&
    code.around(parent, 'loop') &&
    value?.text !== '0'
  )
    yield change(sign, '+=', 2);
}

function* constantEdits(node: SyntaxNode, code: Code, strings: readonly string[]): Iterable<Edit> {
  const { words } = code.editing;
  const { text, parent } = node;
  if (text === words.true || text === words.false)
    yield change(node, text === words.true ? words.false : words.true, 1);
  const isNumber = /^-?\d+$/.test(text) && !/^-\d+$/.test(parent?.text ?? '');
  if (isNumber) {
    const value = Number(text);
    for (const other of [value - 1, value + 1]) yield change(node, `${other}`, other < 0 && value === 0 ? 2 : 0.5);
    if (Math.abs(value) === 1 && !binaryOf(parent ?? node)) yield change(node, `${-value}`, 1);
    if (value > 1) for (const other of value === 255 ? [0] : [value + 2, value - 2]) yield change(node, `${other}`, 3);
    if (value === 0 && /\b255\b/.test(code.text)) yield change(node, '255', 2, ['colours']);
  }
  if (code.is(node, 'string') && text.length <= 5) {
    const quote = text.charAt(0);
    const others = [
      ...strings.filter((other) => other.startsWith(quote)).slice(0, 4),
      `${quote} ${quote}`,
      `${text.slice(0, -1)} ${quote}`,
    ];
    for (const other of others) yield change(node, other, 2, ['layout', 'colours']);
    if (/^.\d.$/.test(text)) yield change(node, text.charAt(1), 1);
  }
}

function* partEdits(node: SyntaxNode, code: Code): Iterable<Edit> {
  const { words } = code.editing;
  const [left, sign, right] = binaryOf(node) ?? [];
  if (left && right && sign && !isComparison(node) && !/["'`]/.test(node.text.charAt(0))) {
    yield change(node, left.text, right.text === '1' ? 0 : 2);
    if (/^(and|or|&&|\|\||\+)$/.test(sign.type) && !code.is(right, 'number')) yield change(node, right.text, 2);
    if (sign.type === '-' && !code.is(right, 'number')) yield swap(left, right, 3);
  }
  // `a and b or c`, where `a and (b or c)` was meant.
  const [first, inner, second] = (left && binaryOf(left)) ?? [];
  if (sign?.type === words.or && inner?.type === words.and)
    yield change(node, `${first?.text} ${words.and} (${second?.text} ${words.or} ${right?.text})`, 1);
  // `n == 2 or 3`.
  if (sign?.type === words.or && code.is(right, 'number') && right && first)
    yield change(right, `${first.text} == ${right.text}`, 0);
  const parts = partsOf(node);
  const [only] = parts;
  if (only && parts.length === 1 && /^(!|not\b|-(?!\d))/.test(node.text)) yield change(node, only.text, 1.5);
  else if (
    node.parent &&
    conditionOf(
      childOf(node.parent.parent, 'condition') === node.parent ? (node.parent.parent ?? node) : node.parent,
    ) === node &&
    !isComparison(node)
  )
    yield change(node, words.not + term(node), 2.5);
  if (/^(ternary|conditional)_expression$/.test(node.type)) {
    const [yes, no] = [childOf(node, 'consequence') ?? only, parts.at(-1)];
    if (yes && no) yield swap(yes, no, 1.5);
  }
  const cell = code.cellOf(node);
  if (cell) yield swap(cell[1], cell[2], 1, ['orientation', 'crash', 'edges', 'neighbours']);
  const isList = /argument|tuple|expression_list|^(list|array)$/.test(node.type);
  const listed = isList ? parts : parts.filter(({ type }) => type === 'dimensions_expr');
  for (const [index, one] of listed.length <= 6 ? listed.entries() : []) {
    const other = listed[index + 1];
    if (other && other.type === one.type && one.type !== 'keyword_argument')
      yield swap(one, other, 1.5, ['orientation', 'crash', 'edges', 'colours']);
  }
}

/** Where a number may be one off: a side of a comparison, the end of a range or a slice, an index, or a count. */
function isBound(node: SyntaxNode, code: Code): boolean {
  const { parent } = node;
  if (
    !parent ||
    !code.is(node, 'expression') ||
    code.is(node, 'number', 'string') ||
    /^-\d|[-+] *1$|^[[(]/.test(node.text)
  )
    return false;
  if (isComparison(parent)) return parent.start !== node.start && /[<>]/.test(parent.text);
  if (parent.type === 'slice' || parent.type === 'dimensions_expr' || parent.type === 'interpolation') return true;
  const user = /argument/.test(parent.type) ? parent.parent : parent;
  if (user && code.is(user, 'subscript')) return operandsOf(user)[0] !== node && node.type !== 'slice';
  if (user && code.is(user, 'call')) return parent !== user && /^(range|(Math\.)?(min|max))\(/.test(user.text);
  return (
    parent.children.some((part) => code.is(part, 'string')) &&
    binaryOf(parent) !== undefined &&
    node.type === 'identifier'
  );
}
