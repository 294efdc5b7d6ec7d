import { childOf, type SyntaxNode } from '../../languages/syntax.ts';
import {
  ancestorsOf,
  binaryOf,
  type Code,
  change,
  conditionOf,
  type Edit,
  holds,
  isComparison,
  partsOf,
  replacing,
  term,
} from './code.ts';
import type { Variables } from './variables.ts';

const EDGES = ['edges', 'crash'] as const;

/** A test that is missing: of an edge, of the cell itself, of its state, or of a count. */
export function* guardEdits(code: Code, variables: Variables): Iterable<Edit> {
  for (const node of code.all('subscript'))
    if (!code.isTarget(node) || /\+=/.test(node.parent?.text ?? '')) yield* edgeEdits(node, code);
  for (const node of code.nodes) {
    const [left, sign, right] = binaryOf(node) ?? [];
    if (!left || !right) continue;
    // A remainder keeps the sign of a negative number, in most languages.
    if (sign?.type === '%' && right.text !== '2') yield change(left, `(${left.text} + ${right.text})`, 0.5, EDGES);
    if (isComparison(node) && /^[1-4]$/.test(right.text)) yield* ruleEdits(node, left, right, code, variables);
    // Only the far side of the board is tested.
    if (
      /^<=?$/.test(sign?.type ?? '') &&
      !code.is(right, 'number') &&
      !code.is(left, 'number') &&
      !code.is(node.parent, 'loop')
    )
      yield change(node, `(${left.text} >= 0 ${code.editing.words.and} ${node.text})`, 0.75, EDGES);
  }
  for (const statement of code.all('statement')) yield* ownCellEdits(statement, code, variables);
}

function* edgeEdits(read: SyntaxNode, code: Code): Iterable<Edit> {
  const [grid, row, column] = code.cellOf(read) ?? [];
  if (!grid || !row || !column) return;
  const { words, choice, branch } = code.editing;
  for (const [rows, columns] of sizesOf(grid, code)) {
    const inside = [
      `${row.text} >= 0`,
      `${row.text} < ${rows}`,
      `${column.text} >= 0`,
      `${column.text} < ${columns}`,
    ].join(` ${words.and} `);
    const test = isComparison(read.parent) && read.parent ? read.parent : read;
    const statement = code.statementOf(read);
    if (statement.type === 'expression_statement')
      yield change(statement, branch(inside, statement.text, undefined, code.indentOf(statement)), 2, EDGES);
    if (code.isTarget(read) || read.field === 'object') continue;
    yield change(test, `(${inside} ${words.and} ${test.text})`, 2, EDGES);
    if (test === read && !code.editing.assignmentDeclares) yield change(read, choice(inside, read.text, '0'), 2, EDGES);
    const wrapped = (index: SyntaxNode, size: string): string => `(${index.text} + ${size}) % ${size}`;
    const patches = [replacing(row, wrapped(row, rows)), replacing(column, wrapped(column, columns))];
    yield { patches, rarity: 2.5, mends: EDGES };
  }
}

/** Where an array does not know its size, the bounds of the first loops stand for it. */
function sizesOf(grid: SyntaxNode, code: Code): [rows: string, columns: string][] {
  const { lengthOf } = code.editing;
  if (lengthOf) return [[lengthOf(grid.text), lengthOf(`${grid.text}[0]`)]];
  const bounds = code
    .all('loop')
    .flatMap((loop) => /< *([\w.>-]+(?:\(\))?)$/.exec(conditionOf(loop)?.text ?? '')?.[1] ?? []);
  const [rows, columns] = new Set(bounds.filter((bound) => !/^\d/.test(bound)));
  return rows ? [[rows, rows], ...(columns ? [[rows, columns] satisfies [string, string]] : [])] : [];
}

function* ruleEdits(
  test: SyntaxNode,
  count: SyntaxNode,
  number: SyntaxNode,
  code: Code,
  variables: Variables,
): Iterable<Edit> {
  const { and, or, not } = code.editing.words;
  const others = { 2: [`== 3`, `> 3`], 3: ['== 2', '< 2'] }[number.text] ?? [];
  for (const other of others) yield change(test, `(${test.text} ${or} ${count.text} ${other})`, 2, ['rule']);
  if (number.text === '2' || number.text === '1')
    yield change(test, `(${test.text} ${and} ${count.text} <= 3)`, 2, ['rule']);
  for (const state of number.text === '1' ? [] : statesNear(test, code, variables)) {
    yield change(test, `(${test.text} ${and} ${state})`, 2, ['rule']);
    yield change(test, `(${test.text} ${and} ${not}(${state}))`, 3, ['rule']);
    if (number.text === '2')
      yield change(test, `(${test.text} ${or} ${count.text} == 2 ${and} ${not}(${state}))`, 2, ['rule']);
    // Where the whole rule is one expression, it may be wrong in several ways at once.
    const whole =
      ancestorsOf(test).findLast((each) => /^(and|or|&&|\|\|)$/.test(binaryOf(each)?.[1].type ?? '')) ?? test;
    yield change(whole, `${count.text} == 3 ${or} ${count.text} == 2 ${and} ${state}`, 3.5, ['rule']);
    if (number.text === '3') yield change(test, `(${test.text} ${or} ${count.text} == 2 ${and} ${state})`, 2, ['rule']);
  }
}

