import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inputText } from '../../formats/board/write.ts';
import { decodeText, withUnixLineEnds } from '../../formats/encoding.ts';
import { hashOf } from '../../host/files.ts';
import type { Case, Part } from '../assignment.ts';
import { givenFiles } from '../given.ts';
import { type Golden, TEXT_GOLDEN } from './golden.ts';

/** Beside a golden that the engine cannot check: a hash of the input and the text, which shows if either has changed. */
export const SEAL = 'solution.sha256';

/** The goldens of a case whose text only the instructor's program defines. */
export function solutionGoldens(part: Part, testCase: Case, text: string): Golden[] {
  const input = inputText(testCase, part.settings.input, part.world.order);
  const given = givenFiles(part.fixturesFolder, part.settings.input.given);
  const seal = `${hashOf([input, ...given.flat(), String(testCase.generations), part.settings.text.title ?? '', text])}\n`;
  const golden = (name: string, content: string): Golden => ({
    path: join(part.expectedFolder, testCase.name, name),
    medium: 'text',
    make: () => content,
    matches: (stored) => withUnixLineEnds(decodeText(stored)) === content,
  });
  return [golden(TEXT_GOLDEN, text), golden(SEAL, seal)];
}

/** The stored text, or nothing if there is none; `inspectGoldens` reports that. */
export async function storedSolutionText(part: Part, testCase: Case): Promise<string> {
  const bytes = await readFile(join(part.expectedFolder, testCase.name, TEXT_GOLDEN)).catch(() => new Uint8Array());
  return withUnixLineEnds(decodeText(bytes));
}
