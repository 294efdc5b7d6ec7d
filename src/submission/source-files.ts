import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../formats/encoding.ts';
import { type Language, languageOf } from '../formats/source/language.ts';
import { notebookCode } from './notebook.ts';
import { MEGABYTE } from '../host/files.ts';
import type { SubmissionFiles } from './submission.ts';

export interface SourceFile {
  readonly path: string;
  readonly language: Language;
  /** Of a notebook, its code cells. */
  readonly text: string;
}

/** Nobody types this much. A notebook holds its pictures too, so it may be larger. */
const MAX_SOURCE_MEGABYTES = 2;
const MAX_NOTEBOOK_MEGABYTES = 64;

const known = new WeakMap<SubmissionFiles, Promise<SourceFile[]>>();

/** The source files of a submission, decoded. */
export function sourceFilesOf(handedIn: SubmissionFiles): Promise<SourceFile[]> {
  const reading = known.get(handedIn) ?? readAll(handedIn);
  known.set(handedIn, reading);
  return reading;
}

async function readAll({ folder, files }: SubmissionFiles): Promise<SourceFile[]> {
  const sources: SourceFile[] = [];
  for (const path of files) {
    const language = languageOf(path);
    const isNotebook = path.endsWith('.ipynb');
    const limit = (isNotebook ? MAX_NOTEBOOK_MEGABYTES : MAX_SOURCE_MEGABYTES) * MEGABYTE;
    if (!language || (await stat(join(folder, path))).size > limit) continue;
    const text = decodeText(await readFile(join(folder, path))).replace(/\r\n?/g, '\n');
    sources.push({ path, language, text: isNotebook ? notebookCode(text) : text });
  }
  return sources;
}
