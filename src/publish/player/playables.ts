import { type Assignment, type Course, isModelled, type Part } from '../../assignment/assignment.ts';
import { loadAssignments } from '../../assignment/load.ts';
import { paletteOf } from '../../assignment/settings/boards.ts';
import { ruleName, ruleOf } from '../../life/rule.ts';
import type { Playable, ProgramName } from '../../player/data.ts';
import { packed } from '../../player/packed.ts';
import { LifecheckError } from '../../support/errors.ts';
import type { Audience } from '../export/files.ts';
import { casesFor } from '../export/hidden.ts';

/** The `torus` handout's form for a title bar. */
const TORUS_TITLE = 'CAP 3027 2010 - HW10 - lifecheck';
/** The longest side at which every cell is an easy target without zooming. */
const SMALL_BOARD = 50;

/** What the player can play of a course, or of one assignment of it. Never empty. */
export async function loadPlayables(
  course: Course,
  audience: Audience,
  only?: string,
): Promise<[Playable, ...Playable[]]> {
  const assignments = await loadAssignments(course, only);
  const [first, ...others] = assignments.flatMap((assignment) =>
    assignment.parts.filter(isModelled).map((part) => playableOf(assignment, part, audience)),
  );
  if (!first) throw unplayable(only ?? 'this course');
  return [first, ...others];
}

export function playableName(assignment: Pick<Assignment, 'name'>, part: Pick<Part, 'name'>): string {
  return part.name === undefined ? assignment.name : `${assignment.name}/${part.name}`;
}

export function unplayable(name: string): LifecheckError {
  return new LifecheckError(`The player cannot run ${name}: only the instructor's own program defines its boards.`);
}

function playableOf(assignment: Assignment, part: Part, audience: Audience): Playable {
  const { cells, edges, order, size } = part.world;
  const { picture, text, window } = part.settings;
  const { alive, dead, separator, header } = text;
  const name = playableName(assignment, part);
  const program = programFor(part);
  const isTorusHandout = program === 'torus' && (window !== undefined || assignment.name === 'torus');
  return {
    name,
    title: isTorusHandout ? TORUS_TITLE : (assignment.settings.title ?? name),
    program,
    rules: Array.from(cells, ([type, Kind]) => [type, ruleName(ruleOf(Kind))]),
    edges,
    order,
    size,
    palette: paletteOf(picture),
    startsAs: picture.startsAs[0] ?? 'born',
    cellSize: picture.cellSize,
    text: { alive, dead, separator, header },
    fixtures: casesFor(audience, part.cases, assignment).map((fixture) => ({
      name: fixture.name,
      ...packed(fixture.start),
    })),
  };
}

/** The handout whose window is asked for, or else the one whose boards are most like these. */
function programFor({ settings, world }: Part): ProgramName {
  if (settings.window?.handout) return settings.window.handout;
  if (settings.classes || world.cells.size > 1) return 'classic';
  if (new Set(paletteOf(settings.picture)).size > 2) return 'torus';
  if (!world.size) return 'classic';
  return Math.max(world.size.rows, world.size.columns) <= SMALL_BOARD ? 'conrad' : 'torus';
}
