import type { Library } from '../../../languages/library.ts';
import type { Submission } from '../../../submission/submission.ts';
import { counted } from '../../../support/words.ts';

const SKIPPED_SHOWN = 3;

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
  library: Library,
  choices: readonly (string | undefined)[],
  observe: Submission['observe'],
): Submission {
  return {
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
