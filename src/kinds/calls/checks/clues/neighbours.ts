import { State } from '../../../../life/cell.ts';
import { lawsOf } from '../../../../life/world.ts';
import type { Clue } from '../../../../result/clue.ts';
import type { Ruling } from '../../../../result/verdict.ts';
import type { Run } from '../../observe/object/run.ts';
import { type Evidence, labelOf } from '../evidence.ts';
import { miscountOf } from '../neighbours.ts';
import { memberMistake, stoppage } from './words.ts';

export async function neighboursClue(evidence: Evidence, ruling: Ruling): Promise<Clue> {
  const { survey, settings } = evidence;
  const call = labelOf(survey, 'neighbours');
  const runs = await survey.runs('counted');
  const samples = runs.flatMap(({ start, counts }) => (counts ? [{ start, counts }] : []));
  if (!ruling.reason) {
    const lookFor = settings.extends
      ? `a step that counts by itself, or calls a method that ${call} does not override; or loops that leave cells out`
      : undefined;
    const text = `${call} itself counts correctly, so look at the rest of the step.`;
    return {
      counting: { outcome: 'right', samples },
      remark: { beside: ['neighbours', 'edges', 'crash'], text, ...(lookFor && { lookFor: `${lookFor}.` }) },
    };
  }
  if (ruling.reason !== 'mismatch') {
    const mistake = stoppage('neighbours', 'the count', call, ruling);
    if (ruling.reason !== 'crashed')
      return { mistake, standsAlone: ruling.reason === 'missing' && survey.shape.canBeMade };
    return { mistake, counting: { outcome: 'crashed', samples }, yieldsTo: ['crash'] };
  }
  const { kind, does, lookFor } = miscountOf(runs, evidence) ?? {
    kind: 'neighbours',
    does: 'gives wrong numbers',
    lookFor: 'which cells it looks at, and the checks on their rows and columns',
  };
  const stepped = await survey.runs('stepped');
  const isRuleRight = runs.every((run, sample) => followsFromCounts(run, stepped[sample], evidence));
  return {
    mistake: memberMistake(kind, `the count ${does}`, `${call} ${does}.`, lookFor),
    counting: { outcome: 'wrong', samples },
    yieldsTo: ['neighbours', 'edges', 'orientation'],
    ...(isRuleRight && { passesFor: ['rule', 'generations'] }),
  };
}

/** Whether the right rule, given the class's own counts, gives its first step. */
function followsFromCounts({ start, counts }: Run, stepped: Run | undefined, { world }: Evidence): boolean {
  const next = stepped?.boards[0]?.grid.cells;
  const { cell: Kind } = lawsOf(world, start.cellType);
  return start.grid.cells.every((alive, index) => {
    const count = counts?.[index];
    if (typeof count !== 'number') return counts !== undefined && count === undefined;
    const state = new Kind(alive ? State.ALIVE : State.DEAD).getNewState(count);
    return next?.[index] === (state === State.SAME ? alive : Number(state === State.ALIVE));
  });
}
