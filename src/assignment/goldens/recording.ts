import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../formats/encoding.ts';
import { hashOf } from '../../host/files.ts';
import type { Part, PartOutline } from '../assignment.ts';
import { inputFile } from '../input.ts';
import { type RecordedTest, type Recording, recordingSchema } from '../recorded.ts';
import { memberChecks } from '../settings/members.ts';
import { testFilesOf } from '../test-files.ts';

const RECORDING_FILE = 'solution.json';

/** Stands in a starter repository for the path of the solution. */
export const WITHHELD = 'withheld';

export function idOfTest({ name }: RecordedTest): string {
  return `test/${name}`;
}

/** The ids of the checks that only the solution defines, as the settings name them. */
export function extraCheckIds({ settings, recording }: Pick<Part, 'settings' | 'recording'>): string[] {
  return [...memberChecks(settings).map(({ id }) => id), ...(recording?.tests?.list.map(idOfTest) ?? [])];
}

export function needsRecording({ settings }: Pick<PartOutline, 'settings'>): boolean {
  return (settings.members ?? settings.tests ?? settings.prints) !== undefined;
}

export function isWithheld({ settings }: Pick<PartOutline, 'settings'>): boolean {
  return settings.reference?.solution === WITHHELD;
}

export function recordingPath({ expectedFolder }: PartOutline): string {
  return join(expectedFolder, RECORDING_FILE);
}

export function recordingText(recorded: Recording): string {
  const isLong = recorded.members?.some(({ published }) => published);
  return `${JSON.stringify(recorded, undefined, isLong ? undefined : 2)}\n`;
}

/** Changes with the members, the tests, and all that goes into the runs for `prints`. */
export function sealOf(part: Part): string {
  const { hidden, run } = part.settings.tests ?? {};
  const members = memberChecks(part.settings).map(({ id, signature }) => [id, signature.parameters]);
  return hashOf([JSON.stringify([members, hidden, run]), ...[...testFilesOf(part)].flat(), ...runsToPrint(part)]);
}

function runsToPrint(part: Part): (string | Uint8Array)[] {
  const { prints, program, input, text } = part.settings;
  if (!prints) return [];
  const visible = part.cases.filter(({ hidden }) => !hidden);
  return [
    JSON.stringify([prints, program.run ?? program.arguments, program.answers, program.stepKey, input.via, text.from]),
    ...visible.flatMap((each) => [each.name, `${each.generations}`, inputFile(each, part).content]),
  ];
}

/** Undefined where it is missing, spoilt or out of date. `requireSoundGoldens` reports that. */
export async function loadRecording(part: Part): Promise<Recording | undefined> {
  if (!needsRecording(part)) return undefined;
  const stored = await readFile(recordingPath(part))
    .then((bytes) => recordingSchema.parse(JSON.parse(decodeText(bytes))))
    .catch(() => undefined);
  return stored?.seal === sealOf(part) || isWithheld(part) ? stored : undefined;
}
