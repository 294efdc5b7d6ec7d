import { history } from '../../../life/board.ts';
import { type Grid, sameGrid } from '../../../life/grid.ts';
import { lawsOf, type Start } from '../../../life/world.ts';
import type { Ruling } from '../../../result/verdict.ts';
import { counted } from '../../../support/words.ts';
import type { Run } from '../observe/object/run.ts';
import type { Experiment } from '../observe/object/survey.ts';
import { type Evidence, firstFault, introduced, labelOf } from './evidence.ts';

export async function judgeStep(evidence: Evidence): Promise<Ruling> {
  const label = labelOf(evidence.survey, 'step');
  const fault = firstFault(await evidence.survey.runs('stepped'), evidence);
  return fault
    ? introduced(fault, `${label} does not give the next generation.`)
    : { message: `${label} advances one generation.` };
}

export async function judgeSteps(evidence: Evidence): Promise<Ruling> {
  const { survey, settings } = evidence;
  const label = labelOf(survey, 'steps');
  const experiments: Experiment[] = ['leaptOnce', 'leaptTwice'];
  for (const experiment of settings.checkGenerationZero ? [...experiments, 'leaptNowhere' as const] : experiments) {
    const runs = await survey.runs(experiment);
    const fault = firstFault(runs, evidence);
    if (!fault) continue;
    if (fault.reason !== 'mismatch') return fault;
    if (await repeatsWrongStep(runs, evidence)) {
      return {
        reason: 'mismatch',
        message: `${label} is wrong just as ${labelOf(survey, 'step')} is, so fix that first.`,
      };
    }
    return introduced(fault, `${label} does not advance n generations.${miscountIn(runs, evidence)}`);
  }
  return { message: `${label} advances n generations.` };
}

async function repeatsWrongStep(runs: readonly Run[], evidence: Evidence): Promise<boolean> {
  const stepped = await evidence.survey.runs('stepped');
  const bySteps = (index: number, n: number): Grid | undefined => stepped[index]?.boards[n - 1]?.grid;
  return firstFault(stepped, evidence) !== undefined && firstBoardsAre(runs, (_, n, index) => bySteps(index, n));
}

/** A cause is given only if it accounts for the first call on every sample. */
function miscountIn(runs: readonly Run[], { world }: Evidence): string {
  const n = runs[0]?.boards[0]?.generation ?? 0;
  const taken = Array.from({ length: 2 * n + 3 }, (_, steps) => steps).find((steps) =>
    firstBoardsAre(runs, ({ grid, cellType }) => history(grid, steps, lawsOf(world, cellType)).at(-1)),
  );
  if (taken === n) return ` A first call with ${n} is right, but a second call on the same object is not.`;
  return taken === undefined ? '' : ` Given ${n}, it takes ${counted(taken, 'step')}.`;
}

function firstBoardsAre(
  runs: readonly Run[],
  gridFor: (start: Start, n: number, index: number) => Grid | undefined,
): boolean {
  return runs.every(({ start, boards: [first] }, index) => {
    const expected = first && gridFor(start, first.generation, index);
    return first !== undefined && expected !== undefined && sameGrid(first.grid, expected);
  });
}
