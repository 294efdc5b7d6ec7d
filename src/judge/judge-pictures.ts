import type { PartOutline } from '../assignment/assignment.ts';
import { referencePainting } from '../assignment/reference.ts';
import { paletteOf } from '../assignment/settings/boards.ts';
import type { Painting } from '../life/painting.ts';
import type { World } from '../life/world.ts';
import type { Verdict } from '../result/verdict.ts';
import { compareFrames } from './compare.ts';
import { judgeMedium, type WantedFrame } from './judge.ts';
import { ColourLegend } from './legend.ts';
import type { ShownRun } from './shown.ts';

/** The check `<case>/picture`. */
export function judgePictures(shownRun: ShownRun, part: PartOutline, world: World): Verdict {
  const pictures = shownRun.pictures.frames.filter(({ generation }) => !shownRun.excused?.includes(generation));
  return judgeMedium('picture', shownRun, part, world, (frames) => {
    const legend = new ColourLegend(paletteOf(part.settings.picture));
    const first = pictures.find(({ generation }) => generation === 0)?.painting;
    const expected = frames.map((frame) => ({ ...frame, grid: legend.gridOf(closestAccepted(frame, first, part)) }));
    const seen = pictures.map(({ generation, painting }) => ({ generation, grid: legend.gridOf(painting) }));
    return compareFrames(expected, seen, { medium: 'picture', wraps: world.edges === 'torus', legend: legend.entries });
  });
}

/** Generation 0 may have more than one right picture. The student's own choice is the one to hold it against. */
function closestAccepted(frame: WantedFrame, first: Painting | undefined, part: PartOutline): Painting {
  if (frame.generation > 0 || !first) return referencePainting(frame, part);
  const wrongCells = ({ colours }: Painting): number =>
    colours.filter((colour, index) => colour !== first.colours[index]).length;
  return part.settings.picture.startsAs
    .map((startsAs) => referencePainting(frame, part, startsAs))
    .reduce((best, painting) => (wrongCells(painting) < wrongCells(best) ? painting : best));
}
