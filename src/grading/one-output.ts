import { type Assignment, type Case, inPart, type Part } from '../assignment/assignment.ts';
import { requireSoundGoldens } from '../assignment/goldens/sound.ts';
import { titledRuns } from '../formats/text/titled-run.ts';
import { hashOf } from '../host/files.ts';
import { savedText } from '../kinds/outputs/observe.ts';
import type { Medium } from '../result/kinds.ts';
import type { Result } from '../result/schema.ts';
import { scored } from '../result/score.ts';
import type { Observation } from '../submission/submission.ts';
import { LifecheckError } from '../support/errors.ts';
import { listed } from '../support/words.ts';
import { asFarAsSaved, onlyLacksBoards } from './absent.ts';
import { diagnoseSafely } from './explain.ts';
import { nothingSelected, resultOf } from './grade.ts';
import { judgeCases } from './judge-cases.ts';
import { describeReading } from './readings.ts';
import { type Filter, selectCases, worthOf } from './selection.ts';
import { narrowed } from './titled-run.ts';

export interface Output extends Filter {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Given for a picture, and only then. */
  readonly generation?: number | undefined;
}

/** Judges one text or one picture, and asks for nothing else. No program runs, so it needs no sandbox. */
export async function judgeOutput(assignment: Assignment, output: Output): Promise<Result> {
  const { name, bytes, generation } = output;
  if (generation === undefined && Buffer.from(bytes.subarray(0, 4)).toString('latin1') === '\x89PNG')
    throw new LifecheckError(`${name}: this is a picture, so say which generation it shows.`);
  const medium = generation === undefined ? 'text' : 'picture';
  const [whole, found] = onlyCase(assignment, output, medium);
  const { text, picture } = whole.settings;
  const shownAs = (each: Medium) => ({ shown: each === medium ? 'required' : 'off' }) as const;
  const settings = {
    ...whole.settings,
    text: { ...text, ...shownAs('text') },
    picture: { ...picture, ...shownAs('picture') },
  };
  const testCase = generation === undefined ? found : { ...found, keep: [generation] };
  const part = { ...whole, settings, cases: [testCase] };
  await requireSoundGoldens({ ...assignment, parts: [part] });
  const observation =
    generation === undefined ? textOf(output, testCase, part) : { pictures: [{ generation, png: bytes }] };
  const { verdicts, world, evidence } = await judgeCases([{ testCase, observation, media: [medium] }], part, undefined);
  const checks = verdicts.map((verdict) => scored(verdict, worthOf(part, verdict.id) ?? { points: 0, extra: false }));
  const hash = hashOf([bytes]);
  const isWrong = evidence.length > 0 && !onlyLacksBoards(verdicts, evidence);
  const diagnosis = isWrong
    ? await diagnoseSafely({ part, world, shownRuns: evidence.map(asFarAsSaved), seed: hash })
    : undefined;
  const what = generation === undefined ? 'the text' : `the picture of generation ${generation}`;
  const notes = [`Only ${what} of ${inPart(part, testCase.name)} was judged. This is not a grade for the assignment.`];
  const reading = describeReading(world, part);
  const graded = { part, kind: 'outputs', checks, notes, toolchain: {}, reading, diagnosis } as const;
  const submission = { name, kind: 'outputs', hash } as const;
  return resultOf(assignment, [graded], output, { sandbox: 'none', submission, notes: [] });
}

function onlyCase(assignment: Assignment, output: Output, medium: Medium): [Part, Case] {
  const found = assignment.parts.flatMap((part) =>
    selectCases(part, part.cases, output).map((one) => ({ ...one, part })),
  );
  if (!found[0]) throw nothingSelected(assignment, output);
  const names = listed(
    found.map(({ part, testCase }) => inPart(part, testCase.name)),
    'or',
  );
  if (found[1]) throw new LifecheckError(`${output.name}: one output shows one case. Name one of these: ${names}.`);
  const { part, testCase, media } = found[0];
  if (!media.includes(medium)) throw new LifecheckError(`${names}: no ${medium} is checked for this case.`);
  if (output.generation === undefined || testCase.keep.includes(output.generation)) return [part, testCase];
  const kept = listed(testCase.keep, 'or');
  throw new LifecheckError(
    `${names}: generation ${output.generation} is not one that the assignment checks. Choose ${kept}.`,
  );
}

/** A golden holds its own run alone, with no title. A program's whole output may hold others. */
function textOf({ name, bytes }: Output, testCase: Case, part: Part): Observation {
  const { title, header } = part.settings.text;
  const saved = savedText(name, bytes, testCase, part);
  const isTitled = title !== undefined && titledRuns(saved.text ?? '', title, header).length > 0;
  return isTitled ? narrowed(saved, testCase, title, part.settings.text) : saved;
}
