import { posix } from 'node:path';
import { blanking, longString, SLASH_COMMENT, shortString } from '../code.ts';

/** What can be told of a Java file without a compiler, even when it has errors. */
export interface JavaSource {
  /** Inside the submission, with `/`. */
  readonly path: string;
  readonly text: string;
  /** The text with comments and literals blanked out, and of the same length. */
  readonly code: string;
  /** Empty for the default package. */
  readonly packageName: string;
  /** Such as `java.util.List` or `java.util.*`. */
  readonly imports: readonly string[];
  /** Those at the top level. */
  readonly types: readonly JavaType[];
  /** Its `main` stands in no class, as Java 25 allows. The whole file is then its one type. */
  readonly isCompact: boolean;
  /** Every identifier in the code. */
  readonly words: ReadonlySet<string>;
  /** It is the instructor's, not the student's. */
  readonly support?: boolean | undefined;
}

export interface JavaType {
  readonly name: string;
  readonly qualifiedName: string;
  readonly hasMain: boolean;
  /** It has a `main`, but no `public static void main(String[])`, which every Java before 25 demands. */
  readonly hasOnlyNewMain: boolean;
  /** Where it lies in the text, from its keyword to just past its closing brace. */
  readonly start: number;
  readonly end: number;
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
export const codeOf: (text: string) => string = blanking(
  SLASH_COMMENT,
  longString('"""'),
  ...['"', "'"].map(shortString),
);
const structure = new RegExp(String.raw`[{}]|(?<![.\w$])(?:class|interface|enum|record)\s+(${NAME})`, 'gu');
const mainMethod = /\bvoid\s+main\s*\(\s*(?:(?:final\s+)?(?:java\.lang\.)?String\s*(?:\[|\.{3}|[\w$]+\s*\[)|\))/g;

export function scanSource(path: string, text: string): JavaSource {
  const code = codeOf(text);
  const packageName = namesAfter('package', code)[0] ?? '';
  const declared = topLevelTypes(code, packageName);
  const wholeFile = fileAsType(path, code, declared);
  return {
    path,
    text,
    code,
    packageName,
    imports: namesAfter(String.raw`import(?:\s+static)?`, code),
    types: wholeFile ? [wholeFile] : declared,
    isCompact: wholeFile !== undefined,
    words: new Set(code.match(new RegExp(NAME, 'gu'))),
  };
}

export function qualified(packageName: string, name: string): string {
  return packageName ? `${packageName}.${name}` : name;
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
function fileAsType(path: string, code: string, declared: readonly JavaType[]): JavaType | undefined {
  const name = classNameOf(path);
  const isOutside = ({ index }: RegExpExecArray): boolean =>
    declared.every(({ start, end }) => index < start || index >= end);
  if (![...code.matchAll(mainMethod)].some(isOutside)) return undefined;
  if (declared.length > 0 && code.split('{').length !== code.split('}').length) return undefined;
  return { name, qualifiedName: name, hasMain: true, hasOnlyNewMain: false, start: 0, end: code.length };
}

function mainsIn(type: string): Pick<JavaType, 'hasMain' | 'hasOnlyNewMain'> {
  const mains = [...type.matchAll(mainMethod)];
  const isOld = ({ 0: heading, index }: RegExpExecArray): boolean => {
    const modifiers = type.slice(Math.max(...[';', '{', '}'].map((mark) => type.lastIndexOf(mark, index))) + 1, index);
    const isPublic = /\bpublic\b/.test(modifiers) || type.startsWith('interface');
    return isPublic && /\bstatic\b/.test(modifiers) && !heading.endsWith(')');
  };
  return { hasMain: mains.length > 0, hasOnlyNewMain: mains.length > 0 && !mains.some(isOld) };
}

function namesAfter(keyword: string, code: string): string[] {
  const statement = new RegExp(String.raw`\b${keyword}\s+(${NAME}(?:\s*\.\s*(?:${NAME}|\*))*)`, 'gu');
  return [...code.matchAll(statement)].map(([, name = '']) => name.replace(/\s/g, ''));
}

function topLevelTypes(code: string, packageName: string): JavaType[] {
  const spans: { name: string; start: number; end: number }[] = [];
  let depth = 0;
  for (const { 0: token, 1: name, index } of code.matchAll(structure)) {
    if (name && depth === 0) spans.push({ name, start: index, end: code.length });
    if (token === '{') depth++;
    if (token !== '}' || depth === 0) continue;
    depth--;
    const open = spans.at(-1);
    if (depth === 0 && open?.end === code.length) open.end = index + 1;
  }
  return spans.map((span) => ({
    ...span,
    qualifiedName: qualified(packageName, span.name),
    ...mainsIn(code.slice(span.start, span.end)),
  }));
}
