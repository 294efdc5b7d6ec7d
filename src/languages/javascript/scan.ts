import type { SourceFile } from '../../submission/sources.ts';
import { type Code, codeIn, contentOf, headingsIn, namesIn, placesOf, says, type Tokens } from '../code.ts';
import type { Scan } from '../language.ts';
import { childOf, type SyntaxNode } from '../syntax.ts';
import type { Grammar } from '../syntax-grammars.ts';

export function grammarOf(path: string): Grammar {
  return /\.[cm]?ts$/i.test(path) ? 'typescript' : 'javascript';
}

export function scriptIn(file: SourceFile): Promise<Code> {
  return codeIn(file, grammarOf(file.path));
}

export async function scanScript(file: SourceFile): Promise<Scan> {
  const { nodes, tokens } = await scriptIn(file);
  const functions = [
    ...namesIn(tokens, 'function _', 'function * _', '_ = function', '_ = async function'),
    ...nodes.filter(({ type }) => type === 'arrow_function').flatMap((arrow) => nameGivenTo(arrow) ?? []),
  ].filter((name) => name !== 'main');
  const methods = headingsIn(tokens).map((at) => tokens[at]?.text ?? '');
  const exportsOne = placesOf(tokens, 'module . exports =').some((at) => tokens[at + 4]?.text !== '{');
  return {
    imports: specifiersIn(tokens).map((literal) => ({ name: contentOf(literal) ?? '', line: literal.line })),
    functions,
    // Before `class`, JavaScript made objects with functions, and many programs still do.
    classes: [...namesIn(tokens, 'class _'), ...functions],
    otherNames: [...namesIn(tokens, 'const|let|var|as _', 'exports . _', '_ :'), ...methods],
    hasDefaultExport: (exportsOne || says(tokens, 'export default')) && !file.path.includes('.config.'),
  };
}

/** The literals that name what is imported or required, in the order of the text. */
export function specifiersIn(tokens: Tokens): SyntaxNode[] {
  return ['from|import', 'require|import (']
    .flatMap((phrase, more) =>
      placesOf(tokens, phrase)
        .filter((at) => tokens[at - 1]?.text !== '.')
        .flatMap((at) => tokens[at + 1 + more] ?? []),
    )
    .filter(contentOf)
    .sort((one, other) => one.start - other.start);
}

/** Whether it uses what only a module may: `import.meta`, or `await` outside any function. */
export function needsModule({ nodes, tokens }: Code): boolean {
  const isInFunction = (node: SyntaxNode): boolean => {
    let outer = node.parent;
    while (outer && !/function|method_definition/.test(outer.type)) outer = outer.parent;
    return outer !== undefined;
  };
  return says(tokens, 'import . meta') || nodes.some((node) => node.type === 'await' && !isInFunction(node));
}

export function nameGivenTo({ parent, field }: SyntaxNode): string | undefined {
  if (field !== 'value' && field !== 'right') return undefined;
  const target = childOf(parent, 'name') ?? childOf(parent, 'property') ?? childOf(parent, 'left');
  return (childOf(target, 'property') ?? target)?.text;
}
