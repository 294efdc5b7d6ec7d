import type { Part } from '../../../../assignment/assignment.ts';
import { type Grid, pointAt } from '../../../../life/grid.ts';
import { lawsOf } from '../../../../life/world.ts';
import { type Ruling, unsure, wrong } from '../../../../result/verdict.ts';
import { listed } from '../../../../support/words.ts';
import { Coverage } from '../../observe/coverage.ts';
import { expectedAfter, illustration } from '../rule.ts';
import { differingCells, type Step } from '../steps.ts';
import { ownRuleOf } from './own-rule.ts';

const SIDES = ['top', 'bottom', 'left', 'right'] as const;
type Side = (typeof SIDES)[number];

/** A cell at an edge, and what the program's own rule makes of it with and without wrapping. */
interface Witness {
  readonly step: Step;
  readonly cell: number;
  readonly sides: readonly Side[];
  readonly exact: boolean;
  readonly fitsWrapped: boolean;
  /** Whether wrapping makes a difference to it. */
  readonly tells: boolean;
}

const ENOUGH_WITNESSES = 3;
const PASSED = { message: 'The world wraps round on both axes.' };

const known = new WeakMap<Step, Witness[]>();

/**
 * The edges are held to the program's own rule, so that a wrong rule does not cost this check too. `vouched` are
 * boards that are known in another way to have been stepped rightly. While a pass lacks evidence, `wanting` says which.
 */
export function judgeWrapping(
  steps: readonly Step[],
  part: Part,
  vouched: Iterable<Grid> = [],
): { ruling: Ruling; wanting?: Coverage } {
  for (const step of steps) if (!known.has(step)) known.set(step, witnessesIn(step, part));
  const all = steps.flatMap((step) => known.get(step) ?? []);
  const exact = all.filter((witness) => witness.exact);
  if (!exact[0]) return { ruling: byMajority(all, part) };
  const faulty = exact.filter(({ fitsWrapped }) => !fitsWrapped);
  if (faulty.length > 0) return { ruling: failure(faulty, part) };
  const coverage = new Coverage(exact[0].step.before, lawsOf(part.world, 0), ['sides', 'corners']);
  for (const { before } of new Set(exact.map(({ step }) => step))) coverage.add(before);
  for (const board of vouched) if (coverage.add(board).isComplete) break;
  if (coverage.isComplete) return { ruling: PASSED };
  const message = `Too little happened at the ${listed(coverage.zones)} to tell whether the world wraps there.`;
  return { ruling: unsure(message), wanting: coverage };
}

/** For a rule that the eight neighbours do not settle. Each side must go clearly one way or the other. */
function byMajority(witnesses: readonly Witness[], part: Part): Ruling {
  const votes = SIDES.map((side) => witnesses.filter(({ sides, tells }) => tells && sides.includes(side)));
  const shareOf = (voters: readonly Witness[]): number =>
    voters.length < 10 * ENOUGH_WITNESSES
      ? 0.5
      : voters.filter(({ fitsWrapped }) => fitsWrapped).length / voters.length;
  const against = votes.filter((voters) => shareOf(voters) < 0.35).flat();
  const faulty = against.filter(({ fitsWrapped }) => !fitsWrapped);
  if (against.length > 0) return failure(faulty, part);
  if (votes.every((voters) => shareOf(voters) > 0.65)) return PASSED;
  return unsure('The generations are too far from any rule to tell whether the edges wrap.');
}

function failure(faulty: readonly Witness[], part: Part): Ruling {
  const sides = SIDES.filter((side) =>
    faulty.some((witness) => witness.sides.length === 1 && witness.sides[0] === side),
  );
  const where = sides.length > 0 ? `along the ${listed(sides)} edge${sides.length > 1 ? 's' : ''}` : 'in the corners';
  const first = faulty.find(({ step }) => step.generations === 1);
  const message = `The cells ${where} do not have those on the opposite side as their neighbours.`;
  return { ...wrong(message), ...(first && illustration(first.step, first.cell, part)) };
}

function witnessesIn(step: Step, part: Part): Witness[] {
  const expected = expectedAfter(step, part);
  const isRight = differingCells(expected, step.after, 1, 1).length === 0;
  const { exact, predict } = ownRuleOf(step);
  return edgeCells(step.after).flatMap(({ cell, sides }) => {
    const { row, column } = pointAt(step.after, cell);
    const wrapped = isRight ? expected.cells[cell] : predict(row, column, true);
    const tells = predict(row, column, false) === 1 - (wrapped ?? 0);
    return wrapped === undefined
      ? []
      : [{ step, cell, sides, exact, tells, fitsWrapped: wrapped === step.after.cells[cell] }];
  });
}

function edgeCells({ rows, columns }: Grid): { cell: number; sides: Side[] }[] {
  const cells: { cell: number; sides: Side[] }[] = [];
  for (let row = 0; row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : columns - 1;
    for (let column = 0; column < columns; column += stride) {
      const isOn = [row === 0, row === rows - 1, column === 0, column === columns - 1];
      cells.push({ cell: row * columns + column, sides: SIDES.filter((_, index) => isOn[index]) });
    }
  }
  return cells;
}
