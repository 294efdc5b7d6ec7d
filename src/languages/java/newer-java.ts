import { isLiteral, nextOf, placesOf, type Tokens } from '../code.ts';
import { type Java, releaseOf } from './jdk.ts';
import { jdkNames } from './jdk-names.ts';
import { mainsIn } from './methods.ts';
import { type JavaSource, mentions, simpleNameOf } from './scan.ts';
import type { CompileError } from './warm-compiler.ts';

/** The first Java that starts a `main` of any shape. */
const ANY_MAIN = 25;
const OLD_MAIN = 'lifecheck.old.main';

/** javac's codes for a feature that it knows of and has switched off. */
const switchedOff = /\.(preview|feature\.not\.supported)\b/;

/** Its codes for rules that Java has dropped since 17: on `_`, on code before `super()`, and on `main`. */
const droppedRule = /\.(underscore\.as\.identifier|call\.must\.be\.first|old\.main)/;

/** What is lacking, if another Java would not give this error. */
export function newerJavaFor(error: CompileError, sources: readonly JavaSource[], java: Java): string | undefined {
  const release = releaseOf(java);
  const source = sources.find(({ path }) => path === error.path);
  if (source && hasStringTemplate(source.tokens))
    return 'string templates, which were only a preview in Java 21 and 22';
  const isOnRecord = source && release < jdkNames().release && isAllowedSince(error, source, sources);
  return switchedOff.test(error.code) || isOnRecord ? `a newer Java than ${release}` : undefined;
}

function isAllowedSince(error: CompileError, source: JavaSource, sources: readonly JavaSource[]): boolean {
  const isQualifiedLabel = error.code.includes('.enum.label.') && source.text[error.offset] === '.';
  return (
    source.isCompact ||
    droppedRule.test(error.code) ||
    isQualifiedLabel ||
    (/\.(expected|illegal\.start)/.test(error.code) && hasNewGrammar(source)) ||
    namesNewClass(error, source) ||
    namesNewMember(error, sources) ||
    callsNewOverload(error, source)
  );
}

/** Only the previews in Java 21 and 22 had these. */
function hasStringTemplate(tokens: Tokens): boolean {
  return placesOf(tokens, 'STR|FMT .').some((at) => tokens.slice(at + 2, at + 3).some(isLiteral));
}

/** The import of a module and the pattern of a record, which an older javac cannot even read. */
function hasNewGrammar({ imports, tokens }: JavaSource): boolean {
  const isRecordPattern = (at: number): boolean => {
    const next = nextOf(tokens, at, '(', ')', '{', '}', ';', ':', '->', '&&', '||', '?');
    const isCall = tokens[at]?.text === 'case' && tokens[next + 1]?.text === ')';
    const afterName = tokens.slice(at + 1, next).find((token, step) => step % 2 === 1 && token.text !== '.');
    return tokens[next]?.text === '(' && !isCall && (afterName === undefined || afterName.text === '<');
  };
  return imports.some(({ isModule }) => isModule) || placesOf(tokens, 'instanceof|case _').some(isRecordPattern);
}

/** An older Java compiles any `main`, and then does not start it. */
export function refusedMain(java: Java, sources: readonly JavaSource[], mainClass: string | undefined): CompileError[] {
  if (releaseOf(java) >= ANY_MAIN) return [];
  return sources.flatMap(({ path, types }) => {
    const type = types.find(({ qualifiedName }) => qualifiedName === mainClass);
    if (!type?.hasOnlyNewMain) return [];
    const [main] = mainsIn(type.tokens);
    const { start: offset = 0, line = 1 } = type.tokens[main?.at ?? 0] ?? {};
    const message = `before Java ${ANY_MAIN}, a program starts only from public static void main(String[] args)`;
    return { path, line, offset, code: OLD_MAIN, message };
  });
}

function namesNewClass({ message }: CompileError, source: JavaSource): boolean {
  const [, symbol, absent] = /symbol:\s+(?:class|variable) (\S+)|^package (\S+) does not exist/.exec(message) ?? [];
  return jdkNames().classes.some((each) => {
    const [home, name] = [each.slice(0, each.lastIndexOf('.')), simpleNameOf(each)];
    const isVisible = home === 'java.lang' || mentions(source, home);
    return home === absent || (isVisible && name === (symbol ?? absent));
  });
}

/** The error speaks of a class of the JDK, or of the student's that extends one, and of a name that it has gained since. */
function namesNewMember({ message }: CompileError, sources: readonly JavaSource[]): boolean {
  const named = new Set(message.match(/[\w$]+(?:\.[\w$]+)*/g));
  const words = new Set(message.match(/[\w$]+/g));
  const inherited = sources
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ name, parent }) => (parent && words.has(name) ? `.${parent.split('.').at(-1)}` : []));
  return Object.entries(jdkNames().members).some(
    ([owner, gained]) =>
      (named.has(owner) || inherited.some((ending) => owner.endsWith(ending))) &&
      gained.split(' ').some((name) => words.has(name)),
  );
}

/** Of an argument that fits no overload, javac names only the type. The call is in the source. */
function callsNewOverload({ code, offset }: CompileError, source: JavaSource): boolean {
  if (!code.endsWith('.prob.found.req')) return false;
  const before = source.tokens.filter(({ start }) => start < offset).map(({ text }) => text);
  const opening = before.findLastIndex((text) => ['(', ')', ';'].includes(text));
  const [type, dot, method = '', bracket] = before.slice(opening - 3, opening + 1);
  if (dot !== '.' || bracket !== '(') return false;
  return Object.entries(jdkNames().members).some(
    ([owner, gained]) => owner.endsWith(`.${type}`) && gained.split(' ').includes(method),
  );
}
