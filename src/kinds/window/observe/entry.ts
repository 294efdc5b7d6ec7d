import { makesWindow } from '../../../languages/java/display.ts';
import { neededWithLayouts } from '../../../languages/java/resources.ts';
import type { JavaSource } from '../../../languages/java/scan.ts';
import type { Version } from '../../../submission/choose.ts';
import { isNamed, ranked } from '../../../submission/choose.ts';
import type { SubmissionFiles } from '../../../submission/submission.ts';

export interface WindowEntry extends Version {
  readonly source: JavaSource;
  readonly mainClass: string;
  /** The files that it leads to. */
  readonly needed: readonly JavaSource[];
}

/** The classes that start a program with a window, the likeliest first. */
export function windowEntries(
  sources: readonly JavaSource[],
  handedIn: SubmissionFiles,
  preferred?: string,
): WindowEntry[] {
  const entries = sources
    .filter((source) => !source.support)
    .flatMap((source) => startingClasses(source).map((mainClass) => ({ source, mainClass, path: source.path })))
    .map((entry) => ({ ...entry, needed: neededWithLayouts(entry.source, sources, handedIn) }))
    .filter(({ needed }) => needed.some(makesWindow));
  return ranked(
    entries.map((entry) => ({
      ...entry,
      merits: {
        isNamed: isNamed(entry.path, preferred),
        isNoTool: !/test|demo|example/i.test(entry.mainClass),
        speaksOfLife: entry.needed.some(({ text }) => /life|alive|neighbou?r/i.test(text)),
        length: entry.needed.reduce((sum, { text }) => sum + text.length, 0),
      },
    })),
  );
}

/** A JavaFX application needs no main method. */
function startingClasses({ types }: JavaSource): string[] {
  return types
    .filter(({ hasMain, parent = '' }) => hasMain || ['Application', 'javafx.application.Application'].includes(parent))
    .map((type) => type.qualifiedName);
}
