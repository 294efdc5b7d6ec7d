import { codeOf } from '../../languages/code.ts';
import type { Language } from '../../formats/source/language.ts';

export interface Import {
  /** Such as `scipy.signal.convolve2d`, `java.util.*`, `node:fs` or `sys/types.h`. */
  readonly name: string;
  readonly line: number;
}

interface Found {
  readonly name: string;
  readonly offset: number;
}

const finders: Readonly<Record<Language, (code: string, text: string) => Found[]>> = {
  python: (code, text) => [
    ...pythonImports(code),
    ...quotedAfter(/\b(?:__import__|import_module)\s*\(\s*(?=["'])/g, code, text),
  ],
  java: javaImports,
  javascript: (code, text) =>
    quotedAfter(/(?<![.\w$])(?:(?:from|import)\s*|(?:require|import)\s*\(\s*)(?=["'`])/g, code, text),
  c: (code, text) => quotedAfter(/^[ \t]*#[ \t]*include[ \t]*(?=[<"])/gm, code, text),
};

/** What a file imports, in order. Comments and strings import nothing. */
export function importsIn(text: string, language: Language): Import[] {
  const found = finders[language](codeOf(text, language), text).sort((one, other) => one.offset - other.offset);
  let [line, counted] = [1, 0];
  return found.map(({ name, offset }) => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return { name, line };
  });
}

function pythonImports(code: string): Found[] {
  const statement = /(?:\bfrom[ \t]+([\w.]+)[\s\\]+)?(?<![\w.])import\b[ \t]*(\([^()]*\)|(?:\\\r?\n|[^\n;])+)/g;
  return [...code.matchAll(statement)].flatMap(({ 1: from, 2: list = '', index }) =>
    list
      .split(',')
      .flatMap((item) => /[\w.*]+/.exec(item)?.[0] ?? [])
      .map((name) => ({ name: from ? `${from.replace(/\.$/, '')}.${name}` : name, offset: index })),
  );
}

/** A class that is written out in full is used just as one that is imported. */
function javaImports(code: string): Found[] {
  const use =
    /\bimport\s+(?:static\s+)?([\w$]+(?:\s*\.\s*[\w$*]+)*)|(?<![\w$.])((?:javax?|javafx|org|com)(?:\.[a-z]\w*)+\.[A-Z]\w*)/g;
  return [...code.matchAll(use)].map(({ 1: imported, 2: written = '', index }) => ({
    name: (imported ?? written).replace(/\s/g, ''),
    offset: index,
  }));
}

/** The keyword is found in the code, where the string after it is blank, and the name is then read from the text. */
function quotedAfter(keyword: RegExp, code: string, text: string): Found[] {
  return [...code.matchAll(keyword)].flatMap(({ 0: before, index }) => {
    const offset = index + before.length;
    const name = /^.([^"'`>\n]+)/.exec(text.slice(offset, offset + 300))?.[1];
    return name ? [{ name, offset }] : [];
  });
}
