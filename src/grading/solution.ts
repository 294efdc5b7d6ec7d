import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type Assignment, type Case, inPart, isModelled, type Part } from '../assignment/assignment.ts';
import { commandFor, SETTINGS_FILE } from '../assignment/course.ts';
import { planUpdate, type UpdatePlan } from '../assignment/goldens/update.ts';
import { withReferences } from '../assignment/settings/record.ts';
import { decodeText, withUnixLineEnds } from '../formats/encoding.ts';
import { readSymbolBoards } from '../formats/text/symbol-boards.ts';
import { pathFrom, statIfPresent } from '../host/files.ts';
import { printedBy } from '../judge/judge-symbols.ts';
import { statusFor } from '../result/kinds.ts';
import { LifecheckError } from '../support/errors.ts';
import { judgeCases, type ObservedCase } from './judge-cases.ts';
import { planRecordings } from './recording.ts';
import { runSolution, type Solution, tightLimits } from './solution-run.ts';

/** Plans an update from the solution given, else from the one that the assignment records, else from the engine. */
export async function planFromReference(
  assignment: Assignment,
  given: Solution | undefined,
  tell: (text: string) => void,
): Promise<UpdatePlan> {
  const texts = new Map<Case, string>();
  const parts: Part[] = [];
  for (const part of assignment.parts) {
    const solution = given ?? (await recordedSolution(assignment, part));
    if (!solution) {
      parts.push(part);
      continue;
    }
    const observed = await runSolution(solution, part, assignment);
    const difference = await differenceFromEngine(observed, part);
    // Turning to symbols switches the diagnosis off, so a solution that has drifted must not do it unasked.
    if (difference && !given && isModelled(part)) {
      const again = commandFor(assignment.course, ['update', '-a', assignment.name, '--from', solution.path]);
      throw new LifecheckError(
        `The solution no longer agrees with the settings: ${difference}`,
        `Mend one of them, or accept it with: ${again}`,
      );
    }
    if (difference) for (const each of observed) texts.set(each.testCase, textOf(each, part, solution));
    if (given) tell(describeChoice(assignment.name, part, difference));
    if (given) for (const warning of tightLimits(observed, part)) tell(warning);
    const path = pathFrom(assignment.course.folder, resolve(solution.path)) || '.';
    const reference = {
      solution: path,
      ...(solution.command !== undefined && { command: solution.command }),
      symbols: difference !== undefined,
    };
    parts.push({ ...part, settings: { ...part.settings, reference } });
  }
  const goldens = await planUpdate({ ...assignment, parts }, texts);
  const plan = { ...goldens, changes: [...goldens.changes, ...(await planRecordings({ ...assignment, parts }))] };
  const changed = parts.filter(
    ({ settings }, index) =>
      JSON.stringify(settings.reference) !== JSON.stringify(assignment.parts[index]?.settings.reference),
  );
  if (changed.length === 0) return plan;
  const path = join(assignment.course.folder, 'fixtures', assignment.name, SETTINGS_FILE);
  const content = withReferences(decodeText(await readFile(path)), changed);
  return { ...plan, changes: [...plan.changes, { action: 'rewrite', path, content }] };
}

async function recordedSolution({ course, name }: Assignment, { settings }: Part): Promise<Solution | undefined> {
  const path = settings.reference && resolve(course.folder, settings.reference.solution);
  if (path && (await statIfPresent(path))) return { path, command: settings.reference?.command };
  if (!path && !settings.input.verbatim) return undefined;
  const cause = path
    ? `its goldens come from ${path}, which is not there`
    : "its fixtures are verbatim, so only the instructor's program can make goldens";
  throw new LifecheckError(
    `${name}: ${cause}.`,
    `Name it with: ${commandFor(course, ['update', '-a', name, '--from', 'SOLUTION'])}`,
  );
}

/** Undefined where the engine, under the settings, shows just what the solution does. */
async function differenceFromEngine(observed: readonly ObservedCase[], part: Part): Promise<string | undefined> {
  if (part.settings.input.verbatim) return 'its fixtures are verbatim.';
  const asEngine = { ...part, settings: { ...part.settings, reference: undefined } };
  const { verdicts } = await judgeCases(observed, asEngine, undefined);
  const wrong = verdicts.find(
    ({ id, reason }) =>
      statusFor(reason) === 'failed' && part.settings[id.endsWith('/text') ? 'text' : 'picture'].shown !== 'off',
  );
  return wrong && `${wrong.id}: ${wrong.message}`;
}

function textOf({ observation, testCase }: ObservedCase, part: Part, { path }: Solution): string {
  const text = withUnixLineEnds(printedBy(observation, part));
  const { header } = part.settings.text;
  const boards = readSymbolBoards(text, part.settings.text);
  // Only the rows of one length would be compared, and a wrong program could pass.
  if (boards.some(({ ragged }) => ragged)) {
    throw new LifecheckError(
      `${path}: the solution prints a board with rows of different lengths for ${inPart(part, testCase.name)}.`,
      `Give each cell one symbol, or put spaces between cells. If a dead cell is a space, set text.dead to " ".`,
    );
  }
  if (boards.length > 0) return text;
  throw new LifecheckError(
    `${path}: the solution prints no board for ${inPart(part, testCase.name)}${header && ` under a header like "${header}"`}.`,
    `Set text.header in ${SETTINGS_FILE} to the line above each of its boards, or to "" if there is none.`,
  );
}

function describeChoice(assignment: string, part: Part, difference: string | undefined): string {
  const name = part.name === undefined ? assignment : `${assignment}, part ${part.name}`;
  if (!difference) return `${name}: the solution agrees with the settings, so mistakes will be diagnosed.`;
  if (part.settings.input.verbatim)
    return `${name}: the fixtures are verbatim, so boards will be compared as symbols, with no diagnosis.`;
  return `${name}: the engine does not give the solution's boards (${difference.replace(/\.$/, '')}).\nThey will be compared as symbols, with no diagnosis. If it is ordinary Life, mend the settings and run this again.`;
}
