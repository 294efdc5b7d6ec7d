import { sameSize, sizeName } from '../../../life/grid.ts';
import type { Ruling } from '../../../result/verdict.ts';
import { isFailure } from '../observe/values.ts';
import { type Evidence, firstFault, introduced } from './evidence.ts';

export async function judgeRead(evidence: Evidence): Promise<Ruling> {
  const { survey, settings } = evidence;
  const member = survey.shape.member('read');
  if (isFailure(member)) return member;
  const fresh = await survey.runs('read');
  if (settings.checkGenerationZero) {
    const fault = firstFault(fresh, evidence);
    if (!fault) return { message: `${member.label} gives the board.` };
    return introduced(fault, `On a new object, ${member.label} does not give the board that it was made from.`);
  }
  // Which cells are alive after a step is the step's own check. All that is left to ask is a grid of the right size.
  const stepped = (await survey.runs('stepped')).filter(({ boards }) => boards.length > 0);
  for (const { start, boards, failure } of stepped.length > 0 ? stepped : fresh) {
    const shown = boards[0]?.grid;
    if (!shown && failure) return failure;
    if (!shown || sameSize(shown, start.grid)) continue;
    const message = `${member.label} gives a ${sizeName(shown)} grid for a ${sizeName(start.grid)} board.`;
    return { reason: 'mismatch', message };
  }
  return { message: `${member.label} gives a grid of the board's size.` };
}
