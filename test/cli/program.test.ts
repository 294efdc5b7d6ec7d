import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { packageVersion } from '../../src/host/package.ts';
import { lifecheck } from '../helpers/command.ts';

const withSubcommands = (command) => [command, ...command.commands.flatMap(withSubcommands)];

test.each(withSubcommands(createProgram()).map((command) => [command.name(), command]))(
  'the help of %s has an example',
  (_, command) => {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(/Examples?:\n +lifecheck /);
  },
);

test('--version', async () => {
  expect(await lifecheck(['--version'])).toMatchObject({ code: 0, stdout: `${packageVersion()}\n` });
});

test.each([
  [['verfy'], 'verify'],
  [['verify', '--reporter', 'xml'], 'terminal'],
  [['verify', 'nowhere'], 'nowhere'],
  [['verify', '-a', 'nothing'], 'classic, conrad or torus'],
  [['verify', '--case', 'nothing'], 'no check matches'],
  [['verify', '--command', 'true'], 'needs a submission'],
  [['verify', '--course', 'docs'], 'not a course folder'],
  [['verify', '--report-dir', 'expected/report'], 'cannot be written among'],
])('%j is wrong usage', async (args, told) => {
  const { code, stdout, stderr } = await lifecheck(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(told);
  expect(stderr).not.toMatch(/^ +at /m);
});
