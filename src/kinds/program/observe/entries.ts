import { posix } from 'node:path';
import { LANGUAGES } from '../../../languages/index.ts';
import type { EntryPoint } from '../../../languages/language.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Version } from '../../../submission/choose.ts';
import { areEquallyLikely, inWords, isNamed, ranked } from '../../../submission/choose.ts';
import { isSomeoneElses } from '../../../submission/other-work.ts';
import { sourcesIn, stemOf } from '../../../submission/sources.ts';
import type { Context } from '../../../submission/submission.ts';
import { listed } from '../../../support/words.ts';

const toolName =
  /(^|[^a-z])(visuali[sz]\w+|viewer|plot|gui|animat\w+|prepared\w*|demo|random|generat(e|or)|make_\w+|convert\w*|compare|check(er)?)([^a-z]|$)/i;
const mainName = /^(_*main_*|index|app|run|life|(conways?)?[_ -]?game[_ -]?of[_ -]?life|gol|conway)$/i;

export interface FoundEntry extends EntryPoint, Version {
  /** What is said of the choice, if it is this one. */
  readonly notes: readonly string[];
}

/** The files that the submission could be started from, in any language, the likeliest first. */
export async function findEntries(context: Context): Promise<FoundEntry[]> {
  const { input, program } = context.part.settings;
  const declared = declaredStems(context);
  const entries = (await Promise.all(LANGUAGES.map((language) => language.entries(context))))
    .flat()
    .filter((entry) => isNamed(entry.path, program.entry) || !isSomeoneElses(entry));
  const opensBoard = ({ text }: EntryPoint): boolean =>
    input.via === 'file' && text.includes(posix.basename(input.file));
  const readsInput = async (entry: EntryPoint): Promise<boolean> => opensBoard(entry) || entry.readsInput();
  const readers = entries.length > 1 ? await Promise.all(entries.map(readsInput)) : [];
  return ranked(
    entries.map((entry, at) => ({
      ...entry,
      readsInput: () => readsInput(entry),
      notes: notesOn(entry, entries, program.entry),
      merits: {
        isNamed: isNamed(entry.path, program.entry),
        isNoCopy: !entry.isCopy,
        readsInput: readers[at] ?? false,
        isNoTool: !toolName.test(inWords(stemOf(entry.path))),
        standsAlone: !entry.isImported,
        isDeclared: declared.has(stemOf(entry.path)),
        isWellNamed: mainName.test(stemOf(entry.path)),
      },
    })),
  );
}

/** lifecheck never guesses between entries that look equally likely. */
export function unclearAmong([first, ...others]: readonly FoundEntry[]): Failure | undefined {
  const equals = others.filter((other) => first && areEquallyLikely(first, other));
  if (!first || equals.every(({ text }) => text === first.text)) return undefined;
  const message = `It is not clear which of ${pathsOf([first, ...equals])} starts the program. Keep only one of them, or say how to run it with --command. (An instructor can set program.entry.)`;
  return { reason: 'needs-person', message };
}

function notesOn(entry: EntryPoint, entries: readonly EntryPoint[], wanted: string | undefined): string[] {
  const named = entries.filter(({ path }) => isNamed(path, wanted));
  if (wanted !== undefined && named.length === 0) return [`There is no ${wanted}, so ${entry.path} was run.`];
  const others = entries.filter((other) => other !== entry && !other.isImported && !other.isCopy);
  const isOpen = others.length > 0 && named.length !== 1;
  return isOpen ? [`${entry.path} was run as the main program, rather than ${pathsOf(others)}.`] : [];
}

/** The names, without their endings, of the sources that a package.json, a Makefile or a run.sh starts or builds. */
function declaredStems({ handedIn }: Context): Set<string> {
  const lines = [
    ...sourcesIn(handedIn, /(^|\/)(makefile|CMakeLists\.txt|run\.(sh|bat))$/i).map(({ text }) =>
      text.replace(/#.*/g, ''),
    ),
    ...sourcesIn(handedIn, /(^|\/)package\.json$/).map(
      ({ text }) => (/"start"\s*:\s*"[^"]*"/.exec(text) ?? /"(main|bin)"\s*:[^,]*/.exec(text))?.[0] ?? '',
    ),
  ];
  return new Set(
    lines
      .flatMap((line) => line.split(/[^\w.-]+/))
      .filter((word) => word.includes('.'))
      .map(stemOf),
  );
}

function pathsOf(entries: readonly EntryPoint[]): string {
  const paths = entries.map(({ path }) => path);
  return listed(paths.length > 5 ? [...paths.slice(0, 4), `${paths.length - 4} more`] : paths);
}
