import { readFile } from 'node:fs/promises';
import type { Assignment, Part } from '../assignment/assignment.ts';
import { commandFor, SETTINGS_FILE } from '../assignment/course.ts';
import { needsRecording, recordingPath, recordingText, sealOf } from '../assignment/goldens/recording.ts';
import type { Change } from '../assignment/goldens/update.ts';
import type { Recording } from '../assignment/recorded.ts';
import { memberChecks } from '../assignment/settings/members.ts';
import { decodeText, withUnixLineEnds } from '../formats/encoding.ts';
import { boundedDiff } from '../formats/text/diff.ts';
import { recordMember } from '../members/record.ts';
import { recordTests } from '../suites/record.ts';
import { LifecheckError } from '../support/errors.ts';
import { Grader } from './grader.ts';
import { refuseIdleSettings } from './idle-settings.ts';
import { withMemberAsker } from './member-asker.ts';
import { recognise } from './recognise.ts';
import { recordPrints } from './record-prints.ts';
import { hashOfSolution, solutionPathOf, withSolution } from './solution-files.ts';

/** What `update` must write or remove, so that each part's recording is that of its solution. */
export async function planRecordings(assignment: Assignment): Promise<Change[]> {
  const parts: Part[] = [];
  for (const part of assignment.parts)
    parts.push({ ...part, recording: needsRecording(part) ? await record(assignment, part) : undefined });
  // Only now are the names of the tests known.
  if (parts.some(({ settings }) => settings.tests)) refuseIdleSettings({ ...assignment, parts });
  return (await Promise.all(parts.map(changesFor))).flat();
}

async function changesFor(part: Part): Promise<Change[]> {
  const path = recordingPath(part);
  const stored = await readFile(path).then(
    (bytes) => withUnixLineEnds(decodeText(bytes)),
    () => undefined,
  );
  if (!part.recording) return stored === undefined ? [] : [{ action: 'remove', path }];
  const { members, ...rest } = part.recording;
  const content = recordingText({ ...rest, members: members?.map(({ published: _, ...member }) => member) });
  if (content === stored) return [];
  if (stored === undefined) return [{ action: 'create', path, content }];
  return [{ action: 'rewrite', path, content, diff: boundedDiff(stored, content, ['golden', 'reference']) }];
}

/** Runs the solution. Each member comes with its answers on the published boards. */
export async function record(assignment: Assignment, part: Part): Promise<Recording> {
  const path = solutionPathOf(part);
  if (path === undefined) {
    throw new LifecheckError(
      `${assignment.name}: "members", "prints" and "tests" need your own solution.`,
      `Name it under reference.solution in ${SETTINGS_FILE}, or with: ${commandFor(assignment.course, ['update', '-a', assignment.name, '--from', 'SOLUTION'])}`,
    );
  }
  return Grader.with(assignment, { makesGoldens: true }, ({ sandbox }) =>
    withSolution(part, sandbox, async (solution) => {
      const { members: named, tests, prints } = part.settings;
      const recording: Recording = { schemaVersion: 1, seal: sealOf(part) };
      if (named !== undefined) {
        recording.solution = hashOfSolution(solution.handedIn);
        recording.members = await withMemberAsker(solution, async (ask) => {
          const members = [];
          for (const check of memberChecks(part.settings))
            members.push(await recordMember(check, ask, part, part.settings.reference?.solution ?? path));
          return members;
        });
      }
      if (tests) recording.tests = await recordTests(solution, (await recognise(solution)).candidates[0].path, tests);
      if (prints) recording.prints = await recordPrints(solution, prints);
      return recording;
    }),
  );
}
