import type { Clue } from '../../../../result/clue.ts';
import type { Ruling } from '../../../../result/verdict.ts';
import { isFailure } from '../../observe/values.ts';
import { type Evidence, labelOf } from '../evidence.ts';
import { memberMistake, stoppage } from './words.ts';

export async function readClue({ survey, settings }: Evidence, ruling: Ruling): Promise<Clue> {
  if (!ruling.reason) return {};
  const call = labelOf(survey, 'read');
  const isStoodInFor = isFailure(survey.shape.member('read'));
  const runs = [...(await survey.runs('read')), ...(await survey.runs('stepped'))];
  // A new object may have no board to show yet, and then a step that crashes leaves the getter untried.
  const isUntried = runs.some(
    ({ failure }) => failure?.reason === 'crashed' && failure.place?.line !== ruling.place?.line,
  );
  if (isUntried && !isStoodInFor && !settings.checkGenerationZero) return { follows: 'object/step' };
  const hidesBoards = !isStoodInFor && runs.every(({ boards }) => boards.length === 0);
  if (ruling.reason === 'mismatch') {
    const message = `${call} does not give the board as it is.`;
    return {
      mistake: memberMistake('getter', 'the getter gives a wrong board', message, 'which array it returns or copies'),
      yieldsTo: ['orientation', 'layout', 'edges'],
      follows: 'object/construct',
    };
  }
  const lookFor = 'a missing `return`, a board that is printed instead, or an array that is never created';
  const mistake =
    ruling.reason === 'unreadable'
      ? memberMistake('getter', 'the getter gives no board', ruling.message, lookFor)
      : stoppage('getter', 'the getter', call, ruling);
  if (isStoodInFor) return { mistake, standsAlone: survey.shape.canBeMade };
  return hidesBoards ? { mistake, passesFor: 'any' } : { mistake, yieldsTo: ['crash', 'edges'] };
}
