import { type Command, Option } from 'commander';
import { shownPath } from '../../host/files.ts';
import { ownCommand } from '../../host/package.ts';
import type { InferredKind } from '../../inference/infer.ts';
import type { Started } from '../../publish/init-from.ts';
import { LifecheckError } from '../../support/errors.ts';
import { counted, grouped, printable, shellQuoted } from '../../support/words.ts';
import { print } from '../terminal.ts';

interface InitOptions {
  readonly assignment: string;
  readonly like?: string;
  readonly from?: string;
  readonly command?: string;
  readonly kind?: InferredKind;
}

const help = `
The names classic, conrad and torus give a copy of that built-in assignment. Any other gives a plain one to edit.

With --from, the settings are worked out by running your solution.

Examples:
  lifecheck init my-course -a hw3
  lifecheck init my-course -a hw3 --from solutions/hw3`;

export function register(program: Command): void {
  program
    .command('init')
    .description('start a course folder, or add an assignment to one')
    .argument('<dir>', 'the course folder')
    .option('-a, --assignment <name>', 'the name of the assignment', 'classic')
    .addOption(
      new Option('--like <built-in>', 'copy this built-in assignment under that name').choices([
        'classic',
        'conrad',
        'torus',
      ]),
    )
    .addOption(new Option('--from <solution>', 'work out the settings from your own solution').conflicts('like'))
    .option('--command <command>', 'how to run that solution, for a program in any language')
    .addOption(
      new Option('--kind <kind>', 'what students hand in, where the solution is several things')
        .choices(['program', 'function', 'object', 'classes'])
        .conflicts('command'),
    )
    .addHelpText('after', help)
    .action(init);
}

async function init(folder: string, options: InitOptions, command: Command): Promise<void> {
  const { like, from, kind } = options;
  if (from === undefined && (options.command ?? kind) !== undefined)
    throw new LifecheckError(`--${kind ? 'kind' : 'command'} needs --from: the solution that it is about.`);
  const isNamed = from === undefined || command.getOptionValueSource('assignment') !== 'default';
  const assignment = isNamed ? options.assignment : 'life';
  const { initAssignment } = await import('../../publish/init.ts');
  const started =
    from === undefined
      ? undefined
      : await (await import('../../publish/init-from.ts')).initFromSolution(folder, assignment, from, options);
  const settings = started?.settings ?? (await initAssignment(folder, assignment, like));
  const course = `--course ${shellQuoted(folder)} -a ${assignment}`;
  const lines = [
    ...(started ? account(started) : []),
    `Wrote ${shownPath(settings)}, with fixtures beside it and their goldens.`,
    `After editing them:  ${ownCommand()} update ${course}`,
    `To grade a program:  ${ownCommand()} verify SUBMISSION ${course}`,
  ];
  await print(printable(`${lines.join('\n')}\n`));
}

function account({ assignment: { settings }, result, audit, guesses }: Started): string[] {
  const { world, accepts } = settings;
  const name = settings.function?.name ?? settings.object?.class;
  const rules = typeof world.cells === 'string' ? [world.cells] : Object.values(world.cells);
  const survivors = audit.survivors.length > 0 ? ' The command audit lists the others.' : '';
  return [
    `Kind: ${accepts.join()}${name ? `, ${name}` : ''}. Rule: ${rules.join(' and ')}. Edges: ${world.edges}.`,
    `The solution passes all ${counted(result.checks.filter(({ status }) => status === 'passed').length, 'check')}.`,
    `The fixtures catch ${grouped(audit.caught)} of ${counted(audit.programs, 'wrong program')}.${survivors}`,
    '',
    ...(guesses.length > 0
      ? ['What had to be guessed:', ...guesses.map((guess) => `- ${guess}`)]
      : ['Nothing had to be guessed.']),
    '',
  ];
}