/** Expressions that may say whether the cell in hand is alive. */
function statesNear(node: SyntaxNode, code: Code, variables: Variables): string[] {
  const visible = variables.visibleAt(node);
  const named = visible.filter(
    (name) => /alive|live$|state|cell$|current|^was/i.test(name) && !variables.grids.has(name),
  );
  // A board may be a set of live cells.
  const home = code.around(node, 'function') ?? code.root;
  const [row, column] = partsOf(childOf(home, 'parameters'))
    .map(({ text }) => text)
    .filter((name) => name.length <= 6 && !/self|grid|board|cells|live/.test(name));
  const members =
    code.editing.assignmentDeclares && column ? named.map((name) => `(${row}, ${column}) in ${name}`) : [];
  const states = [...named.slice(0, 2), ...cellsNear(node, code, variables), ...members.slice(0, 2)];
  return code.editing.assignmentDeclares ? states : states.flatMap((state) => [state, `${state} == 1`]);
}

/** Each grid in sight, at the place that the nearest plain `grid[row][column]` names. */
export function cellsNear(node: SyntaxNode, code: Code, variables: Variables): string[] {
  const visible = variables.visibleAt(node);
  const home = code.around(node, 'function');
  const places = code
    .all('subscript', home)
    .sort((one, other) => Math.abs(one.line - node.line) - Math.abs(other.line - node.line))
    .map(
      (each) =>
        code
          .cellOf(each)
          ?.slice(1)
          .map(({ text }) => text) ?? [],
    );
  const parameters = partsOf(childOf(home, 'parameters')).map(({ text }) => /\w+$/.exec(text)?.[0] ?? '');
  const plain = parameters.filter((name) => visible.includes(name) && !variables.grids.has(name)).slice(0, 2);
  const place = [...places, plain].find((names) => names.length === 2 && names.every((name) => visible.includes(name)));
  const grids = visible.filter((name) => variables.grids.has(name)).slice(0, 3);
  return place ? grids.map((grid) => `${grid}[${place[0]}][${place[1]}]`) : [];
}

/** A count in two loops that takes in the cell itself. */
function* ownCellEdits(statement: SyntaxNode, code: Code, variables: Variables): Iterable<Edit> {
  const { words, branch } = code.editing;
  const loops = ancestorsOf(statement)
    .filter((each) => code.is(each, 'loop'))
    .slice(0, 2);
  if (
    statement.type === 'expression_statement' &&
    /\+|\.(add|append|push)/.test(statement.text) &&
    loops.length === 2 &&
    loops.every((loop) => /-\s*1\b/.test(code.text.slice(loop.start, childOf(loop, 'body')?.start)))
  ) {
    const tests = loops.toReversed().map((loop) => {
      const head = code.text.slice(loop.start, childOf(loop, 'body')?.start);
      return `${/(\w+)\s*(?:=|\bin\b|\bof\b|:)/.exec(head)?.[1]} != ${/(\w+)\s*-\s*1\b/.exec(head.replace(/\b(in|of)\b/, '='))?.[1] ?? 0}`;
    });
    yield change(
      statement,
      branch(tests.join(` ${words.or} `), statement.text, undefined, code.indentOf(statement)),
      1.5,
      ['neighbours', 'rule'],
    );
  }
  const value = statement.type === 'return_statement' ? partsOf(statement)[0] : undefined;
  const sums = code
    .all('call', statement)
    .filter((call) => /^(\w+\.)?sum\(|\.sum\(\)$/.test(call.text) && code.statementOf(call) === statement);
  for (const total of value && !sums.some((sum) => holds(value, sum)) ? [value] : sums.slice(0, 1)) {
    if (variables.grids.has(total.text)) continue;
    for (const cell of cellsNear(total, code, variables))
      yield change(total, `${term(total)} - ${cell}`, 1.5, ['neighbours', 'rule']);
  }
}
