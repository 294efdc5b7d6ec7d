/** Loops of C over a board of `rows` by `columns`. They read `old(i, j)`, and `keep` stores `lives` at `r`, `c`. */
export function stepLoops(old: (row: string, column: string) => string, keep: string): string {
  return `for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) {
    int block = 0;
    for (int i = r - 1; i <= r + 1; i++) for (int j = c - 1; j <= c + 1; j++)
      if (i >= 0 && j >= 0 && i < rows && j < columns) block += ${old('i', 'j')};
    int lives = block == 3 || (block == 4 && ${old('r', 'c')});
    ${keep};
  }`;
}

export const cellOf =
  (grid: string) =>
  (row: string, column: string): string =>
    `${grid}[${row}][${column}]`;

export const WIDE = { 'wide.cells': 'OO.O.O.\n.OOO..O\nO.OO.OO\n' };
