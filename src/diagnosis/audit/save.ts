import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import { boardFileText } from '../../formats/board/write.ts';
import { shownPath } from '../../host/files.ts';
import { describeError, LifecheckError } from '../../support/errors.ts';
import { type CandidateBoard, SUGGESTED_NAME } from './candidates.ts';

export interface Suggestion {
  readonly name: string;
  readonly file: string;
  /** Present when the case must be given more generations than the settings do. */
  readonly generations?: number;
}

/** Writes each candidate as a fixture, under a name that no case has. Nothing is overwritten. */
export async function saveSuggestions(part: Part, candidates: readonly CandidateBoard[]): Promise<Suggestion[]> {
  const folder = join(part.fixturesFolder, part.name ?? '');
  const taken = new Set(part.cases.map(({ name }) => name.toLowerCase()));
  const suggestions: Suggestion[] = [];
  let number = 0;
  for (const { start, generations, isLonger } of candidates) {
    do number++;
    while (taken.has(`${SUGGESTED_NAME}_${number}`));
    const name = `${SUGGESTED_NAME}_${number}`;
    const file = join(folder, `${name}.txt`);
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(file, boardFileText(start, part.world.order), { flag: 'wx' });
    } catch (error) {
      throw new LifecheckError(
        `${shownPath(file)} cannot be written: ${describeError(error)}`,
        'Work in a course folder of your own: lifecheck init my-course',
      );
    }
    suggestions.push({ name, file: shownPath(file), ...(isLonger && { generations }) });
  }
  return suggestions;
}
