import { population, randomGrid } from '../../life/grid.ts';
import type { Palette } from '../../life/phase.ts';
import { startUnder } from '../../life/ring.ts';
import type { Start, World } from '../../life/world.ts';
import { commonMistakes } from '../../model/common.ts';
import { intendedModel } from '../../model/intended.ts';
import type { Model } from '../../model/model.ts';
import { seededRandom } from '../../support/random.ts';
import { capitalised } from '../../support/words.ts';
import { packed } from '../packed.ts';
import type { Exhibit } from './exhibit.ts';

type Pairing = Pick<Exhibit, 'title' | 'right' | 'wrong'>;

const SAMPLE_SIZE = { rows: 10, columns: 10 };

/** Leaves out those that are no mistake for this kind of cell, as wrapping is none on a torus. */
export function commonMistakesIn(world: World, palette: Palette, cellType: number): Pairing[] {
  const right = intendedModel(world, palette);
  const behaviour = (model: Model): string => JSON.stringify({ ...model, cells: model.cells[cellType] });
  return commonMistakes(world.edges)
    .map(({ label, make }) => ({ title: capitalised(label), right, wrong: make(right) }))
    .filter(({ wrong }) => behaviour(wrong) !== behaviour(right));
}

/** An empty board shows no mistake, so a sample stands in for it. */
export function commonExhibit(pairing: Pairing, start: Start, world?: World): Exhibit {
  const isEmpty = population(start.grid) === 0;
  const grid = isEmpty
    ? startUnder(randomGrid(SAMPLE_SIZE, 0.35, seededRandom('sample')), world ? [world] : [])
    : start.grid;
  const remarks = [
    isEmpty ? 'Your board is empty, so both programs start from a sample.' : 'Both programs start from your board.',
  ];
  return { ...pairing, remarks, board: packed({ ...start, grid }), medium: 'picture' };
}
