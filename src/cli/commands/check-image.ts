import { type Command, Option } from 'commander';
import {
  assignmentOption,
  type CourseOptions,
  courseOption,
  type ReportOptions,
  reportOptions,
  wholeNumber,
} from '../options.ts';

interface CheckImageOptions extends CourseOptions, ReportOptions {
  readonly cellSize?: number;
}

const help = `
Red and blue cells were alive, and green and blue ones are, so one picture holds two generations.

Example:
  lifecheck check-image saved.png --report-dir report

Exit codes: 0 consistent; 1 not; 2 a picture that proves nothing, such as generation 0, or cannot be read.`;

export function register(program: Command): void {
  const command = program
    .command('check-image')
    .description('check that four-colour pictures follow the rule')
    .argument('<png...>', 'the pictures')
    .addOption(assignmentOption("torus, or the course's only one"))
    .addOption(courseOption())
    .addOption(
      new Option('--cell-size <pixels>', 'the side of a cell (default: found in the picture)').argParser(
        wholeNumber(1, 8192),
      ),
    );
  for (const option of reportOptions()) command.addOption(option);
  command.addHelpText('after', help).action(checkImage);
}

async function checkImage(files: string[], options: CheckImageOptions): Promise<void> {
  const { findCourse } = await import('../../assignment/course.ts');
  const { loadAssignment } = await import('../../assignment/load.ts');
  const { checkImages } = await import('../../grading/images.ts');
  const { report, requireOutsideCourse } = await import('../report.ts');
  const course = await findCourse(options.course);
  requireOutsideCourse(options, course);
  const assignment = await loadAssignment(
    course,
    options.assignment ?? course.assignments.find((name) => name === 'torus'),
  );
  await report(await checkImages(assignment, files, options.cellSize), course, options);
}
