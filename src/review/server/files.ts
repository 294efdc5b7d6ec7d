import { readFile, realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { REPORT } from '../../classroom/store/layout.ts';
import { isInside, MEGABYTE } from '../../host/files.ts';
import { GradedFiles } from '../source/files.ts';
import type { ClassState } from '../state/class-state.ts';
import { html, NOT_FOUND, plain, type Reply } from './reply.ts';

const MOST_MEGABYTES = 64;

const OWN_FOLDERS: readonly string[] = [REPORT.staff, REPORT.students, REPORT.similar];

/** The static pages, and what they link to. Only a page that lifecheck wrote is sent as HTML: any other file is plain text. */
export async function reportFile({ report, students }: ClassState, path: string): Promise<Reply> {
  const [root, real] = [await realpath(report), await realPathOf(report, path)];
  if (!real || !isInside(real, root)) return NOT_FOUND;
  const [top = '', name = '', ...rest] = relative(root, real).split(sep);
  if (!OWN_FOLDERS.includes(top)) return NOT_FOUND;
  if (top === REPORT.staff && students.has(name) && rest.join('/') === 'submission') {
    return plain(200, `${new GradedFiles(report, name).paths.join('\n')}\n`);
  }
  const stats = await stat(real);
  if (!stats.isFile() || stats.size > MOST_MEGABYTES * MEGABYTE) return NOT_FOUND;
  const isPage = top === REPORT.similar ? name.endsWith('.html') && rest.length === 0 : rest.join('/') === REPORT.page;
  return isPage ? html(await readFile(real)) : plain(200, await readFile(real));
}

async function realPathOf(report: string, path: string): Promise<string | undefined> {
  try {
    return await realpath(join(report, decodeURIComponent(path)));
  } catch {
    return undefined;
  }
}
