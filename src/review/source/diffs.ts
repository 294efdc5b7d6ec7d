import { posix } from 'node:path';
import { structuredPatch } from 'diff';
import { SOURCE_ENDINGS } from '../../languages/index.ts';
import { diagnosesOf } from '../../report/account/outcome.ts';
import type { Result } from '../../result/schema.ts';
import type { SourceFile } from '../../submission/sources.ts';
import { groupedBy } from '../../support/groups.ts';
import { printable } from '../../support/words.ts';
import type { GradedFiles } from './files.ts';

const MOST_CHANGED_LINES = 400;

interface Diff {
  title: string;
  lines: string[];
}

/** All the diagnosis's edits at once, since they were proved together. Undefined unless each still fits its file. */
export function confirmedEdit(
  result: Result,
  graded: GradedFiles,
): { files: SourceFile[]; diffs: Diff[]; canAccept: boolean } | undefined {
  const changes = diagnosesOf(result)
    .flatMap(({ diagnosis }) => diagnosis.places ?? [])
    .flatMap(({ file, line, edit }) =>
      (edit ? [{ line, ...edit }, ...(edit.others ?? [])] : []).map((each) => ({ file, ...each })),
    );
  const [files, diffs]: [SourceFile[], Diff[]] = [[], []];
  for (const [path, own] of groupedBy(changes, ({ file }) => file)) {
    const old = graded.textOf(path) ?? '';
    const lines = old.split('\n');
    // Two parts of an assignment may find the same edit.
    const distinct = new Map(own.map((change) => [JSON.stringify([change.line, change.after]), change]));
    for (const { line, before, after } of [...distinct.values()].sort((one, other) => other.line - one.line)) {
      if (lines.splice(line - 1, before.split('\n').length, ...after.split('\n')).join('\n') !== before)
        return undefined;
    }
    files.push({ path, text: lines.join('\n') });
    diffs.push(...diffOf(path, old, lines.join('\n')));
  }
  // The lines of a notebook are those of its code cells, which cannot be written back.
  return files.length > 0
    ? { files, diffs, canAccept: files.every(({ path }) => !path.endsWith('.ipynb')) }
    : undefined;
}

/** From the version that was graded to another. Of versions in two folders, the sources of the same name are compared too. */
export function versionDiffs({ versions = [] }: Result, path: string, graded: GradedFiles): Diff[] {
  const part = versions.find((version) => version.path === path)?.part;
  const from = versions.find((version) => version.isGraded && version.part === part)?.path;
  if (from === undefined || from === path) return [];
  const [here, there] = [folderOf(from), folderOf(path)];
  const beside = graded.paths
    .filter((each) => each !== from && folderOf(each) === here && SOURCE_ENDINGS.test(each))
    .map((each) => [each, posix.join(there, posix.basename(each))]);
  return [[from, path], ...beside].flatMap(([one = '', other = '']) => {
    const [old, next] = one === other ? [] : [graded.textOf(one), graded.textOf(other)];
    return old === undefined || next === undefined ? [] : diffOf(`${one} → ${other}`, old, next);
  });
}

/** A version that is a folder ends in a slash, and is its own. */
function folderOf(path: string): string {
  return posix.dirname(path.endsWith('/') ? `${path}.` : path);
}

function diffOf(title: string, old: string, next: string): Diff[] {
  const patch = structuredPatch('', '', old, next, '', '', { context: 2, maxEditLength: MOST_CHANGED_LINES });
  const lines = patch?.hunks.flatMap(({ oldStart, lines }) => [`@ line ${oldStart}`, ...lines.map(printable)]);
  return lines?.length === 0 ? [] : [{ title, lines: lines ?? ['@ They differ in too many lines to show.'] }];
}
