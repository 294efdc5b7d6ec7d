import { type Node, type Options, type Pattern, type Program, parse, type Token, tokTypes } from 'acorn';
import { transform } from 'sucrase';
import type { SourceFile } from '../../submission/sources.ts';

/** A file as drivers/node runs it: CommonJS without types, cut into its top-level statements. */
export interface PreparedModule {
  /** Function declarations come first, as they are hoisted. */
  readonly statements?: readonly { readonly code: string; readonly line: number }[];
  /** What it declares at its top level, exported or not. */
  readonly names?: readonly string[];
  readonly error?: { readonly message: string; readonly line: number };
}

const PARSING: Options = {
  ecmaVersion: 'latest',
  allowHashBang: true,
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  locations: true,
};

/** Every step keeps each line at its number. */
export function preparedModule({ path, text }: SourceFile): PreparedModule {
  try {
    const script = withPublicMembers(asScript(path, text.replace(/\bimport\.meta\b/g, '__importMeta')));
    const { body } = parse(script, PARSING);
    const strict = body.some((node) => 'directive' in node && node.directive === 'use strict') ? '"use strict";' : '';
    const isHoisted = ({ type }: Node): boolean => type === 'FunctionDeclaration';
    return {
      statements: [...body.filter(isHoisted), ...body.filter((node) => !isHoisted(node))].map((node) => ({
        code: strict + script.slice(node.start, node.end),
        line: node.loc?.start.line ?? 1,
      })),
      names: body.flatMap(declaredNames),
    };
  } catch (error) {
    const { message, loc } = Object(error);
    return { error: { message: `SyntaxError: ${String(message).replace(/ \(\d+:\d+\)$/, '')}`, line: loc?.line ?? 1 } };
  }
}

/** A plain script is left alone, since conversion would put it in strict mode. */
function asScript(path: string, text: string): string {
  const typed = /ts$/i.test(path);
  if (!typed && parses(text)) return text;
  return transform(text, { transforms: typed ? ['typescript', 'imports'] : ['imports'], disableESTransforms: true })
    .code;
}

function parses(text: string): boolean {
  try {
    return parse(text, PARSING) !== undefined;
  } catch {
    return false;
  }
}

/** Nothing outside a class can reach `#board`, so it becomes `$_board`. */
function withPublicMembers(script: string): string {
  const tokens: Token[] = [];
  parse(script, { ...PARSING, onToken: tokens });
  const marks = tokens.filter(({ type }) => type === tokTypes.privateId).map(({ start }) => start);
  return [-1, ...marks].map((mark, index) => script.slice(mark + 1, marks[index])).join('$_');
}

function declaredNames(node: Program['body'][number]): string[] {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') return [node.id.name];
  return node.type === 'VariableDeclaration' ? node.declarations.flatMap(({ id }) => boundNames(id)) : [];
}

function boundNames(pattern: Pattern): string[] {
  if (pattern.type === 'Identifier') return [pattern.name];
  if (pattern.type !== 'ObjectPattern') return [];
  return pattern.properties.flatMap((property) => (property.type === 'Property' ? boundNames(property.value) : []));
}
