import { isAbsolute } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import { statIfPresent } from '../../host/files.ts';
import { KINDS } from '../../kinds/index.ts';
import { type Ability, essential, type Tool } from '../../languages/tool.ts';
import { runnerFor } from '../../suites/runners/index.ts';
import { MissingTool } from '../../support/errors.ts';

/** What checking this part needs of a machine. A kind that runs beside others counts though it is not accepted alone. */
export function abilitiesOf(part: Part): Ability[] {
  const { settings } = part;
  const runner = runnerFor(part);
  const kinds = KINDS.filter(
    ({ name, accompanies }) => settings.accepts.includes(name) || accompanies?.(settings).length,
  );
  const libraries = settings.program.readable.filter((path) => isAbsolute(path)).map(installedPath);
  return [
    ...kinds.flatMap((kind) => kind.needs(settings)),
    ...(runner ? [essential("the instructor's tests", runner.tools)] : []),
    ...(libraries.length > 0 ? [essential("the assignment's libraries", libraries)] : []),
  ];
}

/** A library that `program.readable` names by its full path. Without it every build would fail, at the student's cost. */
function installedPath(path: string): Tool {
  return {
    name: path,
    async find() {
      if (await statIfPresent(path)) return 'installed';
      throw new MissingTool(
        path,
        'program.readable names it. Install it there; for an export, in a script given to --setup.',
      );
    },
  };
}
