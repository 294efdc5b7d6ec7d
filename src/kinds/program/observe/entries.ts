import { posix } from 'node:path';
import { LANGUAGES } from '../../../languages/index.ts';
import type { Entry } from '../../../languages/language.ts';
import type { Unbuilt } from '../../../languages/program.ts';
import { sourcesIn, stemOf } from '../../../submission/sources.ts';
import type { Context } from '../../../submission/submission.ts';
import { withoutNumber } from '../../../submission/unpack/renames.ts';
import { listed } from '../../../support/words.ts';

const testName = /(^|[/_. -])(tests?|spec|conftest|setup|config)([/_. -]|$)|Tests?(er)?\.\w+$|(^|\/)Test[A-Z]/;
const leftOverName =
  /(^|[^a-z])(back-?ups?|bak|old|copy|orig(inal)?|starter|skeleton|template|unused|dist|build)([^a-z]|$)/i;
const toolName =
  /(^|[^a-z])(visuali[sz]\w+|viewer|plot|gui|animat\w+|prepared\w*|demo|random|generat(e|or)|make_\w+|convert\w*|compare|check(er)?)([^a-z]|$)/i;
const mainName = /^(_*main_*|index|app|run|life|(conways?)?[_ -]?game[_ -]?of[_ -]?life|gol|conway)$/i;

/** What speaks for an entry, weightiest first. */
const merits: readonly ((entry: Entry) => boolean)[] = [
  ({ path }) => !testName.test(path),
  ({ readsInput }) => readsInput,
  ({ path }) => !leftOverName.test(path),
  ({ path }) => !toolName.test(stemOf(path).replace(/(?<=[a-z])(?=[A-Z])/g, '_')),
  ({ isImported }) => !isImported,
  ({ isDeclared }) => isDeclared === true,
  ({ path }) => mainName.test(stemOf(path)),
];

/** The files that the submission could be started from, in any language. */
export async function entriesOf(context: Context): Promise<Entry[]> {
  const { via, file } = context.part.settings.input;
  const declared = declaredStems(context);
  return (await Promise.all(LANGUAGES.map((language) => language.entries(context)))).flat().map((entry) => ({
    ...entry,
    readsInput: entry.readsInput || (via === 'file' && entry.text.includes(posix.basename(file))),
    isDeclared: declared.has(stemOf(entry.path)),
  }));
}

/** Never guesses between entries that look equally likely. */
export function chooseEntry(
  entries: readonly Entry[],
  wanted: string | undefined,
): { entry: Entry; notes: string[] } | Unbuilt {
  const named = wanted === undefined ? [] : entries.filter(({ path }) => isNamed(path, wanted));
  const best = merits.reduce(
    (left, merit) => (left.some(merit) ? left.filter(merit) : left),
    named.length > 0 ? named : [...entries],
  );
  const [entry] = best;
  if (!entry) return { failure: { reason: 'missing', message: 'The submission holds no program that can be run.' } };
  if (best.some(({ text }) => text !== entry.text)) {
    const message = `It is not clear which of ${pathsOf(best)} starts the program. Say how to run it with --command, or set program.entry.`;
    return { failure: { reason: 'needs-person', message } };
  }
  if (wanted !== undefined && named.length === 0)
    return { entry, notes: [`There is no ${wanted}, so ${entry.path} was run.`] };
  const others = entries.filter((other) => other !== entry && !other.isImported);
  const isOpen = others.length > 0 && named.length !== 1;
  return { entry, notes: isOpen ? [`${entry.path} was chosen as the entry point, over ${pathsOf(others)}.`] : [] };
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

function isNamed(path: string, wanted: string): boolean {
  const ending = `/${posix.normalize(wanted)}`.toLowerCase();
  return [path, withoutNumber(path)].some((name) => `/${name}`.toLowerCase().endsWith(ending));
}

function pathsOf(entries: readonly Entry[]): string {
  const paths = entries.map(({ path }) => path);
  return listed(paths.length > 5 ? [...paths.slice(0, 4), `${paths.length - 4} more`] : paths);
}
