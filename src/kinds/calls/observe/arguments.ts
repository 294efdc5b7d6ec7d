import type { Signature } from '../../../assignment/settings/signature.ts';
import type { Argument } from '../../../languages/library.ts';
import { digitRows } from '../../../life/grid.ts';
import type { Start } from '../../../life/world.ts';

/** The values for the words of a signature. `own` holds those that only some members take, such as `row`. */
export function argumentsFor(
  { parameters }: Signature,
  { grid, cellType }: Start,
  own: Readonly<Record<string, Argument>> = {},
): Argument[] {
  const { rows, columns } = grid;
  const sizes = { size: rows, rows, columns, 'size-2': rows - 2, 'rows-2': rows - 2, 'columns-2': columns - 2 };
  const known: typeof own = { ...sizes, file: 'file', type: cellType, true: true, false: false, ...own };
  return parameters.map((word) => known[word] ?? (word === 'grid' ? digitRows(grid) : Number(word)));
}
