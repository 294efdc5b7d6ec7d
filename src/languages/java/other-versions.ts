import { type JavaSource, scanSource } from './scan.ts';
import type { CompileError } from './warm-compiler.ts';

const strayImport =
  /\bimport\s+(?:static\s+)?(?:com\.sun|sun|jdk|org\.omg|org\.junit|javax\.(?:xml|annotation|activation|jws))\.[\w.*]+\s*;/g;
const newerSyntax = /^(patterns|null) in switch .* preview feature/;
const newerMethod =
  /symbol:\s+method (((get|add|remove)(First|Last)|reversed)\(.*\s+location: .*java\.util\.(Array)?List\b|clamp\(.*\s+location: class java\.lang\.Math)/;

/**
 * An editor adds imports by itself, of classes that only the student's JDK or project has. This blanks those that the
 * compiler refused and that nothing uses, and gives the same source if there are none.
 */
export function withoutStrayImports(source: JavaSource, errors: readonly CompileError[]): JavaSource {
  const offsets = errors.filter(({ path }) => path === source.path).map(({ offset }) => offset);
  let { text } = source;
  for (const { 0: statement, index: start } of source.code.matchAll(strayImport)) {
    const end = start + statement.length;
    const name = /(\w+)\s*;$/.exec(statement)?.[1];
    const isUsed = name !== undefined && new RegExp(String.raw`\b${name}\b`).test(source.code.slice(end));
    if (isUsed || !offsets.some((offset) => offset >= start && offset < end)) continue;
    text = text.slice(0, start) + statement.replace(/\S/g, ' ') + text.slice(end);
  }
  return text === source.text ? source : scanSource(source.path, text);
}

/** Whether an error is one that Java 21 would not give. */
export function wantsNewerJava({ message }: CompileError): boolean {
  return newerSyntax.test(message) || newerMethod.test(message);
}
