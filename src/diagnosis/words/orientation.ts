import type { Model, Placement, Stepping, View } from '../../model/model.ts';
import { listed } from '../../support/words.ts';
import type { Baseline } from '../baseline.ts';
import type { Wording } from './wording.ts';

export function orientationWordings({ placement, view }: Model, baseline: Baseline): Wording[] {
  const [first, second] = baseline.world.order === 'row-first' ? ['row', 'column'] : ['column', 'row'];
  const isSwapped = placement.swapped !== baseline.model.placement.swapped;
  const swapped = (key: string, message: string, lookFor: string): Wording => ({
    key,
    label: 'swaps rows and columns',
    message,
    why: `A pair gives the ${first} first and then the ${second}, and rows run across: in a picture, x is the column and y the row.`,
    lookFor,
  });
  const everywhere = swapped(
    'swapped',
    'Rows and columns are swapped: your board is mirrored across its diagonal.',
    'the order of the two indices, either where the board is read in or where it is shown',
  );
  const turned = swapped(
    `turned-${placement.flipped}`,
    `Your board is turned a quarter ${placement.flipped === 'rows' ? 'to the left' : 'to the right'}.`,
    'a pair that is taken as x and y on a graph, where the board is read in or where it is shown',
  );
  if (isSwapped && placement.flipped !== 'no') return [{ ...turned, label: 'turns the board' }];
  const medium = view.swapsText ? 'text' : 'pictures';
  const inOneMedium = swapped(
    `swapped-${medium}`,
    `Rows and columns are swapped in your ${medium}.`,
    view.swapsText ? 'the order of the two loops that print' : 'the row used as x and the column as y; x runs across',
  );
  return [
    ...(isSwapped || (view.swapsText && view.swapsPictures) ? [everywhere] : []),
    ...(view.swapsText === view.swapsPictures ? [] : [inOneMedium]),
    ...shiftWordings(placement),
    ...flipWordings(placement),
  ];
}

export function swapWordings({ swaps }: Stepping): Wording[] {
  if (swaps === 'nothing') return [];
  const message =
    swaps === 'neighbours'
      ? 'Rows and columns are swapped when neighbours are looked up, so each cell counts those of its mirror image.'
      : 'Every step mirrors the board across its diagonal.';
  return [
    {
      key: `swapped-${swaps}`,
      label: 'swaps rows and columns in a step',
      message,
      why: 'Whichever index is the row, it must be the same one everywhere.',
      lookFor:
        swaps === 'neighbours'
          ? 'x and y in the other order where neighbours are asked for, made or used'
          : 'a new board whose indices or loops are in the other order than the old one',
    },
  ];
}

/** Right boards that are shown with a line too many or too few. */
export function marginWordings({ margins }: View): Wording[] {
  return [-1, 1].flatMap((lines) => {
    const sides = Object.entries(margins).flatMap(([side, margin]) => (margin === lines ? [side] : []));
    if (sides.length === 0) return [];
    const what = lines < 0 ? 'leaves out the outermost line of cells' : 'shows an extra line of dead cells';
    return {
      key: `margin${lines}:${sides.join(',')}`,
      label: lines < 0 ? 'shows too little of the board' : 'shows more than the board',
      message: `Your program ${what} at the ${listed(sides)}.`,
      why: 'What is shown must have exactly the rows and columns of the board.',
      lookFor: 'the bounds of the loops that show the board, and any padding around it',
    };
  });
}

function shiftWordings({ down, right }: Placement): Wording[] {
  if (!down && !right) return [];
  const moves = [
    ...(down ? [`one row too ${down < 0 ? 'high' : 'low'}`] : []),
    ...(right ? [`one column too far ${right < 0 ? 'left' : 'right'}`] : []),
  ];
  return [
    {
      key: `shifted:${down},${right}`,
      label: down < 0 || right < 0 ? 'counts coordinates from 1' : 'shifts the board',
      message: `Every cell of the start is placed ${listed(moves)}.`,
      why: 'Rows and columns are numbered from 0.',
      lookFor:
        '1 subtracted from or added to a coordinate, or an extra border that is counted when the board is read or shown, but not both',
    },
  ];
}

function flipWordings({ flipped }: Placement): Wording[] {
  if (flipped === 'no') return [];
  return [
    {
      key: `flipped-${flipped}`,
      label: 'flips the board',
      message: flipped === 'rows' ? 'Your board is upside down.' : 'Your board is mirrored from left to right.',
      why: 'Row 0 is at the top, and column 0 at the left.',
      lookFor: 'a coordinate that is subtracted from the size, or a loop that shows the board backwards',
    },
  ];
}
