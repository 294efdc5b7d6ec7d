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
  /** Every identifier in the code. */
  readonly words: ReadonlySet<string>;
  /** It is the instructor's, not the student's. */
  readonly support?: boolean | undefined;
}

export interface JavaType {
  readonly name: string;
  readonly qualifiedName: string;
  readonly hasMain: boolean;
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
const mainMethod = /\bvoid\s+main\s*\(\s*(?:(?:final\s+)?(?:java\.lang\.)?String\s*(?:\[|\.{3}|[\w$]+\s*\[)|\))/;

export function scanSource(path: string, text: string): JavaSource {
  const code = codeOf(text);
  const packageName = namesAfter('package', code)[0] ?? '';
  return {
    path,
    text,
    code,
    packageName,
    imports: namesAfter(String.raw`import(?:\s+static)?`, code),
    types: topLevelTypes(code, packageName),
    words: new Set(code.match(new RegExp(NAME, 'gu'))),
  };
}

export function qualified(packageName: string, name: string): string {
  return packageName ? `${packageName}.${name}` : name;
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
    hasMain: mainMethod.test(code.slice(span.start, span.end)),
  }));
}
