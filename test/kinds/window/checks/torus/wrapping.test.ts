import { expect, test } from 'vitest';
import { findCourse } from '../../../../../src/assignment/course.ts';
import { loadAssignment } from '../../../../../src/assignment/load.ts';
import { diagnose } from '../../../../../src/diagnosis/diagnose.ts';
import { repainted, shownRunsOf } from '../../../../../src/kinds/window/checks/rule.ts';
import type { Step } from '../../../../../src/kinds/window/checks/steps.ts';
import { judgeWrapping } from '../../../../../src/kinds/window/checks/torus/wrapping.ts';
import { type Grid, randomGrid } from '../../../../../src/life/grid.ts';
import { counterexampleIntroduction } from '../../../../../src/report/account/wording.ts';
import { seededRandom } from '../../../../../src/support/random.ts';
import { scratch } from '../../../../helpers/scratch.ts';

const SIDE = 30;
const world = (seed: string) => randomGrid({ rows: SIDE, columns: SIDE }, 0.3, seededRandom(seed));

async function torusPart() {
  const settings = `world: { size: ${SIDE}, edges: torus }\nwindow: { handout: torus }`;
  const { parts } = await loadAssignment(await findCourse(scratch({ 'fixtures/hw/assignment.yaml': settings })), 'hw');
  if (!parts[0]) throw new Error('The assignment has no part.');
  return parts[0];
}

/** With the slip `corner`, the top left cell reads the bottom left corner in the place of the bottom right one. */
function stepFrom(before: Grid, slip?: 'corner' | 'in place', number = 1): Step {
  const cells = before.cells.slice();
  const read = slip === 'in place' ? cells : before.cells;
  const at = (row: number, column: number) => read[((row + SIDE) % SIDE) * SIDE + ((column + SIDE) % SIDE)] ?? 0;
  for (const cell of cells.keys()) {
    const [row, column] = [Math.floor(cell / SIDE), cell % SIDE];
    let block = slip === 'corner' && cell === 0 ? at(-1, 0) - at(-1, -1) : 0;
    for (let near = 0; near < 9; near++) block += at(row + Math.floor(near / 3) - 1, column + (near % 3) - 1);
    cells[cell] = Number(block === 3 || (block === 4 && at(row, column) === 1));
  }
  const painting = { ...before, colours: new Int32Array(cells.length) };
  const generations = slip === 'in place' ? undefined : 1;
  return { number, before, after: { ...before, cells }, painting, generations, unbroken: true };
}

test.for([...'ab'])(
  'from the world %s, wrapping is in doubt until it is covered, and a wrong corner never passes',
  async (seed) => {
    const part = await torusPart();
    const verdictOn = (slip?: 'corner') => {
      const steps = [stepFrom(world(seed), slip)];
      let { ruling, wanting } = judgeWrapping(steps, part);
      while (wanting && steps.length < 9) {
        expect(ruling.reason).toBe('needs-person');
        steps.push(stepFrom(wanting.design(world(seed)), slip));
        ({ ruling, wanting } = judgeWrapping(steps, part));
      }
      return [ruling.reason, slip !== undefined || steps.length > 1];
    };
    expect([verdictOn(), verdictOn('corner')]).toEqual([
      [undefined, true],
      ['mismatch', true],
    ]);
  },
);

test("arrays that become one after the first step are named from the program's own world", async () => {
  const part = await torusPart();
  const steps = [stepFrom(world('own'))];
  for (const number of [2, 3, 4]) steps.push(stepFrom(steps.at(-1)?.after ?? world('own'), 'in place', number));
  const shownRuns = shownRunsOf(steps.map((step) => repainted(step, part)));
  const { mistakes } = await diagnose({ part, world: part.world, shownRuns, seed: 'own' });
  expect(mistakes.map(({ message }) => message)).toEqual([expect.stringMatching(/^From the second step on/)]);
});

test('a board that the program made is not said to have been run on it', () => {
  const own = { board: '', order: 'row-first', generations: 1, confirmed: true, isOwn: true } as const;
  expect(counterexampleIntroduction(own, 0)).toMatch(/^A board that your program showed/);
});
