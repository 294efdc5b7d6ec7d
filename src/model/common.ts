import type { Edges } from '../life/neighbourhood.ts';
import { type Edit, inCells, withPart, withSides, withUpdate, withWeights } from './edits.ts';
import { CENTRE, SIDES } from './model.ts';

export interface CommonMistake {
  readonly label: string;
  readonly make: Edit;
  /** By default any. */
  readonly under?: readonly Edges[];
}

const NO_RING = ['dead', 'torus'] as const;

/** The mistakes that learners make most. In some worlds one of them changes nothing, as wrapping does on a torus. */
export function commonMistakes(edges: Edges): CommonMistake[] {
  return COMMON_MISTAKES.filter(({ under }) => under?.includes(edges) ?? true);
}

const COMMON_MISTAKES: readonly CommonMistake[] = [
  { label: 'updates in place', make: inCells(withUpdate({ sweep: 'rows' })) },
  { label: 'counts the cell itself', make: inCells(withWeights({ [CENTRE]: 1 })) },
  { label: 'is born wherever it would survive', make: inCells((cell) => ({ ...cell, birth: cell.survival })) },
  { label: 'survives only where it would be born', make: inCells((cell) => ({ ...cell, survival: cell.birth })) },
  {
    label: 'wraps at the top and left only',
    make: inCells((cell) => withSides(['top', 'left'], { beyond: 'wrap' })(withSides(SIDES, { beyond: 'dead' })(cell))),
    under: NO_RING,
  },
  { label: 'wraps at every edge', make: inCells(withSides(SIDES, { beyond: 'wrap' })), under: NO_RING },
  { label: 'does not wrap', make: inCells(withSides(SIDES, { beyond: 'dead' })) },
  { label: 'never updates the outer ring', make: inCells(withSides(SIDES, { rim: 'frozen' })), under: NO_RING },
  {
    label: 'updates the outer ring',
    make: inCells(withSides(SIDES, { rim: 'updated' })),
    under: ['dead-ring', 'frozen-ring'],
  },
  { label: 'clears the outer ring', make: inCells(withSides(SIDES, { rim: 'cleared' })), under: ['frozen-ring'] },
  {
    label: 'cannot see row 0 or column 0',
    make: inCells(withSides(['top', 'left'], { sight: 'unseen' })),
    under: [...NO_RING, 'frozen-ring'],
  },
  { label: 'swaps rows and columns', make: withPart('placement', { swapped: true }) },
  { label: 'is one generation ahead', make: withPart('timing', { pace: 'ahead' }) },
];
