import { isModelled, type Part } from '../../../assignment/assignment.ts';
import type { ObjectSettings } from '../../../assignment/settings/library.ts';
import { signaturesOf } from '../../../assignment/settings/signature.ts';
import type { World } from '../../../life/world.ts';
import type { Clue } from '../../../result/clue.ts';
import { statusFor } from '../../../result/kinds.ts';
import type { Failure, Ruling, Verdict } from '../../../result/verdict.ts';
import type { Survey } from '../observe/object/survey.ts';
import { isFailure } from '../observe/values.ts';
import { constructClue, extendsClue, otherConstructorClue } from './clues/construct.ts';
import { neighboursClue } from './clues/neighbours.ts';
import { readClue } from './clues/read.ts';
import { stepClue, stepsClue } from './clues/step.ts';
import { judgeConstruct, judgeExtends, judgeOtherConstructor } from './construct.ts';
import type { Evidence } from './evidence.ts';
import { judgeNeighbours } from './neighbours.ts';
import { judgeRead } from './read.ts';
import { judgeStep, judgeSteps } from './step.ts';

type Judge = (evidence: Evidence) => Promise<Ruling>;

/** Adds to a ruling what the diagnosis can learn from it. */
function withClue(judge: Judge, clueOf: (evidence: Evidence, ruling: Ruling) => Promise<Clue>): Judge {
  return async (evidence) => {
    const ruling = await judge(evidence);
    return statusFor(ruling.reason) === 'error' ? ruling : { ...ruling, clue: await clueOf(evidence, ruling) };
  };
}

/** One check for each member that the settings name. */
export function objectCheckIds(part: Part, settings: ObjectSettings): string[] {
  // Members are held against the engine, which cannot speak for boards that only the instructor's program defines.
  return [...judgesFor(settings).keys()].filter((id) => isModelled(part) || id === 'object/extends');
}

export async function examineObject(
  survey: Survey | Failure,
  part: Part,
  settings: ObjectSettings,
  wanted: ReadonlySet<string>,
): Promise<Verdict[]> {
  const judges = [...judgesFor(settings)].filter(([id]) => wanted.has(id));
  if (isFailure(survey)) return judges.map(([id]) => ({ id, ...survey }));
  const verdicts: Verdict[] = [];
  const world = await readingFor({ survey, part, settings, world: part.world });
  for (const [id, judge] of judges) verdicts.push({ ...(await judge({ survey, part, settings, world })), id });
  return verdicts;
}

function judgesFor(settings: ObjectSettings): Map<string, Judge> {
  const judges = new Map<string, Judge>([['object/construct', withClue(judgeConstruct, constructClue)]]);
  for (const signature of signaturesOf(settings.otherConstructors ?? [])) {
    const id = `object/construct-${signature.parameters.join('-') || 'default'}`;
    judges.set(
      id,
      withClue(
        (evidence) => judgeOtherConstructor(evidence, signature),
        (evidence, ruling) => otherConstructorClue(evidence, ruling, signature),
      ),
    );
  }
  if (settings.extends) judges.set('object/extends', withClue(judgeExtends, extendsClue));
  judges.set('object/read', withClue(judgeRead, readClue)).set('object/step', withClue(judgeStep, stepClue));
  if (settings.steps) judges.set('object/steps', withClue(judgeSteps, stepsClue));
  if (settings.neighbours) judges.set('object/neighbours', withClue(judgeNeighbours, neighboursClue));
  return judges;
}

/** All members answer to one reading: the step's, or failing that the one that the counts follow. */
async function readingFor(evidence: Evidence): Promise<World> {
  const { part, settings } = evidence;
  // A grid is handed over whole, so the order of a pair in a file has no bearing on it.
  const readings = part.readings.filter(({ order }) => order === part.world.order);
  if (readings.length === 1) return part.world;
  for (const judge of settings.neighbours ? [judgeStep, judgeNeighbours] : [judgeStep]) {
    for (const world of readings) if (!(await judge({ ...evidence, world })).reason) return world;
  }
  return part.world;
}
