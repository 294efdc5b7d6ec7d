import { expect, test } from 'vitest';
import { parseSettings } from '../../src/assignment/settings/parse.ts';
import { readingsOf } from '../../src/assignment/settings/world.ts';
import { pngOf } from '../../src/formats/picture/chunks.ts';
import { headerChunk } from '../../src/formats/picture/header.ts';
import { readPictures } from '../../src/judge/read-pictures.ts';
import { emptyGrid } from '../../src/life/grid.ts';

const settings = parseSettings('', 'assignment.yaml');
const readings = readingsOf(settings.world);
const part = { settings, readings, world: readings[0], fixturesFolder: '', expectedFolder: '' };
const start = { grid: emptyGrid({ rows: 5, columns: 5 }), cellType: 0 };

/** The file has no pixels, so decoding it would end in a complaint about that. */
function failureOf(generation: number, side: number) {
  const png = pngOf([headerChunk({ width: side, height: side, depth: 8, colourType: 2, interlaced: false })]);
  const request = { name: 'case', start, generations: 1, keep: [0, 1] };
  return readPictures({ pictures: [{ generation, png }] }, request, part).failure?.message;
}

test('a huge picture is decoded only if it fits the board and was asked for', () => {
  expect(failureOf(1, 8000)).toContain('it has no pixels');
  expect(failureOf(1, 8001)).toContain('its size is 8001×8001');
  expect(failureOf(9, 50)).toContain('it has no pixels');
  expect(failureOf(9, 8000)).toBeUndefined();
});
