import { LANGUAGES, SOURCE_ENDINGS } from '../../../languages/index.ts';
import type { Language, Scan } from '../../../languages/language.ts';
import { looseName } from '../../../languages/library.ts';
import type { Failure } from '../../../result/verdict.ts';
import { isNamed, nearnessOf, ranked, type Version } from '../../../submission/choose.ts';
import { isSomeoneElses, otherWorkIn } from '../../../submission/other-work.ts';
import { type SourceFile, sourcesIn, stemOf } from '../../../submission/sources.ts';
import type { Context } from '../../../submission/submission.ts';
import { listed } from '../../../support/words.ts';

export interface Wanted {
  readonly what: 'function' | 'class' | 'class or function';
  readonly names: readonly string[];
  /** By default all that can be called. */
  readonly languages?: readonly Language[];
}

export interface Definition extends SourceFile {
  readonly language: Language;
  readonly load: NonNullable<Language['calls']>['load'];
  /** Set when several files define it. */
  readonly note?: string | undefined;
}

type Scanned = Definition & Scan;

const DEFINES = { byDeclaration: 3, inAnotherWay: 2, asDefaultExport: 1 };

/** The files that define a function or class, the likeliest first. */
export async function findDefinitions(context: Context, wanted: Wanted): Promise<Definition[] | Failure> {
  const sources = await scanned(context, wanted);
  const { entry } = context.part.settings.program;
  const found = ranked(
    sources.map((source) => ({
      ...source,
      merits: { isNamed: isNamed(source.path, entry), ...meritsOf(source, wanted) },
    })),
  ).filter(({ merits }) => merits.defines);
  if (found.length === 0) return nothingFound(sources, wanted, context);
  return found.map((one) => {
    const rivals = found.filter(
      (other) => other !== one && !one.merits.isNamed && other.merits.defines === DEFINES.byDeclaration,
    );
    const others = listed(
      rivals.slice(0, 5).map(({ path }) => path),
      'or',
    );
    return {
      ...one,
      note: others ? `${one.path} was graded, and not ${others}, where the same name is defined.` : undefined,
    };
  });
}

function scanned({ handedIn, part }: Context, { languages = LANGUAGES }: Wanted): Promise<Scanned[]> {
  const sources = languages.flatMap((language) => {
    const load = language.calls?.load;
    if (!load) return [];
    return sourcesIn(handedIn, language.endings)
      .filter((file) => isNamed(file.path, part.settings.program.entry) || !isSomeoneElses(file))
      .map(async (file) => ({ ...file, ...(await language.scan(file)), language, load }));
  });
  return Promise.all(sources);
}

function meritsOf(source: Scanned, wanted: Wanted): Version['merits'] {
  const isWanted = (name: string): boolean => wanted.names.some((each) => looseName(each) === looseName(name));
  const declared = declaredIn(source, wanted).filter(isWanted);
  const { path, text, otherNames, hasDefaultExport } = source;
  return {
    defines: Math.max(
      declared.length > 0 ? DEFINES.byDeclaration : 0,
      otherNames?.some(isWanted) ? DEFINES.inAnotherWay : 0,
      hasDefaultExport ? DEFINES.asDefaultExport : 0,
    ),
    hasExactName: declared.some((name) => wanted.names.includes(name)),
    isNoNotebook: !path.endsWith('.ipynb'),
    isWellNamed: isWanted(stemOf(path)),
    nearness: nearnessOf(path),
    // Of two equal files the shorter is likelier to be the starter code.
    length: text.length,
  };
}

function declaredIn({ classes = [], functions = [] }: Scan, { what }: Wanted): string[] {
  return [...(what === 'function' ? [] : classes), ...(what === 'class' ? [] : functions)];
}

/** A class under another name, or code in another language, may be right. Only a person can tell. */
function nothingFound(sources: readonly Scanned[], wanted: Wanted, { handedIn }: Context): Failure {
  const absence = `No file defines the ${wanted.what} ${listed(wanted.names, 'or')}.`;
  if (sources.length === 0) {
    const message = `${absence} The submission has no source file in a language that can be graded here.`;
    return { reason: handedIn.files.length > 0 ? 'needs-person' : 'missing', message };
  }
  const present = [...new Set(sources.flatMap((source) => declaredIn(source, wanted)))];
  const message = present.length > 0 ? `${absence} The submission defines ${listed(present.slice(0, 8))}.` : absence;
  const isRenamed = wanted.what !== 'function' && present.length > 0;
  return otherWorkIn(handedIn, SOURCE_ENDINGS) ?? { reason: isRenamed ? 'needs-person' : 'missing', message };
}
