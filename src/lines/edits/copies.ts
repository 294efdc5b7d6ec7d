import { childOf, type SyntaxNode } from '../../languages/syntax.ts';
import { ancestorsOf, type Code, change, type Edit, holds, partsOf, patched, replacing } from './code.ts';
import type { Variables } from './variables.ts';

const ORDER = ['update-order', 'generations'] as const;

/** A grid that is shared where it should have been copied. */
export function* copyEdits(code: Code, variables: Variables): Iterable<Edit> {
  const { grids, uses } = variables;
  const { copiesOf } = code.editing;
  for (const [target, value] of variables.settings) {
    const source = uses.find((use) => holds(value, use) && (grids.has(use.text) || use === value));
    if (!source || !grids.has(target.text)) continue;
    const isWhole = source === value || /copy|clone|slice|\[:\]|^list\(|^\[\.\.\.|^\[.* for |from\(/i.test(value.text);
    for (const [rank, copy] of copiesOf(source.text).entries())
      if (isWhole && (rank === 0 || source === value)) yield change(value, copy, rank, ORDER);
  }
  for (const [target, value] of variables.settings) {
    // One row, or a flat board.
    const isRow = code.is(target, 'subscript') && code.is(value, 'subscript') && !code.cellOf(value);
    const isShared = isRow || (uses.includes(value) && !grids.has(value.text) && code.text.includes(`${value.text}[`));
    if (isShared) yield change(value, copiesOf(value.text).at(-1) ?? '', 1, ORDER);
  }
  for (const use of uses.filter(({ text }) => grids.has(text))) {
    const isHandedOn = use.parent?.type === 'return_statement' || /argument/.test(use.parent?.type ?? '');
    if (isHandedOn && !/^len\(/.test(use.parent?.parent?.text ?? ''))
      yield change(use, copiesOf(use.text)[0] ?? '', 3, ORDER);
  }
  for (const loop of code.all('loop')) {
    yield* secondGrid(loop, code, variables);
    yield* secondPass(loop, code, variables);
  }
}

/** Two loops that write the grid which they read are given another to write. The fault is where they first write. */
function* secondGrid(loop: SyntaxNode, code: Code, variables: Variables): Iterable<Edit> {
  const { copiesOf, declaration, words } = code.editing;
  const written = code.all('assignment', loop).flatMap((assignment) => {
    const [target] = partsOf(assignment);
    const loops = ancestorsOf(assignment).filter((each) => code.is(each, 'loop'));
    return target && loops[1] === loop ? (code.cellOf(target)?.[0] ?? []) : [];
  });
  const grid = written[0]?.text;
  if (grid === undefined || !code.is(loop.parent, 'block') || code.text.includes('comingGrid')) return;
  const writes = written
    .filter(({ text }) => text === grid)
    .map((each, index) => ({ ...replacing(each, 'comingGrid'), isAid: index > 0 }));
  const before = code.beside(loop, 'before', declaration('comingGrid', copiesOf(grid)[0] ?? ''));
  const back = code.editing.assignmentDeclares
    ? [`${grid}[:] = comingGrid`]
    : [
        `${grid} = comingGrid${words.end}`,
        ...(code.editing.lengthOf
          ? [`for (var each = 0; each < ${grid}.length; each++) ${grid}[each] = comingGrid[each];`]
          : []),
      ];
  for (const text of variables.grids.has(grid) ? back : []) {
    const aids = [before, code.beside(loop, 'after', text)].map((patch) => ({ ...patch, isAid: true }));
    yield { patches: [...writes, ...aids], rarity: 2, mends: ['update-order'] };
  }
}

/** Where cells are objects that change themselves, the end of the inner loop is put off until all have been counted. */
function* secondPass(inner: SyntaxNode, code: Code, variables: Variables): Iterable<Edit> {
  const { deferral } = code.editing;
  const outer = code.around(inner, 'loop');
  const body = childOf(inner, 'body');
  if (!deferral || !outer || !body || !code.is(outer.parent, 'block') || !code.is(body, 'block')) return;
  const statements = partsOf(body);
  for (const first of statements.slice(1).slice(-2)) {
    const rest = { start: first.start, end: statements.at(-1)?.end ?? first.end };
    const text = code.text.slice(rest.start, rest.end);
    if (
      /\b(for|while|continue|break|return|print\w*)\b/.test(text.replace(/\bswitch\b.*/s, '')) ||
      !/\.\w+ *[(=]/.test(text)
    )
      continue;
    const outside = variables.visibleAt(outer);
    const own = variables
      .visibleAt(first)
      .filter((name) =>
        code.editing.assignmentDeclares ? /^\w+$/.test(name) && variables.canSet(name, first) : !outside.includes(name),
      );
    const uses = variables.uses.filter((use) => holds(rest, use) && own.includes(use.text));
    const renamed = patched(
      text,
      uses.map((use) => replacing(use, `${use.text}Now`)),
      rest.start,
    );
    const later = deferral.add([...new Set(uses.map((use) => use.text))], renamed, code.indentOf(first));
    const aids = [code.beside(outer, 'before', deferral.start), code.beside(outer, 'after', deferral.run)];
    yield {
      patches: [{ ...rest, text: later }, ...aids.map((aid) => ({ ...aid, isAid: true }))],
      rarity: 2,
      mends: ['update-order'],
    };
  }
}
