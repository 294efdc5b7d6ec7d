import { type Quirk, SIDES, type Side, type SideName, type Stepping } from '../../model/model.ts';
import { capitalised, listed } from '../../support/words.ts';
import { guardWordings, LINES } from './guards.ts';
import type { Wording } from './wording.ts';

/** The sides that share a mistake, as "the top and left edges" and as "row 0 and column 0". */
interface Where {
  readonly edges: string;
  readonly lines: string;
  readonly sides: readonly SideName[];
}

type Words = readonly [label: string, message: string, lookFor: string];
type Fault = Exclude<Side[keyof Side], 'seen'>;

const SHORT_WRAP = 'wrapping by one less than the size, or a test for wrapping that is off by one';
const SHORT_LOOPS = 'loops over the board that start at 1 or end one early';

const FAULTS: Readonly<Record<Fault, (where: Where) => Words>> = {
  dead: ({ edges }) => [
    `does not wrap at ${edges}`,
    `Nothing is counted across ${edges}.`,
    'a bounds check that skips a neighbour which should be found on the opposite side, or a count that does not override the one it should',
  ],
  wrap: ({ edges, sides }) => [
    `wraps at ${edges}`,
    `The board wraps round at ${edges}: cells there count cells of the opposite side.`,
    sides.every((side) => side === 'top' || side === 'left')
      ? 'an index of −1, which Python takes as the last item instead of raising an error'
      : '`%` on a row or column, or a roll of the whole board',
  ],
  clamp: ({ edges }) => [
    `clamps at ${edges}`,
    `At ${edges}, a neighbour that lies off the board is replaced by the nearest cell on it, which then counts twice.`,
    '`min` or `max` applied to the row or column of each neighbour',
  ],
  mirror: ({ edges }) => [
    `mirrors at ${edges}`,
    `At ${edges}, a neighbour that lies off the board is replaced by its mirror image, one row or column inside the edge.`,
    'an absolute value taken of an index, or padding that reflects',
  ],
  alive: ({ edges }) => [
    `counts life beyond ${edges}`,
    `Places beyond ${edges} are counted as live cells.`,
    'what the count does when an index is out of range, or what the padding is filled with',
  ],
  spill: ({ edges, sides }) => [
    'spills into the next row',
    `At ${edges}, the count runs on into the far end of the ${sides.includes('left') || sides.includes('right') ? 'row' : 'column'} before or after.`,
    'one flat index that is checked as a whole, where the row and the column each need a check',
  ],
  'short-wrap': ({ edges }) => [
    'wraps one line short',
    `Across ${edges}, the count reads the row or column next to the opposite edge, and not that edge itself.`,
    SHORT_WRAP,
  ],
  open: ({ edges }) => [
    `lets cells live beyond ${edges}`,
    `Cells are born beyond ${edges}, out of sight, and later count as neighbours, as on an endless grid.`,
    'a set of live cells that is never cut back to the board, or padding that is stepped like the rest',
  ],
  unseen: ({ lines }) => [
    `cannot see ${lines}`,
    `Live cells in ${lines} are never counted as neighbours.`,
    'a bounds check that is off by one, such as `> 0`, or one that stops short of the last index',
  ],
  'unseen-inside': ({ lines }) => [
    `cannot see ${lines}`,
    `Live cells in ${lines} are not counted by their neighbours further from the edge.`,
    'a check before looking towards an edge that is off by one, such as `- 1 > 0`',
  ],
  subtracted: ({ lines }) => [
    `cannot see ${lines}`,
    `Live cells in ${lines} are never counted as neighbours, but each still subtracts itself from its own count.`,
    'a range around the cell that is cut one line too short at the edge',
  ],
  wrapped: ({ lines }) => [
    'wraps one line early',
    `Where a neighbour lies in ${lines}, the opposite side is read in its place.`,
    SHORT_WRAP,
  ],
  'wrapped-inside': ({ lines }) => [
    'wraps one line early',
    `The cells next to ${lines} read the opposite side in its place.`,
    SHORT_WRAP,
  ],
  'no-diagonals': ({ lines }) => [
    `ignores diagonals in ${lines}`,
    `Cells in ${lines} do not count their diagonal neighbours.`,
    'special cases for the border, or one check that guards several diagonals at once',
  ],
  updated: ({ lines }) => [
    `updates ${lines}`,
    `The rule is applied to the cells in ${lines} too.`,
    'loops over the board that start at 0 or run to the last index, where they should start at 1 and end one early',
  ],
  frozen: ({ lines }) => [`never updates ${lines}`, `Cells in ${lines} never change.`, SHORT_LOOPS],
  cleared: ({ lines }) => [
    `clears ${lines}`,
    `Cells in ${lines} are always dead after a step.`,
    `${SHORT_LOOPS}, or a count that comes out as 0 there, as with a slice from −1`,
  ],
};

