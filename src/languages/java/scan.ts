import { posix } from 'node:path';
import { codeIn, isName, nextOf, placesOf, type Tokens } from '../code.ts';
import { type Main, mainsIn, statementStart } from './methods.ts';

/** What can be told of a Java file without a compiler, even when it has errors. */
export interface JavaSource {
  /** Inside the submission, with `/`. */
  readonly path: string;
  readonly text: string;
  readonly tokens: Tokens;
  /** Empty for the default package. */
  readonly packageName: string;
  readonly imports: readonly JavaImport[];
  /** Every name with a dot in it, in an import or in the code. */
  readonly dottedNames: readonly DottedName[];
  /** Every class, interface, enum and record, at any depth. */
  readonly declarations: readonly Declaration[];
  /** Those at the top level. */
  readonly types: readonly JavaType[];
  /** Its `main` stands in no class, as Java 25 allows. The whole file is then its one type. */
  readonly isCompact: boolean;
  /** Every identifier in the code. */
  readonly words: ReadonlySet<string>;
  /** It is the instructor's, not the student's. */
  readonly support?: boolean | undefined;
}

export interface DottedName {
  /** Such as `java.util.List` or `java.util.*`. */
  readonly name: string;
  readonly line: number;
}

export interface JavaImport extends DottedName {
  readonly isModule: boolean;
  /** Where the statement lies in the text. */
  readonly start: number;
  readonly end: number;
}

export interface Declaration {
  readonly keyword: string;
  readonly name: string;
  /** What it extends, as it is written. */
  readonly parent: string | undefined;
  /** The place of its keyword among the file's tokens. */
  readonly at: number;
}

export interface JavaType {
  readonly name: string;
  readonly qualifiedName: string;
  readonly parent?: string | undefined;
  readonly hasMain: boolean;
  /** It has a `main`, but no `public static void main(String[])`, which every Java before 25 demands. */
  readonly hasOnlyNewMain: boolean;
  /** From its keyword to its closing brace. */
  readonly tokens: Tokens;
  /** Where it lies in the text, with its modifiers. */
  readonly start: number;
  readonly end: number;
}

export async function scanSource(path: string, text: string): Promise<JavaSource> {
  const { tokens } = await codeIn({ text }, 'java');
  const [packageAt] = placesOf(tokens, 'package _');
  const packageName = packageAt === undefined ? '' : dottedAt(tokens, packageAt + 1).name;
  const declarations = declarationsIn(tokens);
  const declared = topLevelTypes(tokens, declarations, packageName);
  const wholeFile = fileAsType({ path, text, tokens }, declared);
  return {
    path,
    text,
    tokens,
    packageName,
    imports: placesOf(tokens, 'import _').map((at) => importAt(tokens, at)),
    dottedNames: placesOf(tokens, '_ .')
      .filter((at) => tokens[at - 1]?.text !== '.')
      .map((at) => dottedAt(tokens, at)),
    declarations,
    types: wholeFile ? [wholeFile] : declared,
    isCompact: wholeFile !== undefined,
    words: new Set(tokens.filter(isName).map((token) => token.text)),
  };
}

/** Whether the file names this package or class in full, or something inside it. */
export function mentions({ dottedNames }: JavaSource, whole: string): boolean {
  return dottedNames.some(({ name }) => `${name}.`.startsWith(`${whole}.`));
}

export function qualified(packageName: string, name: string): string {
  return packageName ? `${packageName}.${name}` : name;
}

/** Such as `List` of `java.util.List`. */
export function simpleNameOf(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf('.') + 1);
}

/** The class that a file with no class stands for. A course platform may have put a dash or a space in its name. */
export function classNameOf(path: string): string {
  return posix
    .parse(path)
    .name.replace(/[^\p{L}\p{Nd}_$]/gu, '_')
    .replace(/^(?=\p{Nd}|$)/u, '$');
}

