import 'lifecheck/vitest';
import { loadFixtures } from 'lifecheck/grader';
import { expect, test } from 'vitest';
import { print } from './life.ts';

const fixtures = await loadFixtures({ assignment: 'classic' });

test.for(fixtures.filter(({ name }) => name.startsWith('conway_')))('$name', async ({ name, start, generations }) => {
  const { rows, columns, cells } = start.grid;
  const board = Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * columns, (row + 1) * columns), Boolean),
  );
  await expect(print(board, generations)).toMatchGolden(name, { assignment: 'classic' });
});
