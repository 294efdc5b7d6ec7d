import { diffChars } from 'diff';
import type { SyntaxNode } from '../../languages/syntax.ts';
import { groupedBy } from '../../support/groups.ts';
import { ancestorsOf, type Code, change, type Edit, holds, replacing, swap } from './code.ts';
import type { Variables } from './variables.ts';

const MOST_PEERS = 3;

/** One variable for another, two sizes the wrong way round, or a name that is misspelt. */
export function* nameEdits(code: Code, variables: Variables, allCode: readonly Code[]): Iterable<Edit> {
  const { words, lengthOf } = code.editing;
  for (const use of variables.uses) {
    const isGrid = variables.grids.has(use.text);
    const peers = variables.peersOf(use).slice(0, MOST_PEERS);
    for (const [rank, peer] of peers.entries())
      yield change(use, peer, 1 + 1.25 * rank, isGrid ? ['update-order', 'generations', 'rule', 'crash'] : undefined);
    if (
      code.isTarget(use) &&
      code.text.includes(words.self + use.text) &&
      code.around(use, 'function') &&
      variables.visibleAt(use).includes(words.self + use.text)
    )
      yield change(use, words.self + use.text, 1, ['generations', 'crash']);
    else if (code.isTarget(use) && use.parent?.text === `${use.text} = ${use.text}`)
      yield change(use, words.self + use.text, 0, ['generations', 'crash']);
    const statement = code.statementOf(use);
    const partners = variables.uses.filter((other) => other.text === peers[0] && code.statementOf(other) === statement);
    const [partner] = partners;
    if (partner && partner.start > use.start && holds(statement, partner))
      yield swap(use, partner, 1.5, ['orientation', 'crash', 'edges']);
  }
  for (const [array, node] of lengthOf ? lengthsIn(code, lengthOf) : []) {
    const outer = /^(.*)\[\w+\]$/.exec(array)?.[1];
    yield change(node, lengthOf?.(outer ?? `${array}[0]`) ?? '', outer || variables.grids.has(array) ? 0.5 : 1.5, [
      'edges',
      'orientation',
      'crash',
    ]);
  }
  yield* sizesSwapped(code);
  yield* memberEdits(code, allCode);
  yield* misspellings(code, allCode);
}

function lengthsIn(code: Code, lengthOf: (array: string) => string): [array: string, node: SyntaxNode][] {
  const [before = '', after = ''] = lengthOf('\0').split('\0');
  return code.nodes
    .filter((node) => code.is(node, 'call', 'member') && node.text.startsWith(before) && node.text.endsWith(after))
    .map((node) => [node.text.slice(before.length, -after.length), node]);
}

/** Both sizes of a grid, in one statement. */
function* sizesSwapped(code: Code): Iterable<Edit> {
  const lengths = code.editing.lengthOf ? lengthsIn(code, code.editing.lengthOf) : [];
  for (const [index, [, one]] of lengths.entries()) {
    const other = lengths[index + 1]?.[1];
    if (other && other.line - one.line <= 1 && one.end <= other.start)
      yield swap(one, other, 1, ['edges', 'orientation', 'crash']);
  }
}

/** `State.ALIVE` for `State.DEAD`, `point.x` for `point.y`, `min` for `max`. */
function* memberEdits(code: Code, allCode: readonly Code[]): Iterable<Edit> {
  const membersIn = (each: Code): [owner: string, name: SyntaxNode][] =>
    each.nodes.flatMap((node) => {
      const dot = node.children.findIndex(({ type }) => type === '.' || type === '->' || type === '::');
      const [owner, name] = [node.children[dot - 1], node.children[dot + 1]];
      const isOwnField =
        `${owner?.text}.` === each.editing.words.self && node.field !== 'function' && each.is(node, 'member');
      return owner &&
        name &&
        each.is(node, 'expression') &&
        !/import|package/.test(each.statementOf(node).type) &&
        !isOwnField
        ? [[`${owner.text} ${name.parent?.type} ${node.field === 'function'}`, name]]
        : [];
    });
  const known = groupedBy(allCode.flatMap(membersIn), ([owner]) => owner);
  for (const [owner, name] of membersIn(code)) {
    const others = [...new Set(known.get(owner)?.map(([, other]) => other.text))].filter(
      (other) => other !== name.text,
    );
    const isConstant = /^[A-Z_]+$/.test(name.text);
    for (const other of others.slice(0, MOST_PEERS))
      yield change(name, other, isConstant || others.length === 1 ? 1.5 : 3.5);
  }
  const opposites: Readonly<Record<string, string>> = { min: 'max', max: 'min', any: 'all', all: 'any' };
  for (const node of code.nodes)
    if (/identifier/.test(node.type) && Object.hasOwn(opposites, node.text))
      yield change(node, opposites[node.text] ?? '', 2);
}

/** A name that stands once or twice, and is nearly another. */
export function* misspellings(code: Code, allCode: readonly Code[]): Iterable<Edit> {
  const isImported = (node: SyntaxNode): boolean =>
    ancestorsOf(node).some(({ type }) => /import|package|scoped_type/.test(type));
  const namesIn = ({ nodes }: Code): SyntaxNode[] =>
    nodes.filter(({ type, children }) => /identifier/.test(type) && children.length === 0);
  const { words } = code.editing;
  const counts = groupedBy(allCode.flatMap(namesIn), ({ text }) => text);
  const known = [
    ...counts.keys(),
    words.true,
    words.false,
    'length',
    'range',
    'append',
    'print',
    'println',
    'System',
    'String',
  ];
  for (const [name, nodes] of groupedBy(
    namesIn(code).filter((node) => !isImported(node)),
    ({ text }) => text,
  )) {
    if ((counts.get(name)?.length ?? 0) > 2) continue;
    for (const other of new Set(known.filter((each) => isNearly(name, each))))
      yield {
        patches: nodes.map((node) => replacing(node, other)),
        rarity: nodes.length,
        standsAlone: true,
        mends: ['crash', 'neighbours', 'edges', 'rule'],
      };
  }
}

function isNearly(name: string, other: string): boolean {
  if (name === other || Math.abs(name.length - other.length) > 2 || name.length < 3) return false;
  const plain = (text: string): string => text.toLowerCase().replaceAll('_', '');
  const changes = diffChars(plain(name), plain(other), { maxEditLength: name.length < 5 ? 1 : 2 });
  return changes !== undefined;
}
