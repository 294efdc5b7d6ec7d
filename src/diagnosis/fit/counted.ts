import type { ShownRun } from '../../judge/shown.ts';
import { pointAt } from '../../life/grid.ts';
import { changesOf, complexityOf } from '../../model/changes.ts';
import { inCells } from '../../model/edits.ts';
import { steppingOf } from '../../model/intended.ts';
import type { Model } from '../../model/model.ts';
import { countingItself } from '../../model/self.ts';
import { Sightlines } from '../../model/sightlines.ts';
import type { Counting } from '../../result/clue.ts';
import { reproduces } from '../evidence/reproduce.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Fit } from './shortlist.ts';

/** No board tells a cell that counts itself from a rule that is one too low, but a member that counts does. */
export function asCounted(fit: Fit, { counting }: Inquiry, evidence: readonly ShownRun[]): Fit {
  if (!counting?.samples.length || givesCounts(fit.model, counting)) return fit;
  const { baseline } = fit;
  const model = [0, 1]
    .map((times) => inCells((stepping) => countingItself(stepping, times))(fit.model))
    .find((other) => givesCounts(other, counting) && evidence.every((run) => reproduces(other, run, baseline)));
  if (!model) return fit;
  const changes = changesOf(model, baseline.model);
  return { model, baseline, changes, complexity: complexityOf(changes) };
}

function givesCounts(model: Model, { samples }: Counting): boolean {
  return samples.every(({ start: { grid, cellType }, counts }) => {
    const sightlines = new Sightlines(steppingOf(model, cellType), grid);
    return counts.every((count, index) => {
      if (count === undefined) return true;
      const { row, column } = pointAt(grid, index);
      const { constant, offsets } = sightlines.at(row, column);
      return count === offsets.reduce((sum, offset) => sum + (grid.cells[index + offset] ?? 0), constant);
    });
  });
}
