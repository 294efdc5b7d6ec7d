import type { Size } from '../../../life/grid.ts';
import { type Failure, type Ruling, wrong } from '../../../result/verdict.ts';
import type { HeldGrid } from '../observe/facts.ts';

/** "Create an NxN 2d array and fill each element with the appropriate Cell." One such grid is enough. */
export function judgeGrids(grids: readonly HeldGrid[], size: Size, cellClass: string, noGrid: Failure): Ruling {
  const rulings = grids.map((grid) => judgeGrid(grid, size, cellClass));
  return rulings.find(({ reason }) => !reason) ?? rulings[0] ?? noGrid;
}

function judgeGrid({ name, form, rows, columns, classes }: HeldGrid, size: Size, cellClass: string): Ruling {
  const wanted = `${size.rows}×${size.columns}`;
  if (form === 'flat' || form === 'map') {
    const store = form === 'map' ? 'a map' : 'one row';
    return wrong(`Board keeps its cells in ${store}, ${name}. The handout asks for an N×N array.`);
  }
  if (![`${rows}×${columns}`, `${columns}×${rows}`].includes(wanted)) {
    return wrong(`For a ${wanted} board, Board's ${name} is ${rows}×${columns}.`);
  }
  const stranger = classes.find((each) => each !== cellClass);
  if (stranger) {
    return wrong(
      `Board's ${name} holds ${simpleName(stranger)} where every element should be a ${simpleName(cellClass)}.`,
    );
  }
  return {
    message: 'Board holds an N×N array of cells.',
    ...(form === 'lists' && { notes: [`Board's ${name} is made of lists, where the handout has an array.`] }),
  };
}

function simpleName(binaryName: string): string {
  return binaryName.replace(/^.*[.$](?=\D)/, '');
}
