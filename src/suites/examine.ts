import { idOfTest } from '../assignment/goldens/recording.ts';
import type { RecordedTest, RecordedTests } from '../assignment/recorded.ts';
import { testFilesOf } from '../assignment/test-files.ts';
import { lackBehind } from '../languages/lacking.ts';
import type { Failure, Ruling, Verdict } from '../result/verdict.ts';
import type { Context } from '../submission/submission.ts';
import { describeError, SetupError } from '../support/errors.ts';
import { clipped } from '../support/words.ts';
import { type Pass, type Ran, type Suite, withSuite } from './open.ts';
import type { Runner } from './runner.ts';
import { runnerFor } from './runners/index.ts';

/** The verdict on each of these tests. `entry` is the submission's main file. */
export async function examineTests(
  context: Context,
  entry: string | undefined,
  recorded: RecordedTests,
  wanted: readonly RecordedTest[],
): Promise<Verdict[]> {
  const rulings = new Map<RecordedTest, Ruling>();
  const clock = { left: context.part.settings.limits.submissionSeconds };
  // Code that runs beside a hidden file could read it, and put it in the message of a test that is shown.
  for (const isOpen of [true, false]) {
    const tests = wanted.filter(({ access }) => (access === 'open') === isOpen);
    const runner = runnerFor(context.part);
    if (tests.length === 0 || !runner) continue;
    const all = [...testFilesOf(context.part)];
    const files = new Map(all.filter(([path]) => !(isOpen && recorded.hiddenFiles.includes(path))));
    await withSuite(context, { runner, files, entry, solutionEntry: recorded.entry }, async (suite) => {
      for (const [test, ruling] of await rulingsOn(tests, suite, clock))
        rulings.set(test, unlessLacking(ruling, runner, context));
    }).catch((error: unknown) => {
      if (!(error instanceof SetupError)) throw error;
      for (const test of tests) rulings.set(test, { reason: 'setup', message: describeError(error) });
    });
  }
  return wanted.map((test) => ({ id: idOfTest(test), ...(rulings.get(test) ?? UNRUN) }));
}

const UNRUN: Failure = { reason: 'setup', message: "The folder of the instructor's tests has lost this test." };

const NOT_REACHED: Failure = {
  reason: 'needs-person',
  cause: 'tests that never end',
  message: 'This test was not reached: earlier ones used up all the time. Look for code that is slow or never ends.',
};

/** All the tests run together. Any that this leaves without an outcome, as after a hang or an exit, then runs alone. */
async function rulingsOn(
  tests: readonly RecordedTest[],
  suite: Suite,
  clock: { left: number },
): Promise<Map<RecordedTest, Ruling>> {
  const run = async (only?: RecordedTest): Promise<Pass | undefined> => {
    const pass = await suite.run(only);
    clock.left -= pass?.seconds ?? 0;
    return pass;
  };
  const together = await run();
  const alone = new Map<string, Pass | undefined>();
  const rulingOn = async (test: RecordedTest): Promise<Ruling> => {
    const known = suite.unbuilt.get(test.file ?? '') ?? rulingIn(together, test);
    if (known) return known;
    if (test.selector === undefined) return together?.failure ?? [...suite.unbuilt.values()][0] ?? UNRUN;
    const request = `${test.file} ${test.selector}`;
    if (!alone.has(request) && clock.left <= 0) return NOT_REACHED;
    if (!alone.has(request)) alone.set(request, await run(test));
    const pass = alone.get(request);
    return rulingIn(pass, test) ?? pass?.failure ?? [...suite.unbuilt.values()][0] ?? UNRUN;
  };
  const rulings = new Map<RecordedTest, Ruling>();
  for (const test of tests) rulings.set(test, await rulingOn(test));
  return rulings;
}

/** A file that cannot be loaded is reported once, in place of all its tests. */
function rulingIn(pass: Pass | undefined, { key, file }: RecordedTest): Ruling | undefined {
  const own = pass?.tests.find((each) => each.key === key);
  if (own) return own.outcome === 'passed' ? { message: 'The test passes.' } : failureOfTest(own);
  const whole = pass?.tests.find((each) => file !== undefined && each.file === file && standsForFile(each));
  return (
    whole && {
      ...failureOfTest(whole),
      reason: 'crashed',
      message: 'The file of this test cannot be loaded with this code.',
    }
  );
}

function standsForFile({ className, name, outcome }: Ran): boolean {
  return outcome !== 'passed' && (className === '' || className === name);
}

export function failureOfTest({ outcome, message, trace }: Ran): Failure {
  const detail = trace || message || undefined;
  if (outcome === 'skipped')
    return { reason: 'mismatch', message: 'The test was skipped, so it has not passed.', detail };
  const cause = clipped((message || trace).split('\n')[0] ?? '', 300).replace(/\.$/, '');
  return {
    reason: outcome === 'error' ? 'crashed' : 'mismatch',
    message: `The test fails${cause && `: ${cause}`}.`,
    detail,
  };
}

function unlessLacking(ruling: Ruling, { absences }: Runner, context: Context): Ruling {
  const printed = [ruling.message, ruling.detail].join('\n');
  return ruling.reason ? { ...ruling, ...lackBehind(printed, absences, context) } : ruling;
}
