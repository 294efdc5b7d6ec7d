import { highestCount } from './changes.ts';
import { type Slip, withQuirk, withSides, withUpdate, withWeights } from './edits.ts';
import { TOGETHER, typesOf } from './intended.ts';
import {
  BEYONDS,
  CENTRE,
  type Model,
  type Placement,
  QUIRKS,
  REUSES,
  RIMS,
  SIDES,
  SIGHTS,
  type Side,
  type SideName,
  type Stepping,
  UNWRITTEN,
  type Update,
} from './model.ts';

/** Every update in one pass that differs from the right one, commonest first. */
export const SWEEPS: readonly Update[] = [false, true].flatMap((delayed) =>
  (['all', 'births', 'deaths'] as const).flatMap((leaks) =>
    (['rows', 'columns', 'backwards', 'whole-rows'] as const).map((sweep) => ({ ...TOGETHER, sweep, leaks, delayed })),
  ),
);

const TWO_PASSES: readonly Update[] = (['none', 'rows', 'columns'] as const).flatMap((sweep) =>
  (['deaths-first', 'births-first', 'deaths-first-once', 'births-first-once'] as const).map((passes) => ({
    ...TOGETHER,
    sweep,
    passes,
  })),
);

/** A cell that stays dead is dead in a copy too, so leaving it unwritten there is no mistake. */
export const STALE_BUFFERS: readonly Pick<Update, 'unwritten' | 'reuse'>[] = REUSES.flatMap((reuse) =>
  UNWRITTEN.slice(1).map((unwritten) => ({ unwritten, reuse })),
).filter(({ unwritten, reuse }) => unwritten !== 'still-dead' || reuse !== 'copied');

// biome-ignore format: one kind of shift a line
const SHIFTS = [
  [-1, -1], [1, 1],
  [-1, 0], [0, -1], [1, 0], [0, 1],
] as const;

/** Ways to misplace the cells of a board file, other than by swapping. */
export const MISPLACEMENTS: readonly Partial<Placement>[] = [
  ...SHIFTS.flatMap(([down, right]) => [false, true].map((wraps) => ({ down, right, wraps }))),
  { flipped: 'rows' },
  { flipped: 'columns' },
];

/** The right cells first; then one kind for every type, and each two kinds swapped. */
export function buildsOf(model: Model): Model['builds'][] {
  const types = typesOf(model);
  const swaps = types.flatMap((one) =>
    types.filter((other) => other > one).map((other) => ({ ...model.builds, [one]: other, [other]: one })),
  );
  const ignored = types.map((only) => Object.fromEntries(types.map((type) => [type, only])));
  return types.length > 1 ? [model.builds, ...ignored, ...swaps] : [model.builds];
}

const SIDE_SETS: readonly (readonly SideName[])[] = [
  SIDES,
  ['top', 'left'],
  ['bottom', 'right'],
  ['top', 'bottom'],
  ['left', 'right'],
  ...SIDES.map((side) => [side]),
];

export const EVERY_SIDE_SET: typeof SIDE_SETS = Array.from({ length: 2 ** SIDES.length - 1 }, (_, at) =>
  SIDES.filter((_, bit) => ((at + 1) >> bit) & 1),
);

const SIDE_CHANGES: readonly Partial<Side>[] = [
  ...BEYONDS.map((beyond) => ({ beyond })),
  ...SIGHTS.slice(1).map((sight) => ({ sight })),
];

/** Single mistakes in how a kind of cell steps, on every axis. A few leave it as it is. */
export function slipsOf(intended: Stepping): Slip[] {
  return [
    ...[...SWEEPS, ...TWO_PASSES, ...STALE_BUFFERS].map(withUpdate),
    ...weightSlips(intended),
    ...ruleSlips(intended),
    ...borderSlips(SIDE_SETS, intended),
    ...(['neighbours', 'result'] as const).map((swaps) => (stepping: Stepping) => ({ ...stepping, swaps })),
  ];
}

export function borderSlips(sideSets: typeof SIDE_SETS, intended: Stepping): Slip[] {
  return [...sideSlips(sideSets, intended), ...QUIRKS.slice(1).map(withQuirk)];
}

export function sideSlips(sideSets: typeof SIDE_SETS, { border }: Stepping): Slip[] {
  const changes = [...SIDE_CHANGES, ...RIMS.filter((rim) => rim !== border.top.rim).map((rim) => ({ rim }))];
  return sideSets.flatMap((sides) => changes.map((change) => withSides(sides, change)));
}

// biome-ignore format: laid out as the cells lie
export const SHAPES = {
  eight:     [1, 1, 1,  1, 0, 1,  1, 1, 1],
  four:      [0, 1, 0,  1, 0, 1,  0, 1, 0],
  diagonals: [1, 0, 1,  0, 0, 0,  1, 0, 1],
  upperLeft: [1, 1, 0,  1, 0, 0,  0, 0, 0],
  noFalling: [0, 1, 1,  1, 0, 1,  1, 1, 0],
  noRising:  [1, 1, 0,  1, 0, 1,  0, 1, 1],
} as const;

function weightSlips({ weights }: Stepping): Slip[] {
  const places = weights.map((_, place) => place);
  const counted = places.filter((place) => weights[place]);
  const typos = counted.flatMap((missing) =>
    counted.filter((twice) => twice !== missing).map((twice) => ({ [missing]: 0, [twice]: 2 })),
  );
  const singles = places.flatMap((place) =>
    [0, 1, 2].filter((weight) => weight !== weights[place]).map((weight) => ({ [place]: weight })),
  );
  return [{ [CENTRE]: 1 }, ...Object.values(SHAPES), ...singles, ...typos].map(withWeights);
}

/** Each entry of the rule that a cell can reach, turned round. */
export function ruleFlips(stepping: Stepping): Slip[] {
  return (['birth', 'survival'] as const).flatMap((set) => flipsOf(set, highestCount(stepping)));
}

function flipsOf(set: 'birth' | 'survival', highest: number): Slip[] {
  return Array.from({ length: highest + 1 }, (_, flipped) => (stepping) => {
    const others = stepping[set].filter((count) => count !== flipped);
    const counts = others.length < stepping[set].length ? others : [...others, flipped];
    return { ...stepping, [set]: counts.sort((one, other) => one - other) };
  });
}

function ruleSlips(intended: Stepping): Slip[] {
  const highest = highestCount(intended);
  const counts = Array.from({ length: highest + 1 }, (_, count) => count);
  const unreachable = (set: readonly number[]): number[] => set.filter((count) => count > highest);
  const withCounts =
    (set: 'birth' | 'survival', has: (count: number, now: readonly number[]) => boolean): Slip =>
    (stepping) => ({
      ...stepping,
      [set]: [...counts.filter((count) => has(count, stepping[set])), ...unreachable(stepping[set])],
    });
  return [
    (stepping) => ({ ...stepping, birth: stepping.survival }),
    (stepping) => ({ ...stepping, survival: stepping.birth }),
    (stepping) => ({ ...stepping, birth: stepping.survival, survival: stepping.birth }),
    ...(['birth', 'survival'] as const).flatMap((set) => [
      ...flipsOf(set, highest),
      withCounts(set, () => false),
      withCounts(set, () => true),
      withCounts(set, (count, now) => !now.includes(count)),
      withCounts(set, (count, now) => count >= Math.min(...now)),
      withCounts(set, (count, now) => count <= Math.max(...now)),
      withCounts(set, (count, now) => now.includes(count - 1)),
    ]),
  ];
}
