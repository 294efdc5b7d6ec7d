import type { SourceFile } from '../../submission/sources.ts';
import { codeIn, contentOf, isComment, isLiteral, isName, nextOf, placesOf, says, type Tokens } from '../code.ts';

/** What can be told of a C or C++ file without a compiler, even when it has errors. */
export interface CSource extends SourceFile {
  /** What `main` returns, if the file has one. */
  readonly typeOfMain: string | undefined;
  readonly includes: readonly Include[];
  readonly readsInput: boolean;
  readonly hasExternC: boolean;
}

export interface Include {
  /** As it is written, with any folders. */
  readonly name: string;
  readonly isAngled: boolean;
  readonly line: number;
}

export async function scanC(file: SourceFile): Promise<CSource> {
  const { tokens } = await codeIn(file, 'cpp');
  return {
    ...file,
    typeOfMain: typeOfMain(tokens),
    includes: tokens.flatMap(({ type, line }, at) => {
      const name = type === '#include' && contentOf(tokens[at + 1]);
      return name ? { name, line, isAngled: tokens[at + 1]?.text[0] === '<' } : [];
    }),
    readsInput: says(tokens, 'argv|stdin|scanf|getchar|cin', 'main ( int'),
    hasExternC: says(tokens, 'extern "C"'),
  };
}

/** A compiler takes any byte in a comment or a plain string, but none that is not UTF-8 in a name or a wide string. */
export async function takesAsBytes(bytes: Buffer): Promise<boolean> {
  if (bytes.includes(0)) return false;
  const text = bytes.toString('latin1');
  const { nodes } = await codeIn({ text }, 'cpp');
  // The parser leaves the body of a macro unread.
  const free = nodes.filter(
    (node) =>
      isComment(node) || ((isLiteral(node) || node.type === 'preproc_arg') && !/^(L|u8?|U)R?["']/.test(node.text)),
  );
  const foreignIn = (piece: string): number => piece.replace(/\p{ASCII}+/gu, '').length;
  return foreignIn(text) === free.reduce((sum, node) => sum + foreignIn(node.text), 0);
}

/** Old C may leave out the type, and declare the parameters between the brackets and the body. */
function typeOfMain(tokens: Tokens): string | undefined {
  for (const at of placesOf(tokens, 'main (')) {
    const before = tokens[at - 1];
    const isOnSameLine = before !== undefined && before.line === tokens[at]?.line;
    if (isOnSameLine && !isName(before) && ![';', '}'].includes(before.text)) continue;
    const hasBody = tokens[nextOf(tokens, at, '{', ';')]?.text === '{';
    if (hasBody || says(tokens.slice(at, at + 7), 'main ( _ , _ ) _')) return before?.text === 'void' ? 'void' : 'int';
  }
  return undefined;
}
