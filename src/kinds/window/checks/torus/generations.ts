import type { Part } from '../../../../assignment/assignment.ts';
import { paletteOf } from '../../../../assignment/settings/boards.ts';
import { Board } from '../../../../life/board.ts';
import { type Grid, sameGrid } from '../../../../life/grid.ts';
import { colourDistance, colourName, type Painting, statesIn } from '../../../../life/painting.ts';
import { Phase } from '../../../../life/phase.ts';
import { lawsOf } from '../../../../life/world.ts';
import { type Ruling, unsure, wrong } from '../../../../result/verdict.ts';
import { listed } from '../../../../support/words.ts';
import { descriptionOf } from '../../observe/description.ts';
import { fitsDelay, type Paces } from '../../observe/pace.ts';
import { nearestMeaning } from '../../observe/shades.ts';
import type { Wanting, WatchedEdges } from '../../observe/torus/edges.ts';
import type { WatchedRun } from '../../observe/torus/run.ts';
import { illustration, judgeRule, singleSteps } from '../rule.ts';
import { paceName } from '../ruling.ts';
import { generationsBetween, type Step, stepsOf } from '../steps.ts';
import { judgeWrapping } from './wrapping.ts';

const STANDS_STILL = wrong('No generation followed the first one after Start.');
const PHASE_NAMES = [
  'A cell that stays dead',
  'A cell that was just born',
  'A cell that just died',
  'A cell that stays alive',
];

const LONGEST_LEAP = 1000;
const MOST_VOUCHED = 60;

const linked = new WeakMap<WatchedRun, Step[]>();

export function judgeTorusRule(run: WatchedRun, part: Part): Ruling {
  return run.moved[0] ? judgeRule(stepsIn(run, part), part, 1) : STANDS_STILL;
}

export function judgeEdges({ runs, leaps }: WatchedEdges, part: Part): { ruling: Ruling; wanting?: Wanting } {
  if (!runs[0].moved[0]) return { ruling: STANDS_STILL };
  const read = (painting: Painting): Grid => statesIn(painting, nearestMeaning(paletteOf(part.settings.picture)));
  const steps = runs.flatMap((run) => singleSteps(stepsIn(run, part)));
  const vouched = leaps.flatMap(({ from, to }) => boardsBetween(read(from), read(to), part));
  const { ruling, wanting } = judgeWrapping(steps, part, vouched);
  return { ruling, wanting: wanting && { coverage: wanting, read } };
}

/** A slip would have spread, so a late board that is right in every cell vouches for those that led to it. */
function boardsBetween(from: Grid, to: Grid, { world }: Part): Grid[] {
  const [board, boards] = [new Board(from, lawsOf(world, 0)), [] as Grid[]];
  for (; board.generation < LONGEST_LEAP; board.step()) {
    if (sameGrid(board.grid(), to)) return boards;
    if (boards.length < MOST_VOUCHED) boards.push(board.grid());
  }
  return [];
}

/** Each colour is held to the program's own states, so that a wrong rule does not cost this check too. */
export function judgeColours(run: WatchedRun, part: Part): Ruling {
  return run.moved[0] ? judgePhases(run.frames[0]?.painting, singleSteps(stepsIn(run, part)), part) : STANDS_STILL;
}

export function judgePhases(world: Painting | undefined, steps: readonly Step[], part: Part): Ruling {
  const { startsAs, tolerance } = part.settings.picture;
  const palette = paletteOf(part.settings.picture);
  const accepted = [
    palette[Phase.DEAD],
    ...startsAs.map((phase) => palette[phase === 'born' ? Phase.BORN : Phase.ALIVE]),
  ];
  const stray = world?.colours.find((colour) => accepted.every((each) => colourDistance(colour, each) > tolerance));
  if (stray !== undefined) {
    return wrong(
      `A new world has ${colourName(stray)} cells. It should have only ${listed(accepted.map(colourName), 'or')} ones.`,
    );
  }
  for (const step of steps) {
    const phaseAt = (cell: number): number => (step.after.cells[cell] ?? 0) | ((step.before.cells[cell] ?? 0) << 1);
    const cell = step.painting.colours.findIndex(
      (colour, at) => colourDistance(colour, palette[phaseAt(at)] ?? 0) > tolerance,
    );
    if (cell < 0) continue;
    const seen = colourName(step.painting.colours[cell] ?? 0);
    const wanted = colourName(palette[phaseAt(cell)] ?? 0);
    const message = `${PHASE_NAMES[phaseAt(cell)]} is ${seen}, and should be ${wanted}.`;
    return { ...wrong(message), ...illustration(step, cell, part) };
  }
  if (steps.length < 2) return unsure('Too few successive generations could be seen to judge the colours.');
  return { message: 'Every cell has the colour of its last two states.' };
}

export function judgeDelay({ pace, moved }: Pick<WatchedRun, 'pace' | 'moved'>, part: Part): Ruling {
  if (!moved[0]) return STANDS_STILL;
  if (!pace) return unsure('Too few generations were seen to time them.');
  const delay = descriptionOf(part.settings).delay ?? 0;
  if (fitsDelay(pace, delay)) return { message: `A generation is shown every ${delay} s.` };
  const seen = `The program ${paceName(pace)}, and should take ${delay} s.`;
  const isCertain = pace.seconds < delay ? pace.most < delay || pace.seconds < 0.7 * delay : pace.least > delay * 1.1;
  return isCertain ? wrong(seen) : unsure(`${seen} The machine was too busy to be sure of that.`);
}

export function judgeSlider({ low, high, faster }: Paces): Ruling {
  if (faster === 'low' || faster === 'high') return { message: 'The slider changes the frame rate.' };
  const seen = `With the slider near one end the board ${paceName(low)}, and near the other it ${paceName(high)}.`;
  return faster === 'neither' ? wrong(seen) : unsure(`${seen} The machine was too busy to be sure of that.`);
}

/** A program that is too fast for successive frames is judged by its paused pictures: each holds two generations. */
export function stepsIn(run: WatchedRun, part: Part): Step[] {
  const known = linked.get(run);
  if (known) return known;
  const palette = paletteOf(part.settings.picture);
  const linking = { laws: lawsOf(part.world, 0), insideOnly: true };
  const withinPicture = (painting: Painting, index: number): Step => {
    const before = statesIn(painting, nearestMeaning([palette[0], palette[2], palette[1], palette[3]]));
    const after = statesIn(painting, nearestMeaning(palette));
    const number = run.frames.length + 2 * index + 1;
    const generations = generationsBetween(before, after, linking, 1);
    return { number, before, after, painting, generations, unbroken: true };
  };
  const sampled = stepsOf(run.frames, nearestMeaning(palette), linking);
  // The few steps that were caught of a hasty program may all be of a world that has run down at its edges.
  const paused =
    singleSteps(sampled).length >= 2
      ? run.young.map(withinPicture).filter(({ generations }) => generations === 1)
      : [...run.rested, ...run.young].map(withinPicture);
  const steps = [...sampled, ...paused];
  linked.set(run, steps);
  return steps;
}
