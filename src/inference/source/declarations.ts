import { declarationsIn } from '../../languages/c/calls/declarations.ts';
import { codeIn } from '../../languages/code.ts';
import { nameGivenTo } from '../../languages/javascript/scan.ts';
import type { Language } from '../../languages/language.ts';
import { childOf, nodesIn, type SyntaxNode } from '../../languages/syntax.ts';
import type { SourceFile } from '../../submission/sources.ts';

export interface Parameter {
  readonly name: string;
  /** Empty where none is declared. */
  readonly type: string;
}

/** A function, a method or a constructor. */
export interface Declaration {
  readonly name: string;
  readonly owner: string | undefined;
  /** Only those that must be given, unless all may be left out. */
  readonly parameters: readonly Parameter[];
  readonly isConstructor: boolean;
  readonly isPrivate: boolean;
}

const CLASS = /^(class(_definition|_declaration)?|abstract_class_declaration|record_declaration)$/;

/** One with parameters that may be left out is listed without them too. */
export async function declaredIn(file: SourceFile, language: Language): Promise<Declaration[]> {
  const grammar = language.grammar(file.path);
  const found = grammar === 'cpp' ? await declaredInC(file) : (await codeIn(file, grammar)).nodes.flatMap(declaredBy);
  return found.flatMap(({ name, owner, parameters, isPrivate }) => {
    const needed = parameters.filter(({ isOptional }) => !isOptional);
    const lengths = Array.from({ length: parameters.length - needed.length + 1 }, (_, more) => needed.length + more);
    return lengths.map((length) => ({
      name,
      owner,
      parameters: parameters.slice(0, length),
      isConstructor: [owner, '__init__', 'constructor'].includes(name),
      isPrivate: isPrivate || /^[_#]/.test(name),
    }));
  });
}

interface Found extends Pick<Declaration, 'name' | 'owner' | 'isPrivate'> {
  readonly parameters: readonly (Parameter & { readonly isOptional: boolean })[];
}

async function declaredInC(file: SourceFile): Promise<Found[]> {
  const { functions, classes } = await declarationsIn(file);
  return [...functions, ...classes.flatMap(({ members }) => members)].flatMap(({ name, owner, parameters }) =>
    parameters ? { name, owner, parameters, isPrivate: false } : [],
  );
}

/** The grammars of Python, Java and JavaScript name the parts of a function alike. */
function declaredBy(node: SyntaxNode): Found[] {
  const name = isFunction(node) ? (nameGivenTo(node) ?? childOf(node, 'name')?.text) : undefined;
  let outer = node.parent;
  while (name && outer && !CLASS.test(outer.type) && !isFunction(outer)) outer = outer.parent;
  if (!name || (outer && isFunction(outer))) return [];
  const written = childOf(node, 'parameters')?.children ?? [childOf(node, 'parameter') ?? node];
  const parameters = written
    .filter(({ isNamed, type }) => isNamed && !/comment|splat|rest_|separator/.test(type))
    .map((each) => ({
      name: (childOf(each, 'name') ?? nodesIn(each).find(({ type }) => type === 'identifier'))?.text ?? '',
      type: (childOf(each, 'type')?.text ?? '') + (childOf(each, 'dimensions')?.text ?? ''),
      isOptional: each.type === 'optional_parameter' || each.children.some(({ type }) => type === '='),
    }))
    .filter((each, at) => at > 0 || !['self', 'cls'].includes(each.name));
  const isPrivate = node.children.some(({ type, text }) => /modifier/.test(type) && text.includes('private'));
  return [{ name, owner: childOf(outer, 'name')?.text, parameters, isPrivate }];
}

function isFunction(node: SyntaxNode): boolean {
  return (childOf(node, 'parameters') ?? childOf(node, 'parameter')) !== undefined && !!childOf(node, 'body');
}
