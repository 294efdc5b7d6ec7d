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
  const lines = changes.flatMap((change) => [
    `${dryRun ? `would ${change.action}` : DONE[change.action]} ${shownPath(change.path)}`,
    ...(dryRun && 'diff' in change && change.diff ? [change.diff.replace(/^/gm, '    ')] : []),
  ]);
  const changed = `${counted(changes.length, 'file')} ${dryRun ? 'would change' : 'changed'}`;
  const summary =
    changes.length === 0 ? `${counted(unchanged, 'golden')} up to date` : `${changed}, ${unchanged} unchanged`;
  return [...lines, `${name}: ${summary}`, ''].join('\n');
}
