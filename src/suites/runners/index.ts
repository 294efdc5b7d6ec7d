import type { PartOutline } from '../../assignment/assignment.ts';
import { testPathsOf } from '../../assignment/test-files.ts';
import type { Runner } from '../runner.ts';
import { commandRunner } from './command.ts';
import { junit } from './junit.ts';
import { pytest } from './pytest.ts';
import { vitest } from './vitest.ts';

const BY_FILE: readonly (readonly [RegExp, Runner])[] = [
  [/\.java$/, junit],
  [/\.py$/, pytest],
  [/\.[cm]?[jt]s$/, vitest],
];

/** Undefined where the folder holds no tests of a kind that is known. */
export function runnerFor(part: PartOutline): Runner | undefined {
  const run = part.settings.tests?.run;
  if (run !== undefined) return commandRunner(run, part.settings.program.tools);
  const paths = testPathsOf(part);
  return BY_FILE.find(([ending]) => paths.some((path) => ending.test(path)))?.[1];
}
