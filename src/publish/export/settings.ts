import { isDeepStrictEqual } from 'node:util';
import { parse, stringify } from 'yaml';
import type { Assignment } from '../../assignment/assignment.ts';
import { idOfTest, WITHHELD } from '../../assignment/goldens/recording.ts';
import { withoutKeys } from '../../assignment/settings/without.ts';
import { checkIdsOf } from '../../grading/idle-settings.ts';
import { MEDIA } from '../../result/kinds.ts';
import { matchesGlob } from '../../support/glob.ts';
import { carriedSolutions } from './extras.ts';
import type { Audience } from './files.ts';
import { hiddenFrom } from './hidden.ts';

/** The keys that an export changes, as they are written. The file has already passed its schema. */
interface Written {
  java?: { home?: string; javafx?: string };
  program?: { python?: string };
  reference?: { solution: string; command?: string };
  tests?: { hidden?: unknown };
  cases?: Record<string, unknown>;
  checks?: Record<string, unknown>;
  parts?: Record<string, Written | null>;
}

/**
 * `assignment.yaml` without the places of this machine's tools. For students it also loses its comments, where the
 * solution is, and each setting that is only about hidden cases.
 */
export function portableSettings(whole: string, assignment: Assignment, audience: Audience): string {
  // Extensions name students, and only `grade` has a use for the due date.
  const text = withoutKeys(whole, ['due']);
  const settings: Written = parse(text) ?? {};
  for (const section of [settings, ...Object.values(settings.parts ?? {})]) {
    if (!section) continue;
    delete section.java?.home;
    delete section.java?.javafx;
    if (isPath(section.program?.python)) delete section.program?.python;
    if (audience === 'students') withhold(section, assignment);
    else if (section.reference?.solution)
      section.reference.solution =
        carriedSolutions(assignment).get(section.reference.solution) ?? section.reference.solution;
  }
  // A file that stays as it is keeps the assignment's hash.
  return audience === 'staff' && isDeepStrictEqual(settings, parse(text) ?? {}) ? text : stringify(settings);
}

/** Whether a program is named by its place on this machine, and not by a name on the PATH. */
export function isPath(program: string | undefined): boolean {
  return /[\\/]/.test(program ?? '');
}

function withhold({ reference, tests, cases = {}, checks = {} }: Written, assignment: Assignment): void {
  if (reference) {
    reference.solution = WITHHELD;
    delete reference.command;
  }
  delete tests?.hidden;
  const listed = assignment.parts.flatMap(({ recording }) => recording?.tests?.list ?? []);
  const unnamed = listed.filter(({ access }) => access === 'hidden').map(idOfTest);
  const ids = assignment.parts.flatMap(checkIdsOf);
  const isOnHiddenTests = (glob: string): boolean => {
    const matched = ids.filter((id) => matchesGlob(id, glob));
    return matched.length > 0 && matched.every((id) => unnamed.includes(id));
  };
  for (const glob of Object.keys(checks)) if (isOnHiddenTests(glob)) delete checks[glob];
  const all = assignment.parts.flatMap((part) => part.cases);
  const withheld = hiddenFrom('students', assignment);
  const isOnlyHidden = (glob: string, endings: readonly string[]): boolean => {
    const matched = all.filter(({ name }) => endings.some((ending) => matchesGlob(name + ending, glob)));
    return matched.length > 0 && matched.every(({ file }) => withheld.has(file));
  };
  const ofChecks = MEDIA.map((medium) => `/${medium}`);
  for (const glob of Object.keys(cases)) if (isOnlyHidden(glob, [''])) delete cases[glob];
  for (const glob of Object.keys(checks)) if (isOnlyHidden(glob, ofChecks)) delete checks[glob];
}
