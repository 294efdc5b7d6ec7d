import type { Part } from '../assignment/assignment.ts';
import { idOfTest, isWithheld } from '../assignment/goldens/recording.ts';
import type { RecordedTest, RecordedTests } from '../assignment/recorded.ts';
import { memberChecks } from '../assignment/settings/members.ts';
import { statIfPresent } from '../host/files.ts';
import type { AskMember } from '../kinds/member.ts';
import { judgeMember } from '../members/judge.ts';
import { statusFor } from '../result/kinds.ts';
import type { Check } from '../result/schema.ts';
import { scored } from '../result/score.ts';
import type { Failure, Verdict } from '../result/verdict.ts';
import { graderFault } from '../submission/failed.ts';
import type { Context } from '../submission/submission.ts';
import { examineTests } from '../suites/examine.ts';
import type { Marking } from './mark.ts';
import { withMemberAsker } from './member-asker.ts';
import { worthOf } from './selection.ts';
import { solutionPathOf, withSolution } from './solution-files.ts';

/** The checks that only the instructor's solution defines: `member/…` and `test/…`. */
export async function markExtras(
  marking: Marking,
  context: Context,
  ids: readonly string[],
  seed: string,
): Promise<Check[]> {
  const tests = context.part.recording?.tests?.list ?? [];
  const hidden = tests.filter(({ access }) => access === 'hidden').map(idOfTest);
  const isPrivate = (id: string): boolean => tests.some((test) => idOfTest(test) === id && test.access !== 'open');
  return (await examineExtras(marking, context, ids, seed)).flatMap((verdict) => {
    const { id, message, reason } = verdict;
    const worth = worthOf(context.part, id);
    // An id reaches students by many ways, so a hidden test's name stands only in the message, which never does.
    const renamed = hidden.includes(id) && {
      id: `test/hidden-${hidden.indexOf(id) + 1}`,
      message: `${id}: ${message}`,
    };
    const secrecy = isPrivate(id) && reason !== 'not-shown' && { hidden: true };
    return worth ? scored({ ...verdict, ...renamed, ...secrecy }, worth) : [];
  });
}

async function examineExtras(
  marking: Marking,
  context: Context,
  ids: readonly string[],
  seed: string,
): Promise<Verdict[]> {
  const { opened, recognised, candidate } = marking;
  const { tests } = context.part.recording ?? {};
  const wanted = tests?.list.filter((test) => ids.includes(idOfTest(test))) ?? [];
  const ofMembers = ids.filter((id) => !wanted.some((test) => idOfTest(test) === id));
  const forMembers = (failure: Failure): Verdict[] => ofMembers.map((id) => ({ id, ...failure }));
  const forTests = (failure: Failure): Verdict[] => wanted.map((test) => ({ id: idOfTest(test), ...failure }));
  if (recognised.isRefused && opened.failure) return [...forMembers(opened.failure), ...forTests(opened.failure)];
  return [
    ...(await memberVerdicts(marking, context, ofMembers, seed).catch((error) => forMembers(graderFault(error)))),
    ...(tests && wanted.length > 0
      ? await testVerdicts(context, candidate.path, tests, wanted).catch((error) => forTests(graderFault(error)))
      : []),
  ];
}

async function memberVerdicts(
  { opened, candidate }: Marking,
  context: Context,
  ids: readonly string[],
  seed: string,
): Promise<Verdict[]> {
  const { part, sandbox } = context;
  if (ids.length === 0) return [];
  const judgeAll = async (student: AskMember, solution?: AskMember): Promise<Verdict[]> => {
    const verdicts: Verdict[] = [];
    for (const { id, signature } of memberChecks(part.settings).filter((each) => ids.includes(each.id))) {
      const member = part.recording?.members?.find((each) => each.id === id);
      if (!member) throw new Error(`${id} was not recorded.`);
      verdicts.push({ id, ...(await judgeMember({ part, signature, member, student, solution, seed })) });
    }
    return verdicts;
  };
  const againstSolution = (student: AskMember): Promise<Verdict[]> =>
    solutionPathOf(part) === undefined
      ? judgeAll(student)
      : withSolution(part, sandbox, (own) => withMemberAsker(own, (solution) => judgeAll(student, solution)));
  // Work that was graded as another kind must have these members all the same.
  return opened.askMember
    ? againstSolution(opened.askMember)
    : withMemberAsker(context, againstSolution, candidate.path);
}

async function testVerdicts(
  context: Context,
  entry: string | undefined,
  recorded: RecordedTests,
  wanted: readonly RecordedTest[],
): Promise<Verdict[]> {
  const hasHiddenFiles = !isWithheld(context.part);
  const runnable = wanted.filter(({ access }) => hasHiddenFiles || access === 'open');
  const ran = await examineTests(context, entry, recorded, runnable);
  const isAllLost = ran.length > 0 && ran.every(({ reason }) => statusFor(reason) === 'failed');
  const doubt = isAllLost ? await control(context, recorded, runnable) : undefined;
  return wanted.map((test) => {
    const id = idOfTest(test);
    const verdict = ran.find((each) => each.id === id);
    return verdict ? { ...verdict, ...doubt } : { id, ...NOT_HERE };
  });
}

const NOT_HERE: Failure = {
  reason: 'not-shown',
  message: 'This test is not run here, because it needs a hidden file. It is run when your work is graded.',
};

const controls = new WeakMap<Part, Promise<Failure | undefined>>();

/** Where no test passes, the fault may lie with this machine. The solution is then tried, once for all submissions. */
async function control(
  { part, sandbox }: Context,
  recorded: RecordedTests,
  tests: readonly RecordedTest[],
): Promise<Failure | undefined> {
  const path = solutionPathOf(part);
  if (path === undefined || !(await statIfPresent(path))) return undefined;
  const outcome =
    controls.get(part) ??
    withSolution(part, sandbox, async (solution): Promise<Failure | undefined> => {
      const verdicts = await examineTests(solution, recorded.entry, recorded, tests.slice(0, 1));
      if (verdicts.every(({ reason }) => !reason)) return undefined;
      // Its own failure could quote it, so that stays out of the result.
      return {
        reason: 'setup',
        message:
          "The instructor's solution does not pass the tests on this machine either. `lifecheck update --dry-run` says why.",
      };
    });
  controls.set(part, outcome);
  return outcome;
}
