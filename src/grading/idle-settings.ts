import { resolve } from 'node:path';
import fastGlob from 'fast-glob';
import type { Assignment, Part } from '../assignment/assignment.ts';
import { SETTINGS_FILE } from '../assignment/course.ts';
import { generatedCases } from '../assignment/generated.ts';
import { extraCheckIds } from '../assignment/goldens/recording.ts';
import { KINDS } from '../kinds/index.ts';
import { MEDIA } from '../result/kinds.ts';
import { LifecheckError } from '../support/errors.ts';
import { matchesGlob } from '../support/glob.ts';
import { memoryCheckIds } from './memory.ts';

/** For commands that change or publish a course. Those that grade only warn, so that a course that worked goes on working. */
export function refuseIdleSettings(assignment: Assignment): void {
  const idle = idleSettings(assignment);
  if (idle.length > 0) throw new LifecheckError(idle.join('\n'), `Correct or remove that in ${SETTINGS_FILE}.`);
}

export function idleWarnings(assignment: Assignment): string[] {
  return idleSettings(assignment).map((line) => `Warning for the instructor: ${line}`);
}

function idleSettings(assignment: Assignment): string[] {
  return [...(assignment.idle ?? []), ...idleNames(assignment)];
}

/** A sentence for each name that sets nothing. A misspelt one leaves a case in view, or a check at the wrong points. */
function idleNames({ name, parts }: Assignment): string[] {
  const written = (key: 'cases' | 'checks'): string[] => [
    ...new Set(parts.flatMap(({ settings }) => Object.keys(settings[key]))),
  ];
  const cases = parts.flatMap((part) => part.cases.map((each) => each.name));
  const checks = parts.flatMap(checkIdsOf);
  // A glob on cases may be waiting for boards to come.
  const noCase = written('cases').filter((glob) => glob && !fastGlob.isDynamicPattern(glob) && !cases.includes(glob));
  // So may one on tests, until `update` has listed them.
  const awaitsTests = parts.some(({ settings, recording }) => settings.tests && !recording);
  const noCheck = written('checks').filter((glob) => !awaitsTests && !checks.some((id) => matchesGlob(id, glob)));
  const noSupport = parts.flatMap(({ settings: { java }, fixturesFolder }) =>
    java.support !== undefined && isBare(resolve(fixturesFolder, java.support)) ? java.support : [],
  );
  return [
    ...[...new Set(noSupport)].map(
      (folder) => `java.support sets nothing, since ${folder} holds no Java file and no jar.`,
    ),
    ...noCase.map((glob) => `"${glob}" under "cases" sets nothing. A case is named as its file, less the ending.`),
    ...noCheck.map((glob) => `"${glob}" under "checks" sets nothing. A check's id is such as ${checks[0]}.`),
  ].map((sentence) => `${name}: ${sentence}`);
}

function isBare(cwd: string): boolean {
  return fastGlob.sync('**/*.{java,jar}', { cwd, caseSensitiveMatch: false, suppressErrors: true }).length === 0;
}

export function checkIdsOf(part: Part): string[] {
  return [
    ...[...part.cases, ...generatedCases(part, '')].flatMap(({ name }) => MEDIA.map((medium) => `${name}/${medium}`)),
    ...KINDS.flatMap((kind) => kind.checkIds?.(part) ?? []),
    ...extraCheckIds(part),
    ...memoryCheckIds(part),
  ];
}
