import type { Library } from '../../../languages/library.ts';
import type { Loading } from '../../../languages/loading.ts';
import type { SubmissionKind } from '../../../result/kinds.ts';
import type { Context, Submission } from '../../../submission/submission.ts';
import { counted } from '../../../support/words.ts';

const SKIPPED_SHOWN = 3;

/** Each language is loaded only when it is met, since JavaScript's brings two parsers with it. */
export async function openLibrary(context: Context, loading: Loading): Promise<Library> {
  if (loading.entry.language === 'java')
    return (await import('../../../languages/java/library.ts')).openJava(context, loading);
  if (loading.entry.language === 'python')
    return (await import('../../../languages/python/library.ts')).openPython(context, loading);
  return (await import('../../../languages/javascript/library.ts')).openNode(context, loading);
}

/** Closes the library if the work throws, as it does when a package is missing. */
export async function closingOnError<Value>(library: Library, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    await library.close();
    throw error;
  }
}

export function librarySubmission(
  kind: SubmissionKind,
  library: Library,
  choices: readonly (string | undefined)[],
  observe: Submission['observe'],
): Submission {
  return {
    kind,
    get notes(): string[] {
      const more = library.skipped.length - SKIPPED_SHOWN;
      return [
        ...choices.filter((note) => note !== undefined),
        ...library.skipped.slice(0, SKIPPED_SHOWN),
        ...(more > 0 ? [`Further down, ${counted(more, 'more statement')} failed too.`] : []),
      ];
    },
    toolchain: library.toolchain,
    askable: true,
    observe,
    close: () => library.close(),
  };
}
