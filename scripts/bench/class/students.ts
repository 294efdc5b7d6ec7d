import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../../src/host/package.ts';

/** `CLASS_SIZE=8 npm run bench -- class` is a quick try. */
export const SIZE: number = Number(process.env.CLASS_SIZE) || 60;

type Change = readonly [right: string, wrong: string];

const IN_PLACE: Change = ['getNewState(counts[x][y])', 'getNewState(countLive(x, y))'];
const HIDDEN_EDGE: Change = ['i >= 0 && j >= 0', 'i > 0 && j > 0'];
const NO_OVERCROWDING: Change = ['liveNeighbors > 3', 'liveNeighbors > 4'];

/** Every fourth student makes the next of these. */
const MISTAKES: readonly (readonly Change[])[] = [
  [IN_PLACE],
  [NO_OVERCROWDING],
  [HIDDEN_EDGE],
  [IN_PLACE, HIDDEN_EDGE],
  [['if (i == x && j == y) continue;', '']],
  [['type == 0 ? new ConwayCell() : new FredkinCell()', 'new ConwayCell()']],
  [['i < size && j < size', 'i <= size && j <= size']],
];

export function isWrong(student: number): boolean {
  return student % 4 === 3;
}

/**
 * Writes a class of Java submissions from the example. They differ in a method added to each file, and in their
 * mistakes, so no two share a source file or a class file; their design is the same.
 */
export async function writeClass(folder: string, size: number): Promise<string[]> {
  const example = packagePath('examples', 'java', 'right');
  const names = await readdir(example);
  const sources = await Promise.all(names.map((name) => readFile(join(example, name), 'utf8')));
  const folders = Array.from({ length: size }, (_, student) => join(folder, `student-${student + 1}`));
  for (const [student, own] of folders.entries()) {
    const changes = (isWrong(student) && MISTAKES[(student >> 2) % MISTAKES.length]) || [];
    const texts = changes.reduce(withChange, sources);
    await mkdir(own, { recursive: true });
    for (const [at, name] of names.entries()) await writeFile(join(own, name), personalised(texts[at] ?? '', student));
  }
  return folders;
}

function withChange(sources: string[], [right, wrong]: Change): string[] {
  if (!sources.some((source) => source.includes(right))) throw new Error(`The example no longer has: ${right}`);
  return sources.map((source) => source.replace(right, wrong));
}

function personalised(source: string, student: number): string {
  return source.replace(/\}\s*$/, `\n  static int author${student}() {\n    return ${student};\n  }\n}\n`);
}
