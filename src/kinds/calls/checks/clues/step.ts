import { history } from '../../../../life/board.ts';
import { type Grid, sameGrid } from '../../../../life/grid.ts';
import { lawsOf } from '../../../../life/world.ts';
import type { Clue } from '../../../../result/clue.ts';
import { STEP_KINDS } from '../../../../result/kinds.ts';
import type { Ruling } from '../../../../result/verdict.ts';
import type { Run } from '../../observe/object/run.ts';
import { isFailure } from '../../observe/values.ts';
import { showsNoLife } from '../construct.ts';
import { type Evidence, labelOf } from '../evidence.ts';
import { memberMistake, stoppage } from './words.ts';

/** By the steps that are taken when 1 and when 2 are asked for. */
const MISCOUNTS: readonly (readonly [forOne: number, forTwo: number, does: string, lookFor: string])[] = [
  [0, 0, 'takes no step', 'a loop that never runs, or a new board that is never kept'],
  [1, 1, 'takes one step whatever n is', 'a step that is not inside the loop, or a new board that is never kept'],
  [0, 1, 'takes one step too few', 'a loop that starts at 1, or ends one early'],
  [2, 3, 'takes one step too many', '`<=` in the loop, or one more step outside it'],
  [2, 4, 'takes twice as many steps', 'a step that is called twice in each pass of the loop'],
];

export async function stepClue(evidence: Evidence, ruling: Ruling): Promise<Clue> {
  if (!ruling.reason) return {};
  const { survey, settings } = evidence;
  const step = labelOf(survey, 'step');
  if (isFailure(survey.shape.member('step')))
    return { mistake: stoppage('steps', 'the one-step method', step, ruling), passesFor: 'any' };
  const countFails =
    settings.neighbours && (await survey.runs('counted')).every(({ failure }) => failure?.reason === 'crashed');
  // A step that ends well though its count would crash has applied no rule at all.
  if (countFails && (await survey.runs('stepped')).every(showsNoLife)) {
    const lookFor = 'a size that the constructor never stores, or loops that never run';
    const mistake = memberMistake(
      'steps',
      'leaves the board empty',
      `After ${step} the board is always empty.`,
      lookFor,
    );
    return { mistake, passesFor: ['rule'] };
  }
  if (!(await handsOverInSteps(evidence))) return { yieldsTo: 'any' };
  const steps = labelOf(survey, 'steps');
  const mistake = memberMistake(
    'steps',
    'hands the new board over only in the n-step method',
    `The new board becomes the current one in ${steps}, but not in ${step}. So calling ${step} again does not give the next generation.`,
    `the lines of ${steps} that keep the new board: they belong in ${step}`,
  );
  return { mistake, passesFor: ['generations'] };
}

export async function stepsClue(evidence: Evidence, ruling: Ruling): Promise<Clue> {
  const { survey, settings } = evidence;
  const [call, step] = [labelOf(survey, 'steps'), labelOf(survey, 'step')];
  if (!ruling.reason) {
    const text = `This is what ${step} does when it is called by itself. ${call} is right.`;
    return { remark: { beside: STEP_KINDS, text } };
  }
  const role = `${String([settings.steps].flat()[0]).replace(/\(.*/, '')}(n)`;
  const stepped = await survey.runs('stepped');
  const isStepSound = stepped.every(({ failure }) => !failure);
  if (ruling.reason === 'missing')
    return { mistake: stoppage('steps', role, call, ruling), standsAlone: survey.shape.canBeMade };
  if (!isStepSound || (await handsOverInSteps(evidence))) return { follows: 'object/step' };
  if (ruling.reason !== 'mismatch') return { mistake: stoppage('steps', role, call, ruling) };

  const [fresh, once, twice] = [
    await survey.runs('read'),
    await survey.runs('leaptOnce'),
    await survey.runs('leaptTwice'),
  ];
  // Held against the class's own single steps, so that it can be named beside a mistake in them.
  const after = (steps: number, sample: number): Grid | undefined => {
    const run = steps === 0 ? fresh[sample] : stepped[sample];
    const own = run?.boards[Math.max(0, steps - 1)]?.grid;
    return own ?? (run && history(run.start.grid, steps, lawsOf(evidence.world, run.start.cellType)).at(-1));
  };
  const takes = (forOne: number, forTwo: number): boolean =>
    areAll(once, (sample) => after(forOne, sample)) && areAll(twice, (sample) => after(forTwo, sample));
  const told = (does: string, lookFor: string): Clue['mistake'] =>
    memberMistake('steps', `${role} ${does}`, `${call} ${does}.`, lookFor);
  if (takes(1, 2)) {
    const lookFor = 'what it does when n is 0, and what one call leaves behind for the next';
    return { mistake: told('does not always take n steps', lookFor), follows: 'object/step' };
  }
  const [
    ,
    ,
    does = 'does not do what n single steps do',
    lookFor = 'everything that it does apart from calling the step',
  ] = MISCOUNTS.find(([forOne, forTwo]) => takes(forOne, forTwo)) ?? [];
  return { mistake: told(does, lookFor) };
}

/** Single steps all show one board, while the n-step method moves on with each step. */
async function handsOverInSteps({ survey, settings }: Evidence): Promise<boolean> {
  if (!settings.steps) return false;
  const stepped = await survey.runs('stepped');
  const isStuck = [1, 2].every((at) => areAll(stepped, (sample) => stepped[sample]?.boards[at]?.grid));
  if (!isStuck) return false;
  const [once, twice] = [await survey.runs('leaptOnce'), await survey.runs('leaptTwice')];
  const areWhole = [...once, ...twice].every(({ failure }) => !failure);
  return areWhole && !areAll(once, (sample) => twice[sample]?.boards[0]?.grid);
}

/** Whether the first board of every run is the one given for it. */
function areAll(runs: readonly Run[], gridFor: (sample: number) => Grid | undefined): boolean {
  return runs.every(({ boards: [first] }, sample) => {
    const grid = gridFor(sample);
    return first !== undefined && grid !== undefined && sameGrid(first.grid, grid);
  });
}
