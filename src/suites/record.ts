import { join, posix } from 'node:path';
import { SETTINGS_FILE } from '../assignment/course.ts';
import type { RecordedTest, RecordedTests } from '../assignment/recorded.ts';
import type { TestSettings } from '../assignment/settings/tests.ts';
import { type TestFiles, testFilesOf } from '../assignment/test-files.ts';
import { shownPath } from '../host/files.ts';
import type { Failure } from '../result/verdict.ts';
import type { Context } from '../submission/submission.ts';
import { LifecheckError } from '../support/errors.ts';
import { matchesGlob } from '../support/glob.ts';
import { printable } from '../support/words.ts';
import { examineTests, failureOfTest } from './examine.ts';
import { type Ran, withSuite } from './open.ts';
import { runnerFor } from './runners/index.ts';

/** Lists the tests, by running them on the solution. It must pass them all. */
export async function recordTests(
  solution: Context,
  entry: string | undefined,
  { folder, hidden }: TestSettings,
): Promise<RecordedTests> {
  const { part } = solution;
  const place = shownPath(join(part.fixturesFolder, folder));
  const files = testFilesOf(part);
  const runner = runnerFor(part);
  if (!runner || files.size === 0) {
    throw new LifecheckError(
      `${place}: this is not a folder with JUnit 5, pytest or Vitest tests in it.`,
      `Correct tests.folder in ${SETTINGS_FILE}. For another kind of test, give its command as tests.run.`,
    );
  }
  const refusal = (what: string, { message, detail }: Pick<Failure, 'message' | 'detail'>): LifecheckError =>
    new LifecheckError(`${place}: ${what}. ${message}`, detail);
  const ranWith = (some: TestFiles): Promise<readonly Ran[] | Failure> =>
    withSuite(solution, { runner, files: some, entry, solutionEntry: entry }, async (suite) => {
      const pass = await suite.run();
      const [unbuilt] = suite.unbuilt.values();
      if (unbuilt && some === files) return unbuilt;
      return pass?.tests.length ? pass.tests : { ...NO_TEST, detail: pass?.failure.detail, ...limitIn(pass?.failure) };
    });

  const all = await ranWith(files);
  if ('reason' in all) throw refusal('the tests cannot be run on the solution', all);
  const failed = all.find(({ outcome }) => outcome === 'failure' || outcome === 'error');
  if (failed) throw refusal(`the solution does not pass ${failed.name}`, failureOfTest(failed));
  const tests = named(all.filter(({ outcome }) => outcome === 'passed'));
  if (tests.length === 0) throw refusal('the tests cannot be run on the solution', NO_TEST);

  const hidesFile = (glob: string, path: string): boolean =>
    [path, `${folder}/${path}`, posix.basename(path), posix.dirname(path)].some((each) =>
      matchesGlob(each, glob.replace(/\/$/, '')),
    );
  const hidesTest = (glob: string, { name, names }: Ran): boolean =>
    [`test/${name}`, name, ...names].some((each) => matchesGlob(each, glob));
  const paths = [...files.keys()];
  const idle = hidden.find(
    (glob) => !paths.some((path) => hidesFile(glob, path)) && !tests.some((test) => hidesTest(glob, test)),
  );
  if (idle !== undefined) {
    throw new LifecheckError(
      `${place}: "${idle}" under tests.hidden matches no test and no file, so it hides nothing.`,
      `Correct it in ${SETTINGS_FILE}.`,
    );
  }
  const byFile = paths.filter((path) => hidden.some((glob) => hidesFile(glob, path)));
  const secret = tests.filter(
    (test) => byFile.includes(test.file ?? '') || hidden.some((glob) => hidesTest(glob, test)),
  );
  // A test whose file is not known may be in any of them.
  const holding = paths.filter((path) => byFile.includes(path) || secret.some(({ file = path }) => file === path));
  // An editor's backup holds the same secret.
  const hiddenFiles = paths.filter((path) => holding.some((file) => `${path}.`.startsWith(`${file}.`)));
  const shown = new Map([...files].filter(([path]) => !hiddenFiles.includes(path)));
  const without = hiddenFiles.length === 0 ? all : shown.size === 0 ? [] : await ranWith(shown);
  const accessTo = (test: Ran): RecordedTest['access'] => {
    if (secret.includes(test)) return 'hidden';
    if (!('reason' in without) && without.some(({ key, outcome }) => key === test.key && outcome === 'passed'))
      return 'open';
    return test.file === undefined && byFile.length > 0 ? 'hidden' : 'private';
  };
  const list = tests.map((test) => ({
    name: test.name,
    key: test.key,
    file: test.file,
    selector: test.selector,
    access: accessTo(test),
  }));
  const recorded = { entry, hiddenFiles, list };

  const unsteady = (await examineTests(solution, entry, recorded, list)).find(({ reason }) => reason);
  if (unsteady) throw refusal(`the solution passed ${unsteady.id} once, but not when it was run again`, unsteady);
  return recorded;
}

const NO_TEST: Failure = { reason: 'no-output', message: 'No test was reported.' };

function limitIn(failure: Failure | undefined): Failure | undefined {
  return failure?.reason === 'crashed' ? undefined : failure;
}

/** Each takes the shortest of its names that no other test has. */
function named(tests: readonly Ran[]): Ran[] {
  const taken = new Map<string, number>();
  return tests.map((test) => {
    const own = test.names.find((name) => tests.every((other) => other === test || !other.names.includes(name)));
    const name = printable(own ?? test.names[0] ?? test.name).replace(/\s+/g, ' ');
    const count = (taken.get(name) ?? 0) + 1;
    taken.set(name, count);
    return { ...test, name: count > 1 ? `${name} (${count})` : name };
  });
}
