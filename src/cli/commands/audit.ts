import { type Command, Option } from 'commander';
import { type Case, type Course, isModelled } from '../../assignment/assignment.ts';
import type { PartAudit } from '../../diagnosis/audit/describe.ts';
import { ownCommand } from '../../host/package.ts';
import { MEDIA } from '../../result/kinds.ts';
import { LifecheckError } from '../../support/errors.ts';
import { printable } from '../../support/words.ts';
import { EXIT_CODES } from '../exit.ts';
import { assignmentOption, type CourseOptions, courseOption } from '../options.ts';
import { notice, print } from '../terminal.ts';

interface AuditOptions extends CourseOptions {
  readonly suggest?: boolean;
  readonly reporter: 'terminal' | 'json';
}

export function register(program: Command): void {
  program
    .command('audit')
    .description('find the wrong programs that the fixtures would let through')
    .addOption(assignmentOption('all'))
    .addOption(courseOption())
    .option('--suggest', 'write small fixtures that catch the survivors')
    .addOption(
      new Option('--reporter <name>', 'the form of the report').choices(['terminal', 'json']).default('terminal'),
    )
    .addHelpText('after', '\nExample:\n  lifecheck audit -a classic --suggest')
    .action(run);
}

async function run(options: AuditOptions): Promise<void> {
  const { commandFor, findCourse } = await import('../../assignment/course.ts');
  const course = await findCourse(options.course);
  const audits = await auditCourse(course, options);
  const status = audits.some(({ survivors }) => survivors.length > 0) ? 'failed' : 'passed';
  process.exitCode = EXIT_CODES[status];
  if (options.reporter === 'json') return print(`${JSON.stringify({ schemaVersion: 1, status, audits }, null, 2)}\n`);
  const { describeAudit } = await import('../../diagnosis/audit/describe.ts');
  const described = audits.map((each) =>
    describeAudit(each, (...words) => commandFor(course, [...words, '-a', each.assignment])),
  );
  await print(printable(described.join('\n')));
}

async function auditCourse(course: Course, options: AuditOptions): Promise<PartAudit[]> {
  const { loadAssignments } = await import('../../assignment/load.ts');
  const { audit } = await import('../../diagnosis/audit/audit.ts');
  const { saveSuggestions } = await import('../../diagnosis/audit/save.ts');
  const { worthOf } = await import('../../grading/selection.ts');
  const { judgesOwnBoards } = await import('../../kinds/window/observe/description.ts');
  const audits: PartAudit[] = [];
  const { idleWarnings } = await import('../../grading/idle-settings.ts');
  const assignments = await loadAssignments(course, options.assignment);
  assignments.flatMap(idleWarnings).forEach(notice);
  for (const { name, parts } of assignments) {
    if (!parts.every(isModelled)) notice(`${name}: boards that only the instructor's program defines are not audited.`);
    for (const part of parts.filter(isModelled)) {
      if (judgesOwnBoards(part)) {
        notice(
          `${name}: the window is judged on boards that lifecheck makes or finds there, so no fixture is audited.`,
        );
        continue;
      }
      const isGraded = (each: Case): boolean => MEDIA.some((medium) => worthOf(part, `${each.name}/${medium}`));
      const { suggest, ...found } = audit({ ...part, cases: part.cases.filter(isGraded) });
      const suggestions = options.suggest ? await saveSuggestions(part, suggest()) : [];
      audits.push({ assignment: name, part: part.name, ...found, suggestions });
    }
  }
  if (audits.length > 0) return audits;
  throw new LifecheckError(
    'There is nothing to audit.',
    `Try wrong programs of your own: ${ownCommand()} verify SUBMISSION`,
  );
}
