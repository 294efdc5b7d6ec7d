import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Assignment, Case, Course, Part } from '../../assignment/assignment.ts';
import { commandFor } from '../../assignment/course.ts';
import { settingsOfCase } from '../../assignment/fixtures.ts';
import { applyUpdate, planUpdate, type UpdatePlan } from '../../assignment/goldens/update.ts';
import { loadAssignment } from '../../assignment/load.ts';
import { parseBoardFile } from '../../formats/board/parse.ts';
import { boardFileText } from '../../formats/board/write.ts';
import { isInside, shownPath, writeWhole } from '../../host/files.ts';
import type { SaveAnswer, SaveRequest } from '../../player/data.ts';
import { fixtureNameObjection } from '../../player/fixture-name.ts';
import { unpacked } from '../../player/packed.ts';
import { GENERATED_NAME } from '../../result/kinds.ts';
import { LifecheckError } from '../../support/errors.ts';
import { playableName } from './playables.ts';

interface Draft {
  readonly name: string;
  readonly file: string;
  readonly bytes: Uint8Array;
}

/** Writes one fixture and its goldens, and leaves every other case as it is. A board that is refused writes nothing. */
export async function saveFixture(course: Course, { playable, board, overwrite }: SaveRequest): Promise<SaveAnswer> {
  const objection = fixtureNameObjection(board.name);
  if (objection) throw new LifecheckError(objection);
  const assignment = await loadAssignment(course, playable.split('/')[0]);
  const part = assignment.parts.find((each) => playableName(assignment, each) === playable);
  if (!part) throw new LifecheckError(`The course no longer has ${playable}.`, 'Reload the page.');

  // Names that differ only in case are one name on some file systems.
  const rival = part.cases.find(({ name }) => name.toLowerCase() === board.name.toLowerCase());
  if (rival?.file && !overwrite) {
    return {
      outcome: 'exists',
      message: `${shownPath(rival.file)} exists. It would be replaced, and so would its expected output.`,
    };
  }
  const name = rival?.name ?? board.name;
  const file = join(rival?.file ? dirname(rival.file) : join(part.fixturesFolder, part.name ?? ''), `${name}.txt`);
  const bytes = Buffer.from(boardFileText(unpacked(board), part.world.order));
  const sharing = assignment.parts.filter(
    (each) => each === part || (rival && each.cases.some((one) => one.file === rival.file)),
  );
  const plan = await planGoldens(assignment, sharing, { name, file, bytes });

  if (rival?.file && rival.file !== file) await rm(rival.file);
  await writeWhole(file, bytes);
  if (plan) await applyUpdate(plan);
  const goldens = plan
    ? `with its expected output in ${shownPath(join(part.expectedFolder, name))}.`
    : `but its expected output comes from your own solution. Make it with: ${commandFor(course, ['update', '-a', assignment.name])}`;
  return { outcome: 'saved', name, message: `Saved ${shownPath(file)}, ${goldens}` };
}

/** Undefined where goldens come from the instructor's program, which a page is not allowed to set running. */
async function planGoldens(
  assignment: Assignment,
  sharing: readonly Part[],
  draft: Draft,
): Promise<UpdatePlan | undefined> {
  const parts = sharing.map((part) => ({ ...part, cases: [caseOf(draft, part)] }));
  if (parts.some((part) => part.settings.reference)) return undefined;
  const plan = await planUpdate({ ...assignment, parts });
  // To this plan every other case looks obsolete.
  const isOwn = (path: string): boolean => parts.some((part) => isInside(path, join(part.expectedFolder, draft.name)));
  return { ...plan, changes: plan.changes.filter(({ path }) => isOwn(path)) };
}

/** The case that loading the draft would give. */
function caseOf({ name, file, bytes }: Draft, part: Part): Case {
  if (GENERATED_NAME.test(name.toLowerCase()))
    throw new LifecheckError(`The name ${name} is kept for a generated case.`);
  const settings = settingsOfCase(part, name);
  if (settings.keep.length === 0)
    throw new LifecheckError(`"keep" names none of the generations of a case called ${name}.`);
  return { name, file, ...settings, start: parseBoardFile(bytes, { name: shownPath(file), world: part.world }) };
}
