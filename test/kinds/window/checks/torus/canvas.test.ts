import { expect, test } from 'vitest';
import { findCourse } from '../../../../../src/assignment/course.ts';
import { loadAssignment } from '../../../../../src/assignment/load.ts';
import { packagePath } from '../../../../../src/host/package.ts';
import { meaningOnCanvas } from '../../../../../src/kinds/window/checks/torus/canvas.ts';
import { everyPixel } from '../../../../../src/kinds/window/observe/grid/lattice.ts';

test('the bare panel of a Life that refuses 1 and 0 is not taken for the live colour', async () => {
  const [panel, black, green] = [0xeeeeee, 0x000000, 0x00ff00];
  const world = (probability: number, ...colours: number[]) => ({
    probability,
    painting: { rows: 1, columns: 3, colours: Int32Array.from(colours) },
  });
  const worlds = [world(1, panel, panel, panel), world(0, panel, panel, panel), world(0.3, black, green, black)];
  const lattice = everyPixel({ x: 0, y: 0, width: 3, height: 1 });
  const { parts } = await loadAssignment(await findCourse(packagePath()), 'torus');
  const meanings = parts.map((part) =>
    [black, green].map(
      meaningOnCanvas({ lattice, opened: lattice, worlds, asks: true, ranByItself: false, controls: [] }, part),
    ),
  );
  expect(meanings).toEqual([[false, true]]);
});
