import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { inPart, type Part, type RunRequest } from '../../assignment/assignment.ts';
import { PICTURE_NAME, TEXT_GOLDEN } from '../../assignment/goldens/golden.ts';
import { decodeText } from '../../formats/encoding.ts';
import { caseLimits } from '../../submission/limits.ts';
import type { Observation, ObservedPicture, Submission, SubmissionFiles } from '../../submission/submission.ts';
import { grouped } from '../../support/words.ts';

type Files = Pick<SubmissionFiles, 'folder' | 'files'>;

/** Output that was saved earlier, laid out like `expected/<assignment>/`. `<case>.txt` serves too. */
export function openSavedOutputs(saved: Files, root: string | undefined, part: Part): Submission {
  const example = inPart(part, part.cases[0]?.name ?? 'CASE');
  const advice = `No file is named after a case, as ${example}.txt or ${example}/${TEXT_GOLDEN} would be. For one file, add --case NAME.`;
  return {
    notes: root === undefined ? [advice] : [],
    toolchain: {},
    askable: false,
    isSaved: true,
    observe: (request) => observe(saved, `${root ?? ''}${inPart(part, request.name)}`, request, part),
    close: async () => undefined,
  };
}

/** The folders, ending in `/`, that hold cases: one named after the assignment first, and then those with the most. */
export function rootsOfOutputs(files: readonly string[], part: Part): string[] {
  const names = part.cases.map(({ name }) => `/${inPart(part, name)}`);
  const counts = new Map<string, number>();
  for (const file of files) {
    const isInCaseFolder = basename(file) === TEXT_GOLDEN || PICTURE_NAME.test(basename(file));
    const stem = `/${isInCaseFolder ? file.slice(0, -basename(file).length - 1) : file.replace(/\.txt$/, '')}`;
    const name = stem === `/${file}` ? undefined : names.find((each) => stem.endsWith(each));
    const root = name && stem.slice(1, stem.length - name.length + 1);
    if (root !== undefined) counts.set(root, (counts.get(root) ?? 0) + 1);
  }
  const roots = [...counts]
    .sort((one, other) => other[1] - one[1] || one[0].length - other[0].length)
    .map(([root]) => root);
  const isNamed = (root: string): number => Number(basename(root) === basename(part.fixturesFolder));
  return roots.sort((one, other) => isNamed(other) - isNamed(one));
}

async function observe({ folder, files }: Files, stem: string, request: RunRequest, part: Part): Promise<Observation> {
  if (!part.cases.some(({ name }) => name === request.name)) {
    return {
      failure: {
        reason: 'not-shown',
        message: 'This case has a new random board, so it needs a program to run, and not saved output.',
      },
    };
  }
  const pictures: ObservedPicture[] = [];
  for (const file of files.filter((each) => each.startsWith(`${stem}/`))) {
    const generation = PICTURE_NAME.exec(file.slice(stem.length + 1))?.[1];
    if (generation) pictures.push({ generation: Number(generation), png: await readFile(join(folder, file)) });
  }
  const textFile = [`${stem}/${TEXT_GOLDEN}`, `${stem}.txt`].find((file) => files.includes(file));
  return { pictures, ...(textFile && savedText(textFile, await readFile(join(folder, textFile)), request, part)) };
}

export function savedText(name: string, bytes: Uint8Array, request: RunRequest, part: Part): Observation {
  const { outputBytes } = caseLimits(part, request);
  if (bytes.length <= outputBytes) return { text: decodeText(bytes) };
  return {
    textFailure: { reason: 'output-limit', message: `${name} is over the limit of ${grouped(outputBytes)} bytes.` },
  };
}
