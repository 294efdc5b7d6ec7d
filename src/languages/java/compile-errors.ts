import { atLine, type Failure } from '../../result/verdict.ts';
import { clipped, counted, listed } from '../../support/words.ts';
import type { JavaSource } from './scan.ts';
import type { CompileError } from './warm-compiler.ts';

const ERRORS_SHOWN = 5;
const LINE_SHOWN = 200;

export interface BuildError extends CompileError {
  /** What the code needs and this machine lacks, such as "a newer Java than 17". Without it, the error is a slip. */
  readonly lack?: string | undefined;
}

/** The compiler's first errors, laid out as javac does. */
export function buildFailure(errors: readonly BuildError[], sources: readonly JavaSource[]): Failure {
  const [first] = errors;
  if (!first)
    return { reason: 'needs-person', message: 'The compiler gave up on the sources without naming an error.' };
  const shown = errors.slice(0, ERRORS_SHOWN).map((error) => errorText(error, sources));
  if (errors.length > ERRORS_SHOWN) shown.push(`and ${counted(errors.length - ERRORS_SHOWN, 'more error')}`);
  const cause = clipped(first.message.split('\n')[0] ?? '', LINE_SHOWN);
  // One lack brings many errors after it, which look like slips.
  const ours = errors.find(({ lack }) => lack);
  const { path, line } = ours ?? first;
  const place = line > 0 ? { file: path, line } : undefined;
  if (ours) {
    const message = `The code${atLine(place)} needs ${ours.lack}.`;
    return { reason: 'needs-person', message, cause: ours.lack, place, detail: shown.join('\n') };
  }
  const message = `The code does not compile: ${first.path}:${first.line}: ${cause}.${absentClasses(errors, sources)}`;
  return { reason: 'build-failed', message, error: cause, place, detail: shown.join('\n') };
}

function errorText({ path, line, offset, message }: CompileError, sources: readonly JavaSource[]): string {
  const [headline, ...rest] = clipped(message, 1000).split(/\r?\n/);
  const text = sources.find((source) => source.path === path)?.text;
  const quoted = text === undefined || offset < 0 ? [] : quote(text, offset);
  return [`${path}:${line}: error: ${headline}`, ...quoted, ...rest].join('\n');
}

function quote(text: string, offset: number): string[] {
  const before = /[^\r\n]*$/.exec(text.slice(Math.max(0, offset - LINE_SHOWN), offset))?.[0] ?? '';
  const after = /^[^\r\n]*/.exec(text.slice(offset, offset + LINE_SHOWN))?.[0] ?? '';
  return [before + after, `${before.replace(/[^\t]/g, ' ')}^`];
}

/** "cannot find symbol" does not tell a beginner that a file is missing from what they handed in. */
function absentClasses(errors: readonly CompileError[], sources: readonly JavaSource[]): string {
  const names = new Set(errors.flatMap(({ message }) => /symbol:\s+class (\S+)/.exec(message)?.[1] ?? []));
  const declared = new Set(sources.flatMap(({ declarations }) => declarations.map(({ name }) => name)));
  const absent = [...names].filter((name) => !declared.has(name));
  if (absent.length === 0) return '';
  return ` Nothing declares ${listed(absent.slice(0, ERRORS_SHOWN), 'or')}: a file was not handed in, or an import is missing.`;
}
