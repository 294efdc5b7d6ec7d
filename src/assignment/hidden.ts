import { join } from 'node:path';
import { pathFrom, shownPath } from '../host/files.ts';
import { LifecheckError } from '../support/errors.ts';
import { matchesGlob } from '../support/glob.ts';
import type { Case, Part } from './assignment.ts';
import { SETTINGS_FILE } from './course.ts';

/** What students have seen cannot be taken back, so everything stops at a board that was plainly meant to be hidden. */
export function requireHiddenAsMeant(part: Part): void {
  for (const shown of part.cases.filter(({ hidden }) => !hidden)) {
    const glob = hidingGlobs(part).find((each) => nearlyMatches(shown, each, part));
    if (glob === undefined) continue;
    throw new LifecheckError(
      `${shownPath(join(part.fixturesFolder, SETTINGS_FILE))}: "${glob}" does not hide the case ${shown.name}.`,
      'A key of "cases" matches the name alone, with no folder or extension, and in the same letter case. Change the key, or rename the board.',
    );
  }
}

export function hidingGlobs({ settings }: Part): string[] {
  return Object.keys(settings.cases).filter((glob) => settings.cases[glob]?.hidden);
}

/** It misses only by letter case, or by naming the board's folder or extension. */
function nearlyMatches({ name, file = name }: Case, glob: string, { fixturesFolder }: Part): boolean {
  if (matchesGlob(name, glob)) return false;
  const path = pathFrom(fixturesFolder, file);
  const folder = glob.includes('/') ? path.slice(0, path.lastIndexOf('/') + 1) : '';
  const extension = /\.[^/]*$/.test(glob) ? path.slice(path.lastIndexOf('.')) : '';
  return matchesGlob(`${folder}${name}${extension}`.toLowerCase(), glob.replace(/^\.\//, '').toLowerCase());
}
