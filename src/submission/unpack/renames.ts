import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { literally } from '../../support/words.ts';
import type { Collector } from './collector.ts';

const numbering = /(?:-\d{1,2}| ?\(\d{1,2}\))+(?=\.\w+$)/;

export function isSource(path: string): boolean {
  return /\.(java|py|[ch](pp|xx|\+\+)?|cc|hh|[cm]?[jt]s)$/i.test(path);
}

/** `Board.java` for `Board-1.java` and `Board (1).java`, as platforms and browsers name a repeated file. */
export function withoutNumber(path: string): string {
  return path.replace(numbering, '');
}

/** Gives a source file its name back, where its content or the other sources show that it had another. */
export function undoRenames(collector: Collector): void {
  const sources = [...collector.files].filter(isSource);
  const numbered = sources.filter((path) => withoutNumber(path) !== path);
  if (numbered.length === 0) return;
  const texts = new Map(sources.map((path) => [path, readFileSync(join(collector.folder, path), 'latin1')]));
  const allText = [...texts.values()].join('\n');
  // The highest number is the latest, so it is the first to claim the name.
  for (const path of numbered.sort((one, other) => numberOf(other) - numberOf(one))) {
    const original = withoutNumber(path);
    const isJava = path.endsWith('.java');
    const isRenamed = isJava
      ? declares(texts.get(path) ?? '', original)
      : mentions(allText, original) && !mentions(allText, path);
    if (!isRenamed) continue;
    if (!collector.files.has(original)) {
      renameSync(join(collector.folder, path), join(collector.folder, original));
      collector.files.add(original).delete(path);
      collector.note(`${path} was used as ${posix.basename(original)}.`);
    } else if (isJava) {
      rmSync(join(collector.folder, path));
      collector.files.delete(path);
      collector.note(`${path} was left out: it is another copy of ${posix.basename(original)}.`);
    }
  }
}

function numberOf(path: string): number {
  return Number(/(\d+)\)?\.\w+$/.exec(path)?.[1]);
}

function declares(text: string, path: string): boolean {
  return new RegExp(`\\b(class|interface|enum|record)\\s+${stemPattern(path)}\\b`).test(text);
}

/** As in `import board`, `from board import`, `#include "board.h"` and `require('./board')`. */
function mentions(text: string, path: string): boolean {
  const stem = stemPattern(path);
  const imported = `^[ \\t]*(from|import)\\b.{0,200}\\b${stem}(?![\\w-])`;
  return new RegExp(path.endsWith('.py') ? imported : `["'/<]${stem}(\\.\\w+)?["'>]`, 'm').test(text);
}

function stemPattern(path: string): string {
  return literally(posix.parse(path).name);
}
