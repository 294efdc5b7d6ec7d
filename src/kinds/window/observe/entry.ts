import { sourcesNeededBy } from '../../../languages/java/needed.ts';
import type { JavaSource } from '../../../languages/java/scan.ts';

export interface Entry {
  readonly source: JavaSource;
  readonly mainClass: string;
}

const toolkit = /\b(javax\s*\.\s*swing|java\s*\.\s*awt|javafx)\b/;
const windowClasses = ['JFrame', 'Frame', 'Stage'];
const notTheProgram = /test|demo|example|old|backup|copy/i;

/** The classes that start a program with a window, the likeliest first. */
export function windowEntries(sources: readonly JavaSource[], preferred?: string): Entry[] {
  const ranked = sources
    .filter((source) => !source.support)
    .flatMap((source) => startingClasses(source).map((mainClass) => ({ source, mainClass })))
    .map((entry) => ({ entry, needed: sourcesNeededBy([entry.source], sources) }))
    .filter(({ needed }) => needed.some(makesWindow))
    .map(({ entry, needed }) => ({ entry, merit: meritOf(entry, needed, preferred) }));
  return ranked.sort((one, other) => other.merit - one.merit).map(({ entry }) => entry);
}

/** A JavaFX application needs no main method. */
function startingClasses({ types, code }: JavaSource): string[] {
  const isApplication = (start: number, end: number): boolean =>
    /^[^{]*\bextends\s+(javafx\.application\.)?Application\b/.test(code.slice(start, end));
  return types.filter((type) => type.hasMain || isApplication(type.start, type.end)).map((type) => type.qualifiedName);
}

function makesWindow({ text, words }: JavaSource): boolean {
  return toolkit.test(text) && windowClasses.some((name) => words.has(name));
}

/** The one that was asked for; then not a leftover; then one that speaks of Life; then the one that uses most code. */
function meritOf({ source, mainClass }: Entry, needed: readonly JavaSource[], preferred?: string): number {
  const isPreferred = preferred !== undefined && `/${source.path}`.endsWith(`/${preferred}`);
  const speaksOfLife = needed.some(({ text }) => /life|alive|neighbou?r/i.test(text));
  const length = needed.reduce((sum, { code }) => sum + code.length, 0);
  const flags = [isPreferred, !notTheProgram.test(mainClass), speaksOfLife];
  return flags.reduce((merit, flag) => 2 * merit + Number(flag), 0) + length / (length + 1);
}