/** The file's name as the compiler is told it, and so as a stack trace has it. */
export function compiledName({ path, isCompact }: JavaSource): string {
  return isCompact ? `${classNameOf(path)}.java` : posix.basename(path);
}

/** A brace too many also leaves `main` outside. Then the braces do not match. */
function fileAsType(
  { path, text, tokens }: Pick<JavaSource, 'path' | 'text' | 'tokens'>,
  declared: readonly JavaType[],
): JavaType | undefined {
  const name = classNameOf(path);
  const inside = declared.reduce((sum, type) => sum + mainsIn(type.tokens).length, 0);
  if (mainsIn(tokens).length === inside) return undefined;
  if (declared.length > 0 && placesOf(tokens, '{').length !== placesOf(tokens, '}').length) return undefined;
  return { name, qualifiedName: name, hasMain: true, hasOnlyNewMain: false, tokens, start: 0, end: text.length };
}

function dottedAt(tokens: Tokens, first: number): DottedName & { readonly next: number } {
  const parts = [tokens[first]?.text];
  let next = first + 1;
  for (; tokens[next]?.text === '.' && (isName(tokens[next + 1]) || tokens[next + 1]?.text === '*'); next += 2) {
    parts.push(tokens[next + 1]?.text);
  }
  return { name: parts.join('.'), line: tokens[first]?.line ?? 1, next };
}

function importAt(tokens: Tokens, at: number): JavaImport {
  const modifier = isName(tokens[at + 2]) ? tokens[at + 1]?.text : undefined;
  const isModule = modifier === 'module';
  const { name, line, next } = dottedAt(tokens, isModule || modifier === 'static' ? at + 2 : at + 1);
  const last = tokens[tokens[next]?.text === ';' ? next : next - 1];
  return { name, line, isModule, start: tokens[at]?.start ?? 0, end: last?.end ?? 0 };
}

function declarationsIn(tokens: Tokens): Declaration[] {
  return placesOf(tokens, 'class|interface|enum|record _')
    .filter((at) => tokens[at - 1]?.text !== '.')
    .map((at) => {
      const [keyword = '', name = ''] = tokens.slice(at, at + 2).map(({ text }) => text);
      const next = nextOf(tokens, at, 'extends', '{');
      return {
        keyword,
        name,
        at,
        parent: tokens[next]?.text === 'extends' ? dottedAt(tokens, next + 1).name : undefined,
      };
    });
}

/** By the braces, as the compiler goes. One that is never closed ends with the file. */
function topLevelTypes(tokens: Tokens, declarations: readonly Declaration[], packageName: string): JavaType[] {
  const declaredAt = new Map(declarations.map((each) => [each.at, each]));
  const spans: (Declaration & { last?: number })[] = [];
  let depth = 0;
  for (const [at, { text }] of tokens.entries()) {
    const declaration = declaredAt.get(at);
    const open = spans.at(-1);
    if (declaration && depth === 0) {
      if (open) open.last ??= at - 1;
      spans.push({ ...declaration });
    }
    if (text === '{') depth++;
    if (text === '}' && depth > 0 && --depth === 0 && open) open.last ??= at;
  }
  return spans.map(({ keyword, name, parent, at, last = tokens.length - 1 }) => {
    const own = tokens.slice(at, last + 1);
    const mains = mainsIn(own);
    const isOld = (main: Main): boolean => {
      const modifiers = own.slice(statementStart(own, main.at), main.at).map(({ text }) => text);
      const isPublic = modifiers.includes('public') || keyword === 'interface';
      return isPublic && modifiers.includes('static') && main.parameter !== undefined;
    };
    return {
      name,
      qualifiedName: qualified(packageName, name),
      parent,
      hasMain: mains.length > 0,
      hasOnlyNewMain: mains.length > 0 && !mains.some(isOld),
      tokens: own,
      start: tokens[statementStart(tokens, at)]?.start ?? 0,
      end: tokens[last]?.end ?? 0,
    };
  });
}
