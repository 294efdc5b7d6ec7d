import { childOf, type SyntaxNode } from '../../languages/syntax.ts';
import {
  ancestorsOf,
  type Code,
  change,
  conditionOf,
  type Edit,
  holds,
  type Patch,
  partsOf,
  replacing,
  swap,
} from './code.ts';
import { cellsNear } from './guards.ts';
import type { Variables } from './variables.ts';

const HANDOVER = ['generations', 'update-order', 'crash'] as const;

/** A statement that is missing, spare, or in the wrong place. */
export function* statementEdits(code: Code, variables: Variables): Iterable<Edit> {
  for (const statement of code.all('statement')) {
    if (isSpare(statement, code)) yield { patches: [code.without(statement)], rarity: 2.5 };
    const endsCase =
      /switch_block_statement_group|switch_case|case_statement/.test(statement.parent?.type ?? '') &&
      partsOf(statement.parent).at(-1) === statement;
    if (endsCase && statement.type === 'expression_statement')
      yield { patches: [code.beside(statement, 'after', 'break;')], rarity: -1 };
    if (!code.is(statement.parent, 'block')) continue;
    yield* advances(statement, code, variables);
    yield* moves(statement, code);
    yield* straySemicolon(statement);
    yield* handovers(statement, code, variables);
    if (code.is(statement, 'loop')) yield* resets(statement, code, variables);
    if (statement.type === 'if_statement') yield* branches(statement, code, variables);
  }
  for (const [target, value] of variables.settings) {
    const isStored = (node: SyntaxNode): boolean => code.is(node, 'subscript') || variables.uses.includes(node);
    if (
      (code.is(target.parent, 'assignment') &&
        isStored(target) &&
        isStored(value) &&
        variables.canSet(value.text, value)) ||
      (code.is(target, 'subscript') && code.is(value, 'subscript'))
    )
      yield swap(target, value, 1.5, HANDOVER);
    // A declaration that hides a field.
    const declaration = code.statementOf(target);
    const isLocal =
      code.is(target.parent, 'declarator') &&
      code.is(declaration.parent, 'block') &&
      !code.is(declaration, 'statement');
    if (isLocal && variables.visibleAt(declaration).includes(target.text))
      yield change(declaration, `${target.text} = ${value.text};`, 0.5, HANDOVER);
  }
}

