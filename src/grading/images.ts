import type { Assignment, Part } from '../assignment/assignment.ts';
import { decodePng } from '../formats/picture/png.ts';
import { hashOf, readUserFile } from '../host/files.ts';
import { hasFourColours, type JudgedImage, judgeImage } from '../kinds/pictures/checks/judge.ts';
import type { Result } from '../result/schema.ts';
import { scored } from '../result/score.ts';
import { LifecheckError } from '../support/errors.ts';
import { listed } from '../support/words.ts';
import { diagnoseSafely } from './explain.ts';
import { resultOf } from './grade.ts';

const MAX_PICTURE_MEGABYTES = 256;

/** Holds each four-colour picture against itself, with no fixture and no program. */
export async function checkImages(
  assignment: Assignment,
  files: readonly string[],
  cellSize?: number,
): Promise<Result> {
  const part = assignment.parts.find(hasFourColours);
  if (!part) {
    throw new LifecheckError(
      `${assignment.name}: its pictures have fewer than four colours, so one holds only one generation.`,
      'Choose another with -a.',
    );
  }
  const images: JudgedImage[] = [];
  const hashes: string[] = [];
  for (const file of new Set(files)) {
    const bytes = await readUserFile(file, MAX_PICTURE_MEGABYTES);
    hashes.push(hashOf([bytes]));
    images.push(judgeFile(file, bytes, part, cellSize));
  }
  const hash = hashOf(hashes);
  const checks = images.map(({ name, verdict }) =>
    scored({ id: `${name}/picture`, case: name, ...verdict }, { points: 1, extra: false }),
  );
  // The pictures may come from different programs, so only the wrong ones are explained.
  const shownRuns = images.flatMap(({ verdict, proof }) => (verdict.reason && proof ? [proof.shownRun] : []));
  const diagnosis =
    shownRuns.length > 0 ? await diagnoseSafely({ part, world: part.world, shownRuns, seed: hash }) : undefined;
  const graded = {
    part: { ...part, name: undefined },
    kind: 'pictures',
    checks,
    notes: [],
    toolchain: {},
    diagnosis,
  } as const;
  return resultOf(
    assignment,
    [graded],
    {},
    { sandbox: 'none', submission: { name: listed(files), kind: 'pictures', hash }, notes: [] },
  );
}

function judgeFile(file: string, bytes: Uint8Array, part: Part, cellSize: number | undefined): JudgedImage {
  try {
    return judgeImage(file, decodePng(bytes), part, cellSize);
  } catch (error) {
    throw error instanceof LifecheckError ? new LifecheckError(`${file}: ${error.message}.`) : error;
  }
}
