import { SHAPES } from '../../model/family.ts';
import { CENTRE, type Stepping } from '../../model/model.ts';
import { capitalised, listed } from '../../support/words.ts';
import type { Wording } from './wording.ts';

// biome-ignore format: laid out as the cells lie
export const PLACE_NAMES = [
  'upper left', 'upper', 'upper right',
  'left',       '',      'right',
  'lower left', 'lower', 'lower right',
];

const TIMES = ['never counted', 'counted', 'counted twice'];

export function neighbourWordings(stepping: Stepping, intended: Stepping): Wording[] {
  return [...selfWordings(stepping, intended), ...aroundWordings(stepping, intended)];
}

function selfWordings({ weights }: Stepping, intended: Stepping): Wording[] {
  if (!weights[CENTRE]) return [];
  return [
    {
      key: 'self',
      label: 'counts the cell itself',
      message: `A live cell counts itself as ${weights[CENTRE] === 1 ? 'one' : 'two'} of its own neighbours.`,
      why: 'A cell is not its own neighbour, so the count of every live cell is too high.',
      lookFor: `a count that does not skip the middle of the 3×3 block, or else a rule for live cells ${
        isParity(intended) ? 'with odd and even exchanged' : 'whose numbers are too low'
      }, which gives the same boards`,
    },
  ];
}

function aroundWordings({ weights }: Stepping, intended: Stepping): Wording[] {
  const around = weights.with(CENTRE, 0);
  const wrong = around.flatMap((weight, place) => (weight === intended.weights[place] ? [] : [place]));
  if (wrong.length === 0) return [];
  const isEight = String(intended.weights) === String(SHAPES.eight);
  const why = isEight
    ? 'Each of the eight cells that touch a cell should count once.'
    : 'Only the four cells above, below, left and right should count, once each.';
  const shape = SHAPE_WORDINGS.find(({ weights: known }) => String(known) === String(around));
  // A cell with four neighbours seldom finds them by loops, and has other causes for the same shapes.
  const listOfFour =
    !isEight &&
    shape?.wording.key !== 'eight' &&
    'a wrong offset among the four, or a test for diagonals that is reversed';
  if (shape) return [{ ...shape.wording, why, lookFor: listOfFour || shape.wording.lookFor }];
  const clauses = TIMES.flatMap((times, weight) => {
    const names = wrong.filter((place) => around[place] === weight).map((place) => PLACE_NAMES[place] ?? '');
    const how = weight !== 1 && isParity(intended) ? 'never counted, or counted twice' : times;
    return names.length > 0
      ? [`the ${listed(names)} ${names.length > 1 ? 'neighbours are' : 'neighbour is'} ${how}`]
      : [];
  });
  return [
    {
      key: around.join(''),
      label: 'miscounts some neighbours',
      message: `${capitalised(clauses.join(', and '))}.`,
      why,
      lookFor:
        'a wrong sign in the list of neighbours, a line that is missing or repeated, or a loop that ends one short',
    },
  ];
}

/** Under an odd-or-even rule, counting a cell twice is the same as leaving it out. */
function isParity({ birth, survival }: Stepping): boolean {
  return String(birth) === String(survival) && birth.length > 1 && birth.every((count, at) => count === 2 * at + 1);
}

const SHAPE_WORDINGS: readonly { weights: readonly number[]; wording: Omit<Wording, 'why'> }[] = [
  {
    weights: SHAPES.eight,
    wording: {
      key: 'eight',
      label: 'counts eight neighbours',
      message: 'All eight cells around a cell are counted, the diagonal ones too.',
      lookFor: 'a list of neighbours that was copied or inherited from a cell that has eight',
    },
  },
  {
    weights: SHAPES.four,
    wording: {
      key: 'four',
      label: 'counts four neighbours',
      message: 'The four diagonal neighbours are never counted.',
      lookFor: 'a list of neighbours without the diagonals, or a test that skips them',
    },
  },
  {
    weights: SHAPES.diagonals,
    wording: {
      key: 'diagonals',
      label: 'counts only the diagonals',
      message: 'Only the four diagonal neighbours are counted.',
      lookFor: 'a test that is meant to skip the cell itself, but skips its whole row and column',
    },
  },
  {
    weights: SHAPES.noFalling,
    wording: {
      key: 'no-falling',
      label: 'skips one diagonal',
      message: 'The upper left and lower right neighbours are never counted.',
      lookFor: 'a test that is meant to skip the cell itself, but skips every place where the two offsets are equal',
    },
  },
  {
    weights: SHAPES.upperLeft,
    wording: {
      key: 'upper-left',
      label: 'counts only above and to the left',
      message: 'Nothing below a cell or to its right is counted.',
      lookFor: 'loops over the neighbours that end one short',
    },
  },
];