/** Without a plain assignment or a return, the compiler would complain somewhere else. */
function isSpare(statement: SyntaxNode, code: Code): boolean {
  if (code.editing.assignmentDeclares)
    return !/^(return|pass|for|while|with|try)_/.test(statement.type) && !/^["']/.test(statement.text);
  return (
    /^(expression|break|continue|if)_/.test(statement.type) &&
    !/\breturn\b|(^|[\s{])(this\.)?\w+ *=[^=]/.test(statement.text)
  );
}

function* moves(statement: SyntaxNode, code: Code): Iterable<Edit> {
  const siblings = partsOf(statement.parent);
  const [previous, next] = [-1, 1].map((step) => siblings[siblings.indexOf(statement) + step]);
  if (next && code.is(next, 'statement') && !/^(return|break|continue)/.test(next.type))
    yield swap(statement, next, 2.5, HANDOVER);
  const isScoped = !code.editing.assignmentDeclares;
  if (statement.text.includes('\n') || /^(break|continue)/.test(statement.type)) return;
  const movedTo = (patch: Patch): Edit => ({
    patches: [code.without(statement), { ...patch, isAid: true }],
    rarity: 2,
    mends: [...HANDOVER, 'neighbours', 'layout'],
  });
  const owners = ancestorsOf(statement).filter((each) => code.is(each, 'statement') && code.is(each.parent, 'block'));
  if (!next && previous && !(statement.type === 'return_statement' && isScoped))
    for (const owner of owners.slice(0, 2)) yield movedTo(code.beside(owner, 'after', statement.text));
  // A step that is taken before the printing, or after it.
  for (const [end, side] of code.is(statement.parent?.parent, 'loop')
    ? ([
        [siblings[0], 'before'],
        [siblings.at(-1), 'after'],
      ] as const)
    : [])
    if (end && end !== statement && statement.type === 'expression_statement')
      yield movedTo(code.beside(end, side, statement.text));
  const last = code.is(previous, 'loop') ? bodyOf(previous, code).at(-1) : undefined;
  if (last && statement.type === 'expression_statement') yield movedTo(code.beside(last, 'after', statement.text));
}

function* handovers(statement: SyntaxNode, code: Code, variables: Variables): Iterable<Edit> {
  const { words, assignmentDeclares } = code.editing;
  const visible = variables.visibleAt(statement);
  const grids = visible.filter((name) => variables.grids.has(name)).slice(0, 4);
  const after = (text: string, rarity: number): Edit => ({
    patches: [code.beside(statement, 'after', text + words.end)],
    rarity,
    mends: HANDOVER,
  });
  const [call] = partsOf(statement);
  if (
    statement.type === 'expression_statement' &&
    call &&
    code.is(call, 'call') &&
    !/print|append|write/i.test(call.text)
  ) {
    const kept = visible.filter((name) => grids.includes(name) || call.text.match(/\w+/g)?.includes(name));
    for (const name of kept.filter((each) => variables.canSet(each, statement)))
      yield change(call, `${name} = ${call.text}`, 1.5, HANDOVER);
  }
  const isLast = partsOf(statement.parent).at(-1) === statement;
  const endsFunction = isLast && code.is(statement.parent?.parent, 'function');
  const depth = ancestorsOf(statement).filter((each) => code.is(each, 'loop')).length;
  if (/^(return|break|continue)/.test(statement.type) || depth > 1 || !(code.is(statement, 'loop') || endsFunction))
    return;
  for (const from of grids) {
    if (endsFunction && assignmentDeclares) yield after(`return ${from}`, 1.5);
    for (const to of grids.filter((grid) => grid !== from)) {
      const target = variables.canSet(to, statement) ? to : `${to}[:]`;
      const isWritten = statement.text.includes(from);
      yield after(`${target} = ${code.editing.copiesOf(from)[0]}`, isWritten ? 1.5 : 2.5);
      if (isWritten) yield after(`${target} = ${from}`, 1.25);
    }
  }
}

/** A count that is not set back for each cell. */
function* resets(loop: SyntaxNode, code: Code, variables: Variables): Iterable<Edit> {
  const [first] = bodyOf(loop, code);
  for (const [target, value] of first ? variables.settings : []) {
    const isCounted =
      value.text === '0' &&
      !holds(loop, target) &&
      variables.uses.some(
        (use) =>
          use.text === target.text && holds(loop, use) && /^(\+\+|\+=|=)$/.test(use.parent?.children[1]?.type ?? ''),
      );
    if (!first || !isCounted || !variables.canSet(target.text, loop) || code.is(code.statementOf(target), 'loop'))
      continue;
    const reset = code.beside(first, 'before', `${target.text} = 0${code.editing.words.end}`);
    // The fault is that the count is set too early, so that line is the one to show.
    const early = { ...replacing(target, target.text), beside: { start: first.start, end: first.end } };
    yield { patches: [early, { ...reset, isAid: true }], rarity: 1.5, mends: ['neighbours', 'rule'] };
  }
}

/** A cell that no branch writes, or an `if` that should have been an `else if`. */
function* branches(statement: SyntaxNode, code: Code, variables: Variables): Iterable<Edit> {
  const { words } = code.editing;
  const written = code
    .all('assignment', statement)
    .flatMap((each) => partsOf(each).slice(0, 1))
    .find((target) => code.is(target, 'subscript'));
  const values = written ? ['0', words.false, ...cellsNear(written, code, variables)] : [];
  for (const value of values.filter((each) => each !== written?.text))
    yield {
      patches: [code.beside(statement, 'before', `${written?.text} = ${value}${words.end}`)],
      rarity: 2,
      mends: ['rule', 'update-order'],
    };
  const siblings = partsOf(statement.parent);
  const previous = siblings[siblings.indexOf(statement) - 1];
  const [keyword] = statement.children;
  if (previous?.type === 'if_statement' && keyword && !/\belse\b(?! if)/.test(previous.text))
    yield {
      patches: [
        { start: previous.end - 1, end: previous.end - 1, text: '', isAid: true },
        replacing(keyword, words.elseIf),
      ],
      rarity: 2,
    };
  for (let link: SyntaxNode | undefined = statement; link && conditionOf(link); ) {
    const next: SyntaxNode | undefined = childOf(link, 'alternative');
    const at = next ? code.text.lastIndexOf(words.elseIf, next.start + words.elseIf.length) : -1;
    if (next && at > (conditionOf(link)?.end ?? 0))
      yield {
        patches: [{ start: at, end: at + words.elseIf.length, text: 'if' }],
        rarity: 2.5,
        mends: ['neighbours', 'edges', 'rule'],
      };
    link = next;
  }
}

function bodyOf(loop: SyntaxNode | undefined, code: Code): SyntaxNode[] {
  const body = childOf(loop, 'body');
  return code.is(body, 'block') ? partsOf(body) : [];
}

/** `for (…);` or `if (…);` */
function* straySemicolon(statement: SyntaxNode): Iterable<Edit> {
  const last = statement.children.at(-1);
  const siblings = partsOf(statement.parent);
  const next = siblings[siblings.indexOf(statement) + 1];
  if (last?.text !== ';' || !next || !/^(if|for|while)\b/.test(statement.text)) return;
  yield { patches: [{ ...replacing(last, ''), beside: { start: statement.start, end: next.end } }], rarity: -2 };
}

/** A counter that starts at 0 and stays there. */
function* advances(statement: SyntaxNode, code: Code, variables: Variables): Iterable<Edit> {
  const endsBody =
    partsOf(statement.parent).at(-1) === statement && code.is(statement.parent?.parent, 'function', 'loop');
  if (
    !endsBody ||
    /^(return|break|continue)/.test(statement.type) ||
    code.around(code.around(statement, 'loop') ?? code.root, 'loop')
  )
    return;
  for (const [{ text: name, parent }, value] of variables.settings) {
    if (
      value.text !== '0' ||
      !/^[a-z_][\w.]*$/.test(name) ||
      !variables.canSet(name, statement) ||
      !variables.visibleAt(statement).includes(name)
    )
      continue;
    const isChanged = (use: SyntaxNode): boolean =>
      use.parent !== parent &&
      use.text.replace(/^\w+\./, '') === name.replace(/^\w+\./, '') &&
      (code.isTarget(use) || use.parent?.type === 'update_expression');
    if (!variables.uses.some(isChanged))
      yield {
        patches: [code.beside(statement, 'after', `${name} += 1${code.editing.words.end}`)],
        rarity: 0,
        mends: ['generations', 'layout'],
      };
  }
}
