import { posix } from 'node:path';
import { codeOf } from '../../../languages/code.ts';
import type { Language } from '../../../formats/source/language.ts';
import type { Failure } from '../../../result/verdict.ts';
import { type SourceFile, sourceFilesOf } from '../../../submission/source-files.ts';
import type { Context } from '../../../submission/submission.ts';
import { listed } from '../../../support/words.ts';
import { looseName } from './names.ts';

export interface Wanted {
  readonly what: 'function' | 'class' | 'class or function';
  readonly names: readonly string[];
  /** By default all that can be called. */
  readonly languages?: readonly Language[];
}

export interface Definition {
  readonly source: SourceFile;
  /** Set when several files define it. */
  readonly note?: string | undefined;
}

const NAME = String.raw`([\p{L}_$][\p{L}\p{N}_$]*)`;
const BEFORE = String.raw`(?<![\p{L}\p{N}_$])`;

/** `assigned` finds the other ways in which a name comes about. */
const patterns: Partial<Record<Language, Record<'function' | 'class' | 'assigned', string>>> = {
  python: {
    function: String.raw`\bdef\s+${NAME}`,
    class: String.raw`\bclass\s+${NAME}`,
    assigned: String.raw`^${NAME}\s*=|\bas\s+${NAME}`,
  },
  java: {
    function: String.raw`(?<=[\w\]>]\s{1,40}|[\]>])(?<!\bnew\s{1,40})${BEFORE}${NAME}\s*\([^(){};]*\)[\w\s,.[\]]*\{`,
    class: String.raw`\b(?:class|record)\s+${NAME}`,
    assigned: '(?!)',
  },
  javascript: {
    function: String.raw`\bfunction[\s*]+${NAME}|${BEFORE}${NAME}\s*=\s*(?:function\b|\([^()]*\)[^=;{}()]*=>|[\w$]+\s*=>)`,
    class: String.raw`\bclass\s+${NAME}`,
    assigned: String.raw`(?:\b(?:const|let|var|as)\s+|\bexports\.)${NAME}|${BEFORE}${NAME}\s*(?::|\([^()]*\)[^(){};]*\{)`,
  },
};

const KEYWORDS = ['if', 'for', 'while', 'switch', 'catch', 'main'];
const defaultExport = /\bexport\s+default\b|\bmodule\s*\.\s*exports\s*=\s*[^\s{]/;
const leftOver =
  /(^|[^a-z])(back-?ups?|bak|old|copy|orig(inal)?|starter|skeleton|template|checkpoints?|dist|build)([^a-z]|$)/i;
const testFile = /(^|[^a-z])(test|spec)s?([^a-z]|$)|[a-z]Test/;

/** The file that defines a function or class. It reads text alone, so a file that does not compile is found too. */
export async function findDefinition(context: Context, wanted: Wanted): Promise<Definition | Failure> {
  const sources = await candidates(context, wanted);
  const ranked = sources
    .map((source) => ({ source, doubt: doubtAbout(source, wanted) }))
    .filter(({ doubt }) => doubt < Number.POSITIVE_INFINITY)
    // Of two equal files the shorter is likelier to be the starter code.
    .sort((one, other) => one.doubt - other.doubt || other.source.text.length - one.source.text.length);
  const [best, ...others] = ranked;
  if (!best) return nothingFound(sources, wanted);
  const rivals = others.filter(({ doubt }) => doubt < DOUBT.assigned).map(({ source }) => source.path);
  const note = `${best.source.path} was graded, and not ${listed(rivals.slice(0, 5), 'or')}, where the same name is defined.`;
  return { source: best.source, note: rivals.length > 0 ? note : undefined };
}

async function candidates({ handedIn, part }: Context, { languages }: Wanted): Promise<SourceFile[]> {
  const sources = (await sourceFilesOf(handedIn)).filter(
    ({ language }) => language in patterns && (languages?.includes(language) ?? true),
  );
  const { entry } = part.settings.program;
  const named = sources.filter(({ path }) => entry && `/${path}`.endsWith(`/${entry}`));
  return named.length > 0 ? named : sources;
}

/** Each outweighs all that follow it. */
const DOUBT = {
  defaultExport: 6400,
  assigned: 3200,
  leftOver: 1600,
  loose: 800,
  test: 400,
  notebook: 200,
  misnamed: 100,
};

function doubtAbout(source: SourceFile, wanted: Wanted): number {
  const { path, language, text } = source;
  const code = codeOf(text, language);
  const isWanted = (name: string): boolean => wanted.names.some((each) => looseName(each) === looseName(name));
  const declared = declaredIn(code, language, wanted).filter(isWanted);
  const assigned = namesIn(code, patterns[language]?.assigned).some(isWanted);
  const exportsDefault = language === 'javascript' && defaultExport.test(code) && !/\.config\./.test(path);
  if (declared.length === 0 && !assigned && !exportsDefault) return Number.POSITIVE_INFINITY;
  const reasons: Record<keyof typeof DOUBT, boolean> = {
    defaultExport: declared.length === 0 && !assigned,
    assigned: declared.length === 0,
    leftOver: leftOver.test(path),
    loose: !declared.some((name) => wanted.names.includes(name)),
    test: testFile.test(path),
    notebook: path.endsWith('.ipynb'),
    misnamed: !isWanted(posix.parse(path).name),
  };
  const weights = Object.entries(DOUBT).map(([reason, weight]) => (Reflect.get(reasons, reason) ? weight : 0));
  return weights.reduce((sum, weight) => sum + weight, path.split('/').length);
}

function declaredIn(code: string, language: Language, { what }: Wanted): string[] {
  const kinds = what === 'class or function' ? (['class', 'function'] as const) : [what];
  // Before `class`, JavaScript made objects with functions, and many programs still do.
  const all = language === 'javascript' && what === 'class' ? (['class', 'function'] as const) : kinds;
  return all.flatMap((kind) => namesIn(code, patterns[language]?.[kind])).filter((name) => !KEYWORDS.includes(name));
}

function namesIn(code: string, pattern = '(?!)'): string[] {
  return [...code.matchAll(new RegExp(pattern, 'gmu'))].map(([, one, other = '']) => one ?? other);
}

function nothingFound(sources: readonly SourceFile[], wanted: Wanted): Failure {
  const present = new Set(
    sources.flatMap(({ text, language }) => declaredIn(codeOf(text, language), language, wanted)),
  );
  const instead =
    sources.length === 0
      ? ' The submission has no source file in a language that can be graded here.'
      : present.size > 0
        ? ` The submission defines ${listed([...present].slice(0, 8))}.`
        : '';
  return { reason: 'missing', message: `No file defines the ${wanted.what} ${listed(wanted.names, 'or')}.${instead}` };
}
