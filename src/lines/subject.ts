import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunRequest } from '../assignment/assignment.ts';
import { createScratchFolder } from '../host/cleanup.ts';
import type { ShownRun } from '../judge/shown.ts';
import { languageOf } from '../languages/index.ts';
import { parse } from '../languages/syntax.ts';
import type { World } from '../life/world.ts';
import type { Medium } from '../result/kinds.ts';
import type { Diagnosis } from '../result/schema.ts';
import type { Verdict } from '../result/verdict.ts';
import type { SourceFile } from '../submission/sources.ts';
import type { Context, SubmissionFiles } from '../submission/submission.ts';
import { copyInto } from '../submission/unpack/copy.ts';
import { Code } from './edits/code.ts';

/** A part of a submission that failed. Nothing in it comes from a hidden case. */
export interface Subject {
  readonly context: Context;
  /** The reading that it was judged by. */
  readonly world: World;
  readonly media: readonly Medium[];
  readonly evidence: readonly ShownRun[];
  /** Those of the cases. */
  readonly verdicts: readonly Verdict[];
  /** Those of the kind's own checks. */
  readonly ownVerdicts: readonly Verdict[];
  readonly diagnosis: Diagnosis | undefined;
  readonly seed: string;
  /** Builds other files just as the student's were built. */
  open<Value>(context: Context, use: (running: Running) => Promise<Value>): Promise<Value>;
}

export interface Running {
  ask(request: RunRequest): Promise<ShownRun>;
  examine(ids: readonly string[]): Promise<readonly Verdict[]>;
}

/** A copy of the submission with other texts for some files, for as long as it is used. */
export async function withTexts<Value>(
  handedIn: SubmissionFiles,
  texts: readonly SourceFile[],
  use: (edited: SubmissionFiles) => Promise<Value>,
): Promise<Value> {
  const { folder, remove } = createScratchFolder();
  try {
    await copyInto(handedIn, folder);
    for (const { path, text } of texts) await writeFile(join(folder, path), text);
    // Sources are remembered by the list that names them.
    return await use({ ...handedIn, folder, files: [...handedIn.files], remove });
  } finally {
    await remove();
  }
}

export async function codeOf(files: readonly SourceFile[]): Promise<Code[]> {
  const allCode: Code[] = [];
  for (const file of files) {
    const language = languageOf(file.path);
    if (language)
      allCode.push(
        new Code(file.path, file.text, await parse(file, language.grammar(file.path)), await language.editing()),
      );
  }
  return allCode;
}
