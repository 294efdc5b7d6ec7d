import { expect, test } from 'vitest';
import { gridFromChanges, holdsAllChanges } from '../../../../src/kinds/window/observe/grid/changes.ts';
import { gridFromClicks } from '../../../../src/kinds/window/observe/grid/clicking.ts';
import { sampled } from '../../../../src/kinds/window/observe/grid/lattice.ts';
import { gridFromTiles, hasPlainCells } from '../../../../src/kinds/window/observe/grid/tiles.ts';
import { randomGrid } from '../../../../src/life/grid.ts';
import type { Painting } from '../../../../src/life/painting.ts';
import { seededRandom } from '../../../../src/support/random.ts';

const AREA = { x: 5, y: 7, width: 320, height: 300 };
const BOARDS = [...'abcde'].map((seed) => randomGrid({ rows: 10, columns: 12 }, 0.5, seededRandom(seed)));

interface Style {
  readonly pitch: number;
  readonly gap: number;
  readonly round?: boolean;
}

/** A board at an offset in a grey window, with a painted counter below it. */
function drawn(board: number, { pitch, gap, round }: Style, cells = BOARDS[board]?.cells): Painting {
  const colours = Int32Array.from({ length: AREA.width * AREA.height }, (_, at) => {
    const [x, y] = [(at % AREA.width) - 31, Math.floor(at / AREA.width) - 18];
    if (y > 265 && y < 275 && x > 0 && x < 40) return (x + board) % 3 ? 0x808080 : 0;
    const [row, column] = [Math.floor(y / pitch), Math.floor(x / pitch)];
    if (row < 0 || row >= 10 || column < 0 || column >= 12 || x % pitch < gap || y % pitch < gap) return 0x808080;
    const isInside = !round || Math.hypot((x % pitch) - pitch / 2, (y % pitch) - pitch / 2) < pitch / 2 - 1;
    return cells?.[row * 12 + column] && isInside ? 0 : 0xffffff;
  });
  return { rows: AREA.height, columns: AREA.width, colours };
}

const states = ({ colours }: Painting): number[] => [...colours].map((colour) => Number(colour === 0));

test.for<[string, Style]>([
  ['cells of two pixels', { pitch: 2, gap: 0 }],
  ['cells that touch', { pitch: 20, gap: 0 }],
  ['cells of uneven width', { pitch: 20.6, gap: 0 }],
  ['grid lines', { pitch: 20, gap: 1 }],
  ['wide gaps', { pitch: 22, gap: 8 }],
  ['round cells', { pitch: 22, gap: 1, round: true }],
])('a grid with %s is found from what changes', ([, style]) => {
  const lattice = gridFromChanges(
    BOARDS.map((_, board) => drawn(board, style)),
    AREA,
    [],
  );
  expect(lattice && states(sampled(drawn(0, style), AREA, lattice))).toEqual([...(BOARDS[0]?.cells ?? [])]);
});

test('a grid with lines is found in one picture', () => {
  const picture = drawn(0, { pitch: 20, gap: 1 });
  const lattice = gridFromTiles(picture, AREA);
  expect(lattice && states(sampled(picture, AREA, lattice))).toEqual([...(BOARDS[0]?.cells ?? [])]);
});

test.for<[string, Style]>([
  ['cells of uneven width', { pitch: 17.6, gap: 0 }],
  ['wide gaps', { pitch: 22, gap: 8 }],
])('a blank grid with %s is found by clicking, and no control is clicked', async ([, style]) => {
  const cells = new Uint8Array(120);
  let picture = drawn(0, style, cells);
  const button = { x: 0, y: 250, width: 330, height: 60 };
  const lattice = await gridFromClicks(
    async ({ x, y }) => {
      expect(y).toBeLessThan(button.y);
      const before = picture;
      const [row, column] = [Math.floor((y - AREA.y - 18) / style.pitch), Math.floor((x - AREA.x - 31) / style.pitch)];
      if (row < 0 || row >= 10 || column < 0 || column >= 12) return [before, before];
      cells[row * 12 + column] = 1 - (cells[row * 12 + column] ?? 0);
      picture = drawn(0, style, cells);
      return [before, picture];
    },
    AREA,
    [button],
  );
  expect(lattice && states(sampled(drawn(0, style), AREA, lattice))).toEqual([...(BOARDS[0]?.cells ?? [])]);
});

test('lines round every second cell are not taken for those of the grid', () => {
  const picture = drawn(0, { pitch: 20, gap: 1 });
  const grids = [picture, drawn(0, { pitch: 40, gap: 1 })].map((lined) => gridFromTiles(lined, AREA));
  expect(grids.map((lattice) => lattice && hasPlainCells(lattice, picture, AREA))).toEqual([true, false]);
});

test('no grid is found where nothing changes', () => {
  const picture = drawn(0, { pitch: 20, gap: 0 });
  expect(gridFromChanges([picture, picture], AREA, [])).toBeUndefined();
});

/** Worlds of 100×100 cells of two pixels. */
function worlds(...densities: number[]): Painting[] {
  return densities.map((density) => {
    const { cells } = randomGrid({ rows: 100, columns: 100 }, density, seededRandom(String(density)));
    const colourAt = (at: number): number => 255 * (cells[100 * Math.floor(at / 400) + ((at % 200) >> 1)] ?? 0);
    return { rows: 200, columns: 200, colours: Int32Array.from({ length: 200 * 200 }, (_, at) => colourAt(at)) };
  });
}

const CANVAS = { x: 0, y: 0, width: 200, height: 200 };

test.for([0.06, 0.3, 0.94])('a grid is found from a full world, an empty one and one of density %d', (density) => {
  const lattice = gridFromChanges(worlds(1, 0, density), CANVAS, []);
  expect([lattice?.xs.length, lattice?.ys.length]).toEqual([100, 100]);
});

test('worlds too empty to show every row give no grid, rather than a wrong one', () => {
  expect(gridFromChanges(worlds(0.02, 0, 0.01), CANVAS, [])).toBeUndefined();
});

test('a grid that empty columns cut short is known not to hold all that changes', () => {
  const whole = worlds(0.3, 0.4, 0.5);
  const cut = whole.map((world) => ({
    ...world,
    colours: world.colours.map((colour, at) => (at % 200 >= 150 && at % 200 < 160 ? 0 : colour)),
  }));
  const found = [whole, cut].map((pictures) => {
    const lattice = gridFromChanges(pictures, CANVAS, []);
    return lattice && [lattice.xs.length, holdsAllChanges(lattice, pictures, CANVAS, [])];
  });
  expect(found).toEqual([
    [100, true],
    [75, false],
  ]);
});
