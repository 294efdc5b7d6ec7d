import { isModelled, type Part } from '../assignment/assignment.ts';
import { storedSolutionText } from '../assignment/goldens/solution.ts';
import { judgePictures } from '../judge/judge-pictures.ts';
import { judgeSymbols } from '../judge/judge-symbols.ts';
import { judgeText } from '../judge/judge-text.ts';
import { readObservations } from '../judge/read.ts';
import { NOTHING_SHOWN, type ShownRun } from '../judge/shown.ts';
import type { Kind } from '../kinds/kind.ts';
import type { World } from '../life/world.ts';
import { MEDIA, type Medium } from '../result/kinds.ts';
import type { Verdict } from '../result/verdict.ts';
import type { Observation } from '../submission/submission.ts';
import { requestUnder } from './readings.ts';
import type { SelectedCase } from './selection.ts';

export interface ObservedCase extends SelectedCase {
  readonly observation: Observation;
}

export interface JudgedCases {
  /** The accepted reading that fits best. */
  readonly world: World;
  readonly verdicts: readonly Verdict[];
  /** What the diagnosis may use: no hidden case, and no medium that was not judged. */
  readonly evidence: readonly ShownRun[];
  /** The same of the hidden cases, for the score alone. */
  readonly hidden: readonly ShownRun[];
  readonly media: readonly Medium[];
}

/** Judges every case under one reading: the one with the most checks passed, and then the most boards right. */
export async function judgeCases(
  observed: readonly ObservedCase[],
  part: Part,
  kind: Kind | undefined,
): Promise<JudgedCases> {
  if (!isModelled(part))
    return { world: part.world, verdicts: await judgeAsSymbols(observed, part), evidence: [], hidden: [], media: [] };
  const passed = ({ verdicts }: JudgedCases): number => verdicts.filter(({ reason }) => !reason).length;
  const right = ({ verdicts }: JudgedCases): number =>
    verdicts.flatMap(({ comparison }) => comparison?.frames ?? []).filter(({ outcome }) => outcome === 'equal').length;
  return part.readings
    .map((world) => judgeUnder(world, observed, part, kind))
    .reduce((best, next) => ((passed(next) - passed(best) || right(next) - right(best)) > 0 ? next : best));
}

export function onlyMedia(shownRun: ShownRun, media: readonly Medium[]): ShownRun {
  return {
    ...shownRun,
    ...(!media.includes('text') && { text: NOTHING_SHOWN }),
    ...(!media.includes('picture') && { pictures: NOTHING_SHOWN }),
  };
}

function judgeUnder(world: World, observed: readonly ObservedCase[], part: Part, kind: Kind | undefined): JudgedCases {
  const shownRuns = readObservations(
    observed.map(({ testCase, observation }) => [requestUnder(testCase, world, part), observation]),
    part,
  );
  const judged = judgedMedia(shownRuns, part, kind);
  const verdicts: Verdict[] = [];
  const [evidence, hidden]: [ShownRun[], ShownRun[]] = [[], []];
  for (const [index, { testCase, media, observation }] of observed.entries()) {
    const shownRun = shownRuns[index];
    if (!shownRun) continue;
    for (const medium of media) {
      const judge = medium === 'text' ? judgeText : judgePictures;
      const verdict = judged.includes(medium) ? judge(shownRun, part, world) : notShown(testCase.name, medium);
      const screenshot = verdict.reason && verdict.reason !== 'not-shown' ? observation.screenshot?.() : undefined;
      verdicts.push({ ...verdict, ...(screenshot && { screenshot }), ...(testCase.hidden && { hidden: true }) });
    }
    const usable = media.filter((medium) => judged.includes(medium));
    if (usable.length > 0 && shownRun.failure?.reason !== 'not-shown')
      (testCase.hidden ? hidden : evidence).push(onlyMedia(shownRun, usable));
  }
  return {
    world,
    verdicts,
    evidence,
    hidden,
    media: judged.filter((medium) => observed.some(({ media }) => media.includes(medium))),
  };
}

/** An optional medium is judged in every case once it is shown in any, so nobody gains by leaving out a hard one. */
function judgedMedia(shownRuns: readonly ShownRun[], { settings }: Part, kind: Kind | undefined): Medium[] {
  const possible = MEDIA.filter(
    (medium) => settings[medium].shown !== 'off' && (kind?.shows ?? MEDIA).includes(medium),
  );
  if (kind?.shows) return possible;
  const isShown = (medium: Medium): boolean =>
    shownRuns
      .map((shownRun) => (medium === 'text' ? shownRun.text : shownRun.pictures))
      .some(({ frames, failure }) => frames.length > 0 || failure);
  const judged = possible.filter((medium) => settings[medium].shown === 'required' || isShown(medium));
  return judged.length > 0 ? judged : possible.slice(0, 1);
}

function notShown(name: string, medium: Medium): Verdict {
  const message = `This submission shows no ${medium === 'text' ? 'text' : 'pictures'}.`;
  return { id: `${name}/${medium}`, case: name, reason: 'not-shown', message };
}

async function judgeAsSymbols(observed: readonly ObservedCase[], part: Part): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const { testCase, observation } of observed) {
    const verdict = judgeSymbols(observation, testCase, await storedSolutionText(part, testCase), part);
    verdicts.push(testCase.hidden ? { ...verdict, hidden: true } : verdict);
  }
  return verdicts;
}
