import { readFile } from 'node:fs/promises';
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Assignment } from '../assignment/assignment.ts';
import { privateFolders, SETTINGS_FILE } from '../assignment/course.ts';
import { assignmentSettings } from '../assignment/settings/schema.ts';
import { type Audit, audit } from '../diagnosis/audit/audit.ts';
import { boardFileText } from '../formats/board/write.ts';
import { verifySubmission } from '../grading/verify.ts';
import { isInside, statIfPresent } from '../host/files.ts';
import { findProgram } from '../host/programs.ts';
import { changed, partFor } from '../inference/draft.ts';
import { type Asked, infer } from '../inference/infer.ts';
import { settingsText } from '../inference/settings-text.ts';
import type { Settled } from '../inference/settle.ts';
import { distinct } from '../inference/source/meanings.ts';
import { wordsOf } from '../kinds/program/observe/command/words.ts';
import type { Check, Result } from '../result/schema.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { unpackSubmission } from '../submission/unpack/unpack.ts';
import { LifecheckError } from '../support/errors.ts';
import { shellQuoted } from '../support/words.ts';
import type { ExportFiles } from './export/files.ts';
import { addAssignment, requireRoomFor, startingFiles } from './init.ts';

export interface Started {
  /** The path of the settings. */
  readonly settings: string;
  readonly assignment: Assignment;
  readonly result: Result;
  readonly audit: Audit;
  readonly guesses: readonly string[];
}

/** Adds an assignment that this solution passes. If there is none, nothing is left behind. */
export async function initFromSolution(
  folder: string,
  name: string,
  solution: string,
  asked: Omit<Asked, 'folder'>,
): Promise<Started> {
  await requireRoomFor(folder, name);
  const command = asked.command === undefined ? undefined : await movable(asked.command, solution);
  const without = privateFolders({ folder: resolve(folder), assignments: [] });
  const handedIn = await unpackSubmission(solution, assignmentSettings.parse({}).limits, {
    without,
    keepBuilt: command !== undefined,
  });
  const { files, guesses } = await infer(handedIn, { ...asked, command, folder: resolve(folder) })
    .then(async (found) =>
      found === 'classic' ? { files: await startingFiles('classic'), guesses: [CLASSIC] } : filesOf(found, handedIn),
    )
    .finally(handedIn.remove);
  return addAssignment(folder, name, files, async (settings, assignment) => {
    const [part] = assignment.parts;
    if (!part) throw new RangeError('An assignment has at least one part.');
    const result = await verifySubmission(assignment, solution, { lines: false, command });
    const wrong = result.checks.filter(({ status }) => status !== 'passed' && status !== 'skipped');
    if (result.maxScore === 0 || wrong.length > 0) throw failing(result, wrong, await readFile(settings, 'utf8'));
    return { settings, assignment, result, audit: audit(part), guesses };
  });
}

const CLASSIC = 'The solution has the classes of the classic handout, so its settings and boards were copied.';

async function filesOf(
  { draft, guesses, fixtures }: Settled,
  handedIn: SubmissionFiles,
): Promise<{ files: ExportFiles; guesses: readonly string[] }> {
  const jars = handedIn.files.filter((path) => path.endsWith('.jar') && !/junit|hamcrest|wrapper/i.test(path));
  const whole = changed(
    {
      title: 'Game of Life',
      points: 100,
      scoring: 'mistakes',
      feedback: 'everything',
      cases: { 'hidden_*': { hidden: true } },
    },
    draft,
    jars.length > 0 ? { java: { support: 'support' } } : {},
  );
  const all = [
    ...guesses,
    ...(jars.length > 0
      ? ['The jars beside the solution were copied to support/, and every submission gets them.']
      : []),
  ];
  const files = new Map<string, string | Uint8Array>([[SETTINGS_FILE, settingsText(whole, all)]]);
  for (const [name, start] of fixtures) files.set(`${name}.txt`, boardFileText(start, partFor(draft).world.order));
  for (const jar of jars) files.set(`support/${basename(jar)}`, await readFile(join(handedIn.folder, jar)));
  return { files, guesses: all };
}

/** A command runs in each submission's copy, on any machine, so it may name no path of this one. */
async function movable(command: string, solution: string): Promise<string> {
  const top = resolve(solution, (await statIfPresent(solution))?.isDirectory() ? '.' : '..');
  let moved = command;
  for (const { text, raw, start } of wordsOf(command).reverse()) {
    if (!(isAbsolute(text) || /^(~|\.\.)\//.test(text)) || text.startsWith('/dev/')) continue;
    const isOwn = isAbsolute(text) && isInside(text, top);
    if (!isOwn && !findProgram(basename(text))) {
      throw new LifecheckError(
        `--command names ${text}, which a course on another machine would not have.`,
        'Put that file in the solution, or that program on the PATH, and name it without its folder.',
      );
    }
    const word = isOwn ? `./${relative(top, text).replaceAll(sep, '/')}` : basename(text);
    moved = moved.slice(0, start) + shellQuoted(word) + moved.slice(start + raw.length);
  }
  return moved;
}

function failing({ submission }: Result, wrong: readonly Check[], settings: string): LifecheckError {
  const lines = settings.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  const isLayout = wrong.length > 0 && wrong.every(({ reason }) => reason === 'layout');
  return new LifecheckError(
    [
      `${submission.name}: nothing was written, because the solution does not pass under the settings that fit it best.`,
      ...distinct(wrong, ({ message }) => message)
        .slice(0, 3)
        .map(({ id, message }) => `  ${id}: ${message}`),
      'Those settings were:',
      ...lines.map((line) => `  ${line}`),
    ].join('\n'),
    isLayout
      ? 'No setting gives this layout. Print plain rows. Or run init without --from, copy these settings, and add text.layoutCredit: 1,\nso that right boards earn their points in any layout.'
      : 'Mend the solution. Or run init without --from, put these settings in its assignment.yaml, and correct them there.',
  );
}
