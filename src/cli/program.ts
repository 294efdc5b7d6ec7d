import { Command } from 'commander';
import { packageVersion } from '../host/package.ts';
import * as audit from './commands/audit.ts';
import * as autograde from './commands/autograde.ts';
import * as checkImage from './commands/check-image.ts';
import * as doctor from './commands/doctor.ts';
import * as exporting from './commands/export.ts';
import * as grade from './commands/grade.ts';
import * as init from './commands/init.ts';
import * as merge from './commands/merge.ts';
import * as play from './commands/play.ts';
import * as returning from './commands/return.ts';
import * as review from './commands/review.ts';
import * as run from './commands/run.ts';
import * as update from './commands/update.ts';
import * as verify from './commands/verify.ts';

const COMMANDS = [
  verify,
  update,
  run,
  audit,
  grade,
  merge,
  review,
  returning,
  checkImage,
  play,
  init,
  exporting,
  doctor,
  autograde,
];

export function createProgram(): Command {
  const program = new Command('lifecheck')
    .description('Grades Game of Life assignments, and names the mistake on the smallest board that shows it.')
    .version(packageVersion())
    .showHelpAfterError('Add --help to see the options and an example.')
    .addHelpText('after', '\nExample:\n  lifecheck verify ./my-solution --report-dir report')
    .exitOverride();
  for (const command of COMMANDS) command.register(program);
  return program;
}
