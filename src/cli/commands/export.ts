import { Argument, type Command, Option } from 'commander';
import type { Assignment, Course } from '../../assignment/assignment.ts';
import { shownPath, writeWhole } from '../../host/files.ts';
import type { BundleRequest } from '../../publish/gradescope/bundle.ts';
import type { RepositoryRequest } from '../../publish/repository.ts';
import { printable } from '../../support/words.ts';
import { assignmentOption, type CourseOptions, courseOption, wholeNumber } from '../options.ts';
import { print } from '../terminal.ts';

interface ExportOptions extends CourseOptions, BundleRequest, RepositoryRequest {
  readonly setup?: string;
}

interface Platform {
  /** What `--out` becomes, for the help. */
  readonly product: string;
  /** Writes it, and gives a few sentences on what to do with it. */
  write(course: Course, options: ExportOptions): Promise<string[]>;
}

const PLATFORMS = {
  student: repository('a starter repository without hidden cases, where `npm run verify` works alone'),
  github: repository('the same, with a workflow that grades each push', 'github'),
  gitlab: repository('the same, with a job that grades each push', 'gitlab'),
  gradescope: {
    product: 'an autograder zip, with the hidden cases',
    async write(course, options) {
      const { exportGradescope } = await import('../../publish/gradescope/bundle.ts');
      return exportGradescope(await chosen(course, options), options);
    },
  },
  player: {
    product: 'the browser player as one HTML file, without hidden cases',
    async write(course, { out, assignment }) {
      const { playerPage } = await import('../../publish/player/page.tsx');
      await writeWhole(out, await playerPage(course, assignment));
      return ['Put it on the course site, or open it as it is.'];
    },
  },
} satisfies Record<string, Platform>;

const examples = `Examples:
  lifecheck export github -a torus --out ../torus-starter
  lifecheck export gradescope --out autograder.zip`;

export function register(program: Command): void {
  const products = Object.entries(PLATFORMS).map(([name, { product }]) => `  ${name.padEnd(14)}${product}`);
  program
    .command('export')
    .description('publish an assignment for students or for a platform')
    .addArgument(new Argument('<platform>', 'where it will be used').choices(Object.keys(PLATFORMS)))
    .requiredOption('--out <path>', 'where to write it')
    .addOption(assignmentOption("classic, or the course's only one; all, for the player"))
    .addOption(courseOption())
    .option('--setup <script>', 'a shell script of yours, which the platform runs after installing the usual tools')
    .option('--share-support', 'give students the support files even where they look like a solution or a hidden case')
    .addOption(
      new Option('--time-limit <seconds>', "the autograder's timeout on Gradescope")
        .argParser(wholeNumber(10, 86_400))
        .default(600),
    )
    .addHelpText('after', `\nPlatforms:\n${products.join('\n')}\n\n${examples}`)
    .action(exportFor);
}

async function exportFor(platform: keyof typeof PLATFORMS, options: ExportOptions): Promise<void> {
  const { findCourse } = await import('../../assignment/course.ts');
  const advice = await PLATFORMS[platform].write(await findCourse(options.course), options);
  await print(printable(`Wrote ${shownPath(options.out)}. ${advice.join('\n')}\n`));
}

function repository(product: string, host?: RepositoryRequest['host']): Platform {
  return {
    product,
    async write(course, options) {
      const { exportRepository } = await import('../../publish/repository.ts');
      return exportRepository(await chosen(course, options), { ...options, host });
    },
  };
}

async function chosen(course: Course, { assignment }: CourseOptions): Promise<Assignment> {
  const { loadAssignment } = await import('../../assignment/load.ts');
  const { refuseIdleSettings } = await import('../../grading/idle-settings.ts');
  const loaded = await loadAssignment(course, assignment);
  refuseIdleSettings(loaded);
  return loaded;
}
