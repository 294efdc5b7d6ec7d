import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import type { UpdatePlan } from '../../assignment/goldens/update.ts';
import { shownPath } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';
import { counted, listed, printable } from '../../support/words.ts';
import { EXIT_CODES } from '../exit.ts';
import { assignmentOption, type CourseOptions, courseOption } from '../options.ts';
import { notice, print } from '../terminal.ts';

interface UpdateOptions extends CourseOptions {
  readonly dryRun?: boolean;
  readonly from?: string;
  readonly command?: string;
}

const DONE = { create: 'created', rewrite: 'rewrote', remove: 'removed' } as const;
const MOST_REMOVALS_NAMED = 3;

export function register(program: Command): void {
  program
    .command('update')
    .description('regenerate the goldens from the reference')
    .addOption(assignmentOption('all'))
    .addOption(courseOption())
    .option('--from <solution>', "make them from the instructor's own program, and record that in the assignment")
    .option('--command <command>', 'how to run that program, as for verify')
    .option('--dry-run', 'show what would change, write nothing, and exit 1 if anything would')
    .addHelpText(
      'after',
      '\nExamples:\n  lifecheck update -a classic --dry-run\n  lifecheck update -a hw3 --from solutions/hw3',
    )
    .action(update);
}

async function update(options: UpdateOptions): Promise<void> {
  const { from, command } = options;
  if (command !== undefined && from === undefined)
    throw new LifecheckError('--command needs --from: the solution that it runs.');
  const { chooseAssignment, findCourse } = await import('../../assignment/course.ts');
  const { loadAssignments } = await import('../../assignment/load.ts');
  const { refuseIdleSettings } = await import('../../grading/idle-settings.ts');
  const { applyUpdate, planRemovalOfOrphans } = await import('../../assignment/goldens/update.ts');
  const { planFromReference } = await import('../../grading/solution.ts');
  const course = await findCourse(options.course);
  const only = from === undefined ? options.assignment : chooseAssignment(course, options.assignment);
  // All is planned before anything is written, so a bad fixture leaves every golden as it was.
  const plans: [string, UpdatePlan][] = [];
  for (const assignment of await loadAssignments(course, only)) {
    refuseIdleSettings(assignment);
    const cleared = assignment.parts.flatMap(({ cases }) =>
      cases.flatMap((each) => (each.hadLiveRing ? each.name : [])),
    );
    if (cleared.length > 0)
      notice(
        `${assignment.name}: the outer ring is always dead, so its live cells are left out of ${listed([...new Set(cleared)])}.`,
      );
    plans.push([
      assignment.name,
      await planFromReference(assignment, from === undefined ? undefined : { path: from, command }, notice),
    ]);
  }
  const orphans = only === undefined ? await planRemovalOfOrphans(course) : undefined;
  if (orphans?.changes.length) plans.push(['assignments that are gone', orphans]);

  if (options.dryRun && plans.some(([, { changes }]) => changes.length > 0)) process.exitCode = EXIT_CODES.failed;
  if (!options.dryRun) for (const [, plan] of plans) await applyUpdate(plan);
  for (const [name, plan] of plans) await print(printable(describe(name, plan, options.dryRun ?? false)));
}

function describe(name: string, { changes, unchanged }: UpdatePlan, dryRun: boolean): string {
  const removed = changes.filter(({ action }) => action === 'remove');
  const summed = removed.length > MOST_REMOVALS_NAMED ? removed : [];
  const lines = changes
    .filter((change) => !summed.includes(change))
    .flatMap((change) => [
      `${dryRun ? `would ${change.action}` : DONE[change.action]} ${shownPath(change.path)}`,
      ...(dryRun && 'diff' in change && change.diff ? [change.diff.replace(/^/gm, '    ')] : []),
    ]);
  if (summed.length > 0)
    lines.push(`${dryRun ? 'would remove' : 'removed'} ${summedUp(summed.map(({ path }) => path))}`);
  const changed = `${counted(changes.length, 'file')} ${dryRun ? 'would change' : 'changed'}`;
  const summary =
    changes.length === 0 ? `${counted(unchanged, 'golden')} up to date` : `${changed}, ${unchanged} unchanged`;
  return [...lines, `${name}: ${summary}`, ''].join('\n');
}

/** "40 pictures and 2 text files that are no longer needed, of 8 cases: blinker, block, glider and 5 more" */
function summedUp(paths: readonly string[]): string {
  const pictures = paths.filter((path) => path.endsWith('.png')).length;
  const sorts = [
    ...(pictures > 0 ? [counted(pictures, 'picture')] : []),
    ...(paths.length > pictures ? [counted(paths.length - pictures, 'text file')] : []),
  ];
  const cases = [...new Set(paths.map(dirname))].map((folder) => basename(folder)).sort();
  const more = cases.length - MOST_REMOVALS_NAMED;
  const named = listed([...cases.slice(0, MOST_REMOVALS_NAMED), ...(more > 0 ? [`${more} more`] : [])]);
  return `${listed(sorts)} that are no longer needed, of ${counted(cases.length, 'case')}: ${named}`;
}
