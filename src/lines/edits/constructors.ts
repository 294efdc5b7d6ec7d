import { childOf, nodesIn, type SyntaxNode, tokensIn } from '../../languages/syntax.ts';
import { type Code, change, type Edit, holds, partsOf } from './code.ts';
import type { Variables } from './variables.ts';

const MENDS = ['constructor', 'crash', 'generations'] as const;

/** A constructor that does not keep what it is given, or does not pass it on. */
export function* constructorEdits(code: Code, variables: Variables): Iterable<Edit> {
  const { words, lengthOf, copiesOf } = code.editing;
  const bare = (name: string): string => name.replace(words.self, '');
  for (const made of code.all('function')) {
    if (!/constructor|__init__/.test(`${made.type} ${childOf(made, 'name')?.text}`)) continue;
    const given = partsOf(childOf(made, 'parameters'))
      .flatMap(({ text }) => /(\w+)\s*(?:=.*)?$/.exec(text)?.[1] ?? [])
      .filter((name) => `${name}.` !== words.self);
    const statements = partsOf(childOf(made, 'body'));
    for (const call of given.length > 0 ? nodesIn(made).filter(({ text }) => /^(super|this)\(\d*\);$/.test(text)) : [])
      yield { ...change(call, call.text.replace(/\(.*\)/, `(${given.join(', ')})`), 0, MENDS), standsAlone: true };

    const first = statements.find(({ text }) => !/^(super|this)\b[.(]*\(|^["']/.test(text));
    const last = statements.at(-1);
    if (!first || !last) continue;
    const set = variables.settings.filter(([target]) => holds(made, target)).map(([target]) => bare(target.text));
    const fields = new Set(variables.visibleAt(made).map(bare));
    for (const field of fields) {
      if (!set.includes(field) && variables.grids.has(field)) yield* makings(field, statements, code, variables);
    }
    for (const name of given) {
      const isGrid = variables.grids.has(name) || /\[\]/.test(childOf(made, 'parameters')?.text ?? '');
      for (const field of [...fields].filter((each) => /^[a-z_]/.test(each)).slice(0, 6)) {
        const keep = (value: string): string => `${words.self}${field} = ${value}${words.end}`;
        const isGridField = variables.grids.has(field) || variables.grids.has(words.self + field);
        if (isGridField && isGrid)
          yield { patches: [code.beside(last, 'after', keep(copiesOf(name)[0] ?? name))], rarity: 2, mends: MENDS };
        if (isGridField || set.includes(field)) continue;
        yield {
          patches: [code.beside(first, 'before', keep(isGrid && lengthOf ? lengthOf(name) : name))],
          rarity: 0,
          mends: MENDS,
        };
      }
    }
  }
}

/** A grid that is filled but never made is made as the file makes one elsewhere. */
function* makings(field: string, statements: readonly SyntaxNode[], code: Code, variables: Variables): Iterable<Edit> {
  const { self, end } = code.editing.words;
  const firstUse = statements.find((statement) => tokensIn(statement).some(({ text }) => text === field));
  if (!firstUse) return;
  const made = variables.settings.flatMap(([, { type, text }]) => (type === 'array_creation_expression' ? text : []));
  for (const value of new Set(made)) {
    const patches = [code.beside(firstUse, 'before', `${self}${field} = ${value}${end}`)];
    yield { patches, rarity: 0, mends: MENDS };
  }
}
