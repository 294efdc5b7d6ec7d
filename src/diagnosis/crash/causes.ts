import { drawnGrid, emptyGrid, type Grid, gridOf, livePoints, type Size } from '../../life/grid.ts';
import { SIDES, type SideName } from '../../model/model.ts';
import type { Counting } from '../../result/clue.ts';
import type { ErrorKind } from '../../result/kinds.ts';
import type { Habits } from '../evidence/habits.ts';
import { centred, stamped } from '../probe/boards.ts';
import type { Wording } from '../words/wording.ts';

/** A condition under which a program crashes. */
export interface Cause extends Wording {
  /** `boards` are the start and every later board that the program had to step from. */
  holds(start: Grid, boards: () => readonly Grid[]): boolean;
  /** A board that meets the condition, and one much like it that does not. */
  readonly contrast: readonly Grid[];
  /** What the error must be, for a condition that alone would tell nothing. */
  readonly error?: ErrorKind;
}

const GUARD =
  'a neighbour that is read before its row and column are checked, a check that is off by one, or `%` of a negative number';
const LONG_LOOP = 'a loop over the board that goes one too far, or an array that is too small';

const BLOCK = drawnGrid('@@', '@@');
const TWO_DIGITS = 10;

/** The conditions that learners' programs are known to crash under, most particular first. */
export function causesFor({ isSizeFixed, size }: Habits, counting?: Counting['outcome']): Cause[] {
  const usual = isSizeFixed ? size : square(6);
  const [calm, empty] = [centred(usual, BLOCK), emptyGrid(usual)];
  return [
    ...(isSizeFixed ? [] : sizeCauses()),
    ...([['top', 'left'], ['bottom', 'right'], SIDES] as const).flatMap((sides) =>
      edgeCauses(sides, usual, counting !== 'right'),
    ),
    {
      key: 'empty',
      label: 'crashes on an empty board',
      message: 'Your program crashes when the board starts with no live cell.',
      why: 'A board with no live cell is valid, so your program must handle it.',
      lookFor: 'a line that is read before checking that there is one, or the first item of an empty list',
      holds: (start) => !start.cells.includes(1),
      contrast: [empty, calm],
    },
    {
      key: 'bad-index',
      message: 'Your program crashes on an index that is out of range, whatever the board holds.',
      // Neighbours are blamed only where the count was seen to crash.
      ...(counting === 'crashed'
        ? {
            label: 'reads past an edge',
            why: 'Every board has cells at its edges, and some of their neighbours do not exist.',
            lookFor: GUARD,
          }
        : {
            label: 'uses an index that is out of range',
            why: 'Rows and columns are numbered from 0 to one less than the size.',
            lookFor: counting ? LONG_LOOP : `${LONG_LOOP}; ${GUARD}`,
          }),
      holds: () => true,
      contrast: [calm],
      error: 'bad-index',
    },
    {
      key: 'never-made',
      label: 'uses something never made',
      message: 'Your program crashes on a value that is null, before it finishes one step.',
      why: 'A new array of objects holds no objects, and a field that is only declared holds nothing.',
      lookFor: 'a second array that is never created, or dead cells that are never put into the board',
      holds: () => true,
      contrast: [calm],
      error: 'never-made',
    },
    {
      key: 'dead-never-made',
      label: 'never makes the dead cells',
      message: 'Your program crashes on a value that is null, unless every cell starts alive.',
      why: 'The board file lists only the live cells. The other places of the array stay empty until they are filled.',
      lookFor: 'a constructor that makes a cell for each line of the file, and none for the rest',
      holds: (start) => start.cells.includes(0),
      contrast: [calm, gridOf(usual, () => 1)],
      error: 'never-made',
    },
    {
      key: 'always',
      label: 'crashes',
      message: 'Your program crashes whatever the board holds.',
      why: 'The other cell type works, so the mistake is in code that only this cell type uses.',
      lookFor: "where cells of this type are made, and that class's own methods",
      holds: () => true,
      contrast: [calm],
    },
  ];
}

