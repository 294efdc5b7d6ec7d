import type { Command } from 'commander';
import { EXIT_CODES } from '../exit.ts';
import { assignmentOption, type CourseOptions, courseOption } from '../options.ts';
import { print } from '../terminal.ts';

export function register(program: Command): void {
  program
    .command('doctor')
    .description('show what is installed, what can be checked on this computer, and how to install what is missing')
    .addOption(assignmentOption('all'))
    .addOption(courseOption())
    .addHelpText(
      'after',
      '\nExample:\n  lifecheck doctor -a torus\n\nExit codes: 0 the course can be graded; 2 it cannot.',
    )
    .action(doctor);
}

async function doctor(options: CourseOptions): Promise<void> {
  const { findCourse } = await import('../../assignment/course.ts');
  const { examineMachine } = await import('../../publish/doctor/examine.ts');
  const { readinessText } = await import('../../publish/doctor/report.ts');
  const readiness = await examineMachine(await findCourse(options.course), options.assignment);
  process.exitCode = readiness.canGrade ? EXIT_CODES.passed : EXIT_CODES.error;
  await print(readinessText(readiness));
}
