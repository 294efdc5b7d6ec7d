import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fastGlob from 'fast-glob';
import { placesOf } from '../../classroom/store/layout.ts';
import { MEGABYTE } from '../../host/files.ts';
import { sourcesIn } from '../../submission/sources.ts';

const MOST_PICTURE_MEGABYTES = 4;

/** The files that were graded for one student. Only a path that it lists itself is ever opened. */
export class GradedFiles {
  readonly folder: string;
  readonly paths: readonly string[];

  constructor(report: string, student: string) {
    this.folder = placesOf(report, student).submission;
    this.paths = filesIn(this.folder);
  }

  /** As the grader read it, so that lines have the same numbers. Undefined if it is absent, huge or no text. */
  textOf(path: string): string | undefined {
    const [source] = sourcesIn({ folder: this.folder, files: this.paths.filter((each) => each === path) }, /^/);
    return source?.text.includes('\0') ? undefined : source?.text;
  }

  /** A PNG, in base 64. */
  pictureOf(path: string): string | undefined {
    if (!/\.png$/i.test(path) || !this.paths.includes(path)) return undefined;
    const whole = join(this.folder, path);
    return statSync(whole).size > MOST_PICTURE_MEGABYTES * MEGABYTE ? undefined : readFileSync(whole, 'base64');
  }

  /** False if somebody has changed a mended copy by hand since it was graded. */
  equal(copy: string): boolean {
    const paths = filesIn(copy);
    const isSame = (path: string): boolean =>
      readFileSync(join(copy, path)).equals(readFileSync(join(this.folder, path)));
    return paths.join('\0') === this.paths.join('\0') && paths.every(isSame);
  }
}

function filesIn(folder: string): string[] {
  return fastGlob.sync('**', { cwd: folder, dot: true, followSymbolicLinks: false }).sort();
}
