import { LifecheckError } from '../../../../support/errors.ts';

/** A word of a command line, or an operator such as `&&` or `<`. */
export interface Word {
  /** As it was typed. */
  readonly raw: string;
  /** Without its quotes. */
  readonly text: string;
  readonly start: number;
  readonly role: 'program' | 'argument' | 'assignment' | 'operator';
  /** Whether only a shell can give it its meaning. */
  readonly needsShell: boolean;
}

// A backslash is part of a path on Windows.
const escaped = process.platform === 'win32' ? '(?!)' : String.raw`\\[\s\S]`;
const quoted = new RegExp(`'[^']*'|"(?:${escaped}|[^"])*"|${escaped}`, 'g');
const token = new RegExp(String.raw`(\d*[<>]+&?|[;&|()\n]+)|(?:${quoted.source}|[^\s;&|()<>'"])+|(['"])`, 'g');

/** After these a program is named. */
const leadsOn = new Set(['!', '{', 'do', 'elif', 'else', 'env', 'exec', 'if', 'then', 'time', 'until', 'while']);

const shellWords = new Set([
  ...leadsOn,
  ...'} . : [ [[ break case cd command continue done echo esac eval exit export fi for kill printf read set shift source test trap ulimit umask unset wait'.split(
    ' ',
  ),
]);

/** Splits a command as a POSIX shell would, as far as is needed to find the programs and the files that it names. */
export function wordsOf(command: string): Word[] {
  const words: Word[] = [];
  let expectsProgram = true;
  for (const { 0: raw, 1: operator, 2: strayQuote, index: start } of command.matchAll(token)) {
    if (strayQuote) throw new LifecheckError(`The command has a ${strayQuote} that is never closed: ${command}`);
    const text = raw.replace(quoted, unquoted);
    const previous = words.at(-1);
    const isRedirected = previous?.role === 'operator' && /[<>]/.test(previous.raw);
    let role: Word['role'] = operator ? 'operator' : 'argument';
    if (operator) expectsProgram ||= !/[<>]|\)$/.test(operator);
    else if (expectsProgram && !isRedirected) {
      role = /^\w+=/.test(raw) ? 'assignment' : shellWords.has(text) ? 'operator' : 'program';
      expectsProgram = role === 'assignment' || leadsOn.has(text);
    }
    const expands = /[$`]/.test(raw.replace(/'[^']*'/g, '')) || /[*?[]|^#/.test(raw.replace(quoted, ''));
    words.push({ raw, text, start, role, needsShell: expands || role === 'operator' || role === 'assignment' });
  }
  if (words.length === 0)
    throw new LifecheckError(
      'The command is empty.',
      "Give one such as: --command 'python3 life.py {input} {generations}'",
    );
  return words;
}

/** The word with a variable in place of each placeholder, quoted so that the shell never reads the value as code. */
export function withVariables(raw: string, variableFor: (placeholder: string) => string | undefined): string {
  const fill = (text: string, quote: string): string =>
    text.replace(/(?<!\$)\{(\w+)\}/g, (whole, name: string) => {
      const variable = variableFor(name);
      return variable ? `${quote}"\${${variable}}"${quote}` : whole;
    });
  return raw.replace(new RegExp(String.raw`${quoted.source}|\$?\{\w+\}`, 'g'), (piece) =>
    fill(piece, /^['"]/.exec(piece)?.[0] ?? ''),
  );
}

function unquoted(piece: string): string {
  if (piece.startsWith('\\')) return piece.slice(1);
  const inner = piece.slice(1, -1);
  return piece.startsWith("'") || process.platform === 'win32' ? inner : inner.replace(/\\([$`"\\])/g, '$1');
}
