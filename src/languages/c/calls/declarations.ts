import type { SourceFile } from '../../../submission/sources.ts';
import { childOf, nodesIn, parse, type SyntaxNode, tokensIn } from '../../syntax.ts';

export interface Parameter {
  /** Empty where the declaration gives none. */
  readonly name: string;
  /** Its declaration without the name, on one line. The compiler makes sense of it. */
  readonly type: string;
  readonly isOptional: boolean;
}

/** A function, a method, a constructor or a field. */
export interface Declared {
  readonly name: string;
  readonly namespaces: readonly string[];
  /** The class that it stands in, or what its name is qualified with. */
  readonly owner: string | undefined;
  /** A field has none. */
  readonly parameters: readonly Parameter[] | undefined;
  /** False for a prototype, which may promise what nobody wrote. */
  readonly isWhole: boolean;
  readonly isStatic: boolean;
}

export interface DeclaredClass {
  readonly name: string;
  readonly namespaces: readonly string[];
  /** By which any scope can name it. */
  readonly fullName: string;
  readonly bases: readonly string[];
  readonly isFinal: boolean;
  readonly isAbstract: boolean;
  readonly inheritsConstructors: boolean;
  readonly members: readonly Declared[];
}

export interface Declarations {
  /** What stands outside any class. */
  readonly functions: Declared[];
  readonly classes: DeclaredClass[];
  /** In a file that the parser cannot follow, each name before a bracket. Any of them may be a function. */
  readonly unread: readonly string[];
}

const WRAPPERS = /^(preproc_(if|el)\w*|linkage_specification|declaration_list|template_declaration|ERROR)$/;
const NAMES = /^((field_|qualified_)?identifier|destructor_name|operator_name|template_function)$/;

export async function declarationsIn(file: Pick<SourceFile, 'text'>): Promise<Declarations> {
  const root = await parse(file, 'cpp');
  const tokens = nodesIn(root).some(({ isError }) => isError) ? tokensIn(root) : [];
  const unread = tokens.filter(({ type }, at) => type.endsWith('identifier') && tokens[at + 1]?.text === '(');
  const found: Declarations = { functions: [], classes: [], unread: unread.map(({ text }) => text) };
  collect(root, [], found);
  return found;
}

function collect(scope: SyntaxNode, namespaces: readonly string[], found: Declarations): void {
  for (const node of statementsIn(scope)) {
    const body = node.type === 'namespace_definition' ? childOf(node, 'body') : undefined;
    if (body) collect(body, [...namespaces, ...(childOf(node, 'name')?.text ?? '').split('::')], found);
    found.classes.push(...classesIn(node, namespaces, ['', ...namespaces.filter(Boolean)].join('::')));
    found.functions.push(...declaredBy(node, namespaces).filter(({ parameters }) => parameters));
  }
}

function statementsIn(scope: SyntaxNode): SyntaxNode[] {
  return scope.children.flatMap((node) => (WRAPPERS.test(node.type) ? statementsIn(node) : node));
}

function classesIn(statement: SyntaxNode, namespaces: readonly string[], outer: string): DeclaredClass[] {
  const node = childOf(statement, 'type') ?? statement;
  const [name, body] = [childOf(node, 'name')?.text, childOf(node, 'body')];
  if (!/^(class|struct)_specifier$/.test(node.type) || !name || !body) return [];
  const inside = statementsIn(body);
  const fullName = `${outer}::${name}`;
  const bases = (node.children.find(({ type }) => type === 'base_class_clause')?.children ?? [])
    .filter(({ type }) => /identifier$|template_type/.test(type))
    .map((base) => lastNameOf(base).text);
  const members = inside.flatMap((each) => declaredBy(each, namespaces, name));
  const own: DeclaredClass = {
    ...{ name, namespaces, fullName, bases, members },
    isFinal: node.children.some(({ type }) => type === 'virtual_specifier'),
    isAbstract: inside.some(isPure),
    inheritsConstructors: inside.some(
      (each) => each.type === 'using_declaration' && bases.includes(tokensIn(each).at(-2)?.text ?? ''),
    ),
  };
  return [own, ...inside.flatMap((each) => classesIn(each, namespaces, fullName))];
}

function isPure(node: SyntaxNode): boolean {
  const last = tokensIn(node).slice(-3);
  return last.map(({ text }) => text).join('') === '=0;' && node.children.some(({ text }) => text === 'virtual');
}

function declaredBy(node: SyntaxNode, namespaces: readonly string[], inClass?: string): Declared[] {
  if (!/^(function_definition|(field_)?declaration)$/.test(node.type)) return [];
  if (node.children.some(({ type }) => type === 'delete_method_clause')) return [];
  return node.children.flatMap((declarator) => {
    const written = declarator.field === 'declarator' ? nameIn(declarator) : undefined;
    if (!written) return [];
    const name = lastNameOf(written);
    if (!name.type.endsWith('identifier')) return [];
    const list = childOf(written.parent, 'parameters');
    return {
      name: name.text,
      namespaces,
      owner: inClass ?? (name === written ? undefined : childOf(name.parent, 'scope')?.text),
      parameters: list?.children.filter(isParameter).map(parameterOf),
      isWhole: !list || node.type === 'function_definition' || isPure(node),
      isStatic: node.children.some(({ text }) => text === 'static'),
    };
  });
}

function nameIn(declarator: SyntaxNode | undefined): SyntaxNode | undefined {
  if (!declarator || NAMES.test(declarator.type)) return declarator;
  const isBare = /^(reference|parenthesized)_declarator$/.test(declarator.type);
  return nameIn(isBare ? declarator.children.findLast(({ isNamed }) => isNamed) : childOf(declarator, 'declarator'));
}

function lastNameOf(name: SyntaxNode): SyntaxNode {
  const inner = childOf(name, 'name');
  return inner ? lastNameOf(inner) : name;
}

function isParameter({ type, text }: SyntaxNode): boolean {
  return type.endsWith('parameter_declaration') && text !== 'void';
}

function parameterOf(node: SyntaxNode): Parameter {
  const name = nameIn(childOf(node, 'declarator'));
  const end = node.children.find(({ type }) => type === '=')?.start ?? node.end;
  // Only a parameter may have `static` or `restrict` between its brackets.
  const isOnlyForParameters = (token: SyntaxNode): boolean =>
    token.text === 'register' || /^(static|_*restrict_*)$/.test(token.text);
  const textOf = (part: SyntaxNode): string[] => {
    if (part === name || part.start >= end || part.type === 'comment' || isOnlyForParameters(part)) return [];
    return part.children.length === 0 || part.type.endsWith('_literal') ? [part.text] : part.children.flatMap(textOf);
  };
  return { name: name?.text ?? '', type: textOf(node).join(' '), isOptional: end < node.end };
}
