import { posix } from 'node:path';
import { toolsStartedBy } from '../../kinds/program/needs.ts';
import { commandProgram } from '../../kinds/program/observe/command/program.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { stemOf } from '../../submission/sources.ts';
import type { Runner } from '../runner.ts';

/** The instructor's own command. It may have to build the program too, and it cannot be asked for one test. */
export function commandRunner(run: string, further: readonly string[] = []): Runner {
  const command = run.replaceAll('{report}', '{out}');
  return {
    tools: toolsStartedBy(command, further),
    absences: LANGUAGES.map(({ absences }) => absences),
    startSeconds: 30,
    async prepare(context) {
      const program = await commandProgram(command, context.root, context);
      return { launch: (out, _, only) => (only ? undefined : program.launch({ placeholders: { out } })) };
    },
    identify: ({ className, name }, { files }) => ({
      key: `${className} ${name}`,
      names: [name, `${className}.${name}`],
      file: [...files.keys()].find((path) => [posix.basename(path), stemOf(path)].includes(posix.basename(className))),
    }),
  };
}
