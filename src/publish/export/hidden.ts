import type { Assignment, Case } from '../../assignment/assignment.ts';
import { hidingGlobs } from '../../assignment/hidden.ts';
import { matchesGlob } from '../../support/glob.ts';
import { counted, listed } from '../../support/words.ts';
import type { Audience } from './files.ts';

/** Parts can share a fixture, and one that showed it would give away the other's secret. */
export function casesFor(audience: Audience, cases: readonly Case[], assignment: Assignment): Case[] {
  const hidden = hiddenFrom(audience, assignment);
  return cases.filter(({ file }) => !hidden.has(file));
}

/** The fixtures that this audience must not get. */
export function hiddenFrom(audience: Audience, { parts }: Assignment): Set<string | undefined> {
  const cases = audience === 'students' ? parts.flatMap((part) => part.cases) : [];
  return new Set(cases.filter(({ hidden }) => hidden).map(({ file }) => file));
}

/** Says so even when nothing is hidden, since a mistyped key has no other sign. */
export function hiddenSummary(assignment: Assignment, audience: Audience): string[] {
  const { parts } = assignment;
  const count = hiddenFrom('students', assignment).size;
  const names = parts.flatMap((part) => part.cases.map(({ name }) => name));
  const idle = [...new Set(parts.flatMap(hidingGlobs))]
    .filter((glob) => !names.some((name) => matchesGlob(name, glob)))
    .map((glob) => `"${glob}"`);
  const tests = parts.flatMap(({ recording }) => recording?.tests?.list ?? []);
  const verb = audience === 'students' ? 'leaves out' : 'holds';
  return [
    count > 0 ? `It ${verb} ${counted(count, 'hidden case')}.` : 'No case is hidden, so students see every board.',
    ...(tests.length > 0
      ? [
          tests.some(({ access }) => access !== 'open')
            ? `It ${verb} ${counted(tests.filter(({ access }) => access !== 'open').length, 'test')} that students cannot read.`
            : 'No test is hidden, so students can read them all.',
        ]
      : []),
    ...(idle.length > 0 ? [`No case has a name like ${listed(idle, 'or')}.`] : []),
  ];
}
