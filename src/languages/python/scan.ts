import type { SourceFile } from '../../submission/sources.ts';
import { type Code, codeIn, contentOf, namesIn, placesOf } from '../code.ts';
import type { Scan } from '../language.ts';
import { childOf, type SyntaxNode } from '../syntax.ts';

export async function scanPython(file: SourceFile): Promise<Scan> {
  const code = await codeIn(file, 'python');
  const { tokens } = code;
  const assigned = placesOf(tokens, '_ =').flatMap((at) => tokens[at] ?? []);
  const atMargin = assigned.filter(({ start }) => start === 0 || file.text[start - 1] === '\n');
  return {
    imports: importsIn(code),
    functions: namesIn(tokens, 'def _').filter((name) => name !== 'main'),
    classes: namesIn(tokens, 'class _'),
    otherNames: [...atMargin.map(({ text }) => text), ...namesIn(tokens, 'as _')],
  };
}

/** `from a import b` gives `a.b`, and `from . import b` gives `.b`. */
export function importsIn({ nodes, tokens }: Code): Scan['imports'] {
  const stated = nodes
    .filter(({ type }) => type === 'import_statement' || type === 'import_from_statement')
    .flatMap((statement) => {
      const from = childOf(statement, 'module_name');
      const prefix = from ? `${spelling(from).replace(/\.$/, '')}.` : '';
      return statement.children
        .filter(({ field, type }) => field === 'name' || type === 'wildcard_import')
        .map((item) => ({ name: prefix + spelling(childOf(item, 'name') ?? item), line: statement.line }));
    });
  const called = placesOf(tokens, '__import__|import_module (').flatMap((at) => {
    const name = contentOf(tokens[at + 2]);
    return name ? { name, line: tokens[at]?.line ?? 1 } : [];
  });
  return [...stated, ...called];
}

function spelling({ text }: SyntaxNode): string {
  return text.replace(/[\s\\]/g, '');
}