const EITHER_EDGE =
  'The board may end at its edges or wrap round: either is accepted. All four sides must do the same, and every cell follows the same rule.';

/** By what the assignment asks of the outer ring. */
export const RING_REASONS: Readonly<Partial<Record<Side['rim'], string>>> = {
  cleared: 'The outer ring of the board is always dead. Only the cells inside it follow the rule.',
  frozen:
    'The outer ring of the board never changes, and its live cells count as neighbours. Only the cells inside it follow the rule.',
};

const RING_NOT_COPIED = 'a new grid that starts empty, and that the outer ring is never copied into';

const STOPS_EARLY: Words = [
  'stops counting at an edge',
  'At an edge, the count stops at the first neighbour that lies off the board, and misses the rest.',
  'one `try` around the whole count, or a `break` or `return` where only one neighbour should be skipped',
];

const QUIRK_WORDS: Readonly<Record<Exclude<Quirk, 'none'>, Words>> = {
  'no-corner-wrap': [
    'does not wrap at the corners',
    'A corner cell does not count the corner diagonally opposite.',
    'wrapping that corrects the row or the column but never both, or padding whose corners are left empty',
  ],
  'no-diagonal-wrap': [
    'does not wrap diagonally',
    'Diagonal neighbours are not counted across an edge.',
    'special cases for the edges that wrap only the neighbour straight across',
  ],
  'stops-by-rows': STOPS_EARLY,
  'stops-by-columns': STOPS_EARLY,
  'corners-frozen': [
    'never updates the corners',
    'The four corner cells never change.',
    'special cases for the edges that leave out the corners',
  ],
  'corners-cleared': [
    'clears the corners',
    'The four corner cells are always dead after a step.',
    'special cases for the edges that leave out the corners',
  ],
};

export function edgeWordings({ border }: Stepping, intended: Stepping, isEitherAccepted = false): Wording[] {
  const { beyond, rim } = intended.border.top;
  const why =
    RING_REASONS[rim] ??
    (isEitherAccepted
      ? EITHER_EDGE
      : beyond === 'wrap'
        ? 'The board is a torus: every cell follows the same rule, and each edge touches the opposite one.'
        : 'Cells at an edge follow the same rule as the rest. They only have fewer neighbours, as the board ends there.');
  const worded = (key: string, [label, message, lookFor]: Words): Wording => ({
    key,
    label,
    message: capitalised(message),
    why,
    lookFor,
  });
  const faults = (Object.keys(FAULTS) as Fault[]).flatMap((fault) => {
    const has = (side: Side): boolean => Object.values(side).includes(fault);
    const sides = SIDES.filter((name) => has(border[name]) && !has(intended.border[name]));
    if (sides.length === 0) return [];
    const wording = worded(`${fault}:${sides.join(',')}`, FAULTS[fault](whereOf(sides)));
    return fault === 'cleared' && rim === 'frozen' ? { ...wording, lookFor: RING_NOT_COPIED } : wording;
  });
  const wraps = (name: SideName): boolean => border[name].beyond === 'wrap' && border[name].rim === 'updated';
  // Held against a torus this would go unsaid, though its author may well have meant a board that ends.
  const isByNegativeIndex =
    isEitherAccepted &&
    wraps('top') &&
    wraps('left') &&
    !wraps('bottom') &&
    !wraps('right') &&
    intended.border.top.beyond === 'wrap';
  return [
    ...(isByNegativeIndex ? [worded('wrap:top,left', FAULTS.wrap(whereOf(['top', 'left'])))] : []),
    ...faults,
    ...(border.quirk === 'none' ? [] : [worded(border.quirk, QUIRK_WORDS[border.quirk])]),
    ...guardWordings(border.guards ?? [], why),
  ];
}

function whereOf(sides: readonly SideName[]): Where {
  if (sides.length === SIDES.length) return { sides, edges: 'the edges', lines: 'the outer ring' };
  const edges = `the ${listed(sides)} ${sides.length > 1 ? 'edges' : 'edge'}`;
  return { sides, edges, lines: listed(sides.map((side) => LINES[side])) };
}