function sizeCauses(): Cause[] {
  const wide = square(TWO_DIGITS + 3);
  const oneCharacter = 'a number taken as one character, as by `charAt`, `substring` or `line[2]`';
  return [
    {
      key: 'size-10',
      label: 'crashes from size 10 up',
      message: 'Your program crashes on boards of size 10 and up, and not on smaller ones.',
      why: 'From 10 up the size has two digits.',
      lookFor: `${oneCharacter}, or an array of a fixed size`,
      holds: (start) => Math.max(start.rows, start.columns) >= TWO_DIGITS && start.cells.includes(1),
      contrast: [centred(square(TWO_DIGITS), BLOCK), centred(square(TWO_DIGITS - 1), BLOCK)],
    },
    {
      key: 'coordinate-10',
      label: 'crashes on two-digit coordinates',
      message: 'Your program crashes when a live cell starts in row or column 10 or beyond.',
      why: 'From 10 up a coordinate has two digits.',
      lookFor: oneCharacter,
      holds: (start) => livePoints(start).some(({ row, column }) => Math.max(row, column) >= TWO_DIGITS),
      contrast: [stamped(wide, BLOCK, TWO_DIGITS, TWO_DIGITS), centred(wide, BLOCK)],
    },
    {
      key: 'not-square',
      label: 'crashes unless the board is square',
      message: 'Your program crashes on boards that are not square.',
      why: 'The number of rows equals the number of columns only on a square board, so do not use one for the other.',
      lookFor: 'one length used for both loops, or rows and columns exchanged where an array is made or checked',
      holds: ({ rows, columns }) => rows !== columns,
      contrast: [centred({ rows: 6, columns: 7 }, BLOCK), centred(square(7), BLOCK)],
    },
    ...[true, false].map((isWide) => ({
      key: 'not-square',
      label: 'crashes unless the board is square',
      message: `Your program crashes on boards with more ${isWide ? 'columns than rows' : 'rows than columns'}.`,
      why: 'The number of rows equals the number of columns only on a square board, so do not use one for the other.',
      lookFor: 'one length used for both loops, or rows and columns exchanged where an array is made or checked',
      holds: ({ rows, columns }: Size) => (isWide ? columns > rows : rows > columns),
      contrast: [centred({ rows: isWide ? 6 : 7, columns: isWide ? 7 : 6 }, BLOCK), centred(square(7), BLOCK)],
    })),
  ];
}

function edgeCauses(sides: readonly SideName[], size: Size, mayBeCount: boolean): Cause[] {
  const edge = sides.length < SIDES.length ? `the ${sides.join(' or ')} edge` : 'an edge';
  const atCorner = (isFirst: boolean): Grid => stamped(size, BLOCK, isFirst ? 0 : -2, isFirst ? 0 : -2);
  const contrast = [atCorner(sides.includes('top')), atCorner(!sides.includes('top')), centred(size, BLOCK)];
  return [
    {
      key: 'edge',
      label: 'crashes at an edge',
      message: `Your program crashes when a live cell touches ${edge}, and not otherwise.`,
      why: 'A cell at an edge has neighbours that lie off the board.',
      lookFor: mayBeCount ? GUARD : LONG_LOOP,
      holds: (_, boards) => boards().some((board) => touches(board, sides)),
      contrast,
    },
    {
      key: 'starts-at-edge',
      label: 'crashes at an edge',
      message: `Your program crashes when a live cell starts at ${edge}, and not otherwise.`,
      why: 'Rows and columns are numbered from 0 to one less than the size, and a board file may use all of them.',
      lookFor: '1 added to or subtracted from a coordinate, or an array that is one too small',
      holds: (start) => touches(start, sides),
      contrast,
    },
  ];
}

function touches({ rows, columns, cells }: Grid, sides: readonly SideName[]): boolean {
  const lines = {
    top: [0, 1, columns],
    bottom: [(rows - 1) * columns, 1, columns],
    left: [0, columns, rows],
    right: [columns - 1, columns, rows],
  } as const;
  return sides.some((side) => {
    const [first, stride, length] = lines[side];
    return Array.from({ length }).some((_, along) => cells[first + along * stride]);
  });
}

const square = (side: number): Size => ({ rows: side, columns: side });
