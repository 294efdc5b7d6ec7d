import type { RecordedTest } from '../assignment/recorded.ts';
import type { TestFiles } from '../assignment/test-files.ts';
import type { Absences } from '../languages/lacking.ts';
import type { Launch, RunContext } from '../languages/program.ts';
import type { Tool } from '../languages/tool.ts';
import type { Failure } from '../result/verdict.ts';
import type { Limits } from '../sandbox/sandbox.ts';
import type { Reported } from './junit-xml.ts';

/** A workspace with a copy of the submission, and the instructor's tests inside it. */
export interface TestContext extends RunContext {
  /** The folder of the workspace that stands where the solution's own does. Tests are run from it. */
  readonly root: string;
  /** The folder of the tests, from `root`. */
  readonly folder: string;
  readonly files: TestFiles;
  /** The submission's main file. */
  readonly entry: string | undefined;
}

export type Identity = Pick<RecordedTest, 'key' | 'file' | 'selector'> & {
  /** The first that no other test shares is its name. */
  readonly names: readonly string[];
};

/** One way to run tests. Each ends in a report of JUnit XML. */
export interface Runner {
  readonly tools: readonly Tool[];
  readonly absences: readonly Absences[];
  /** What it takes to start, on top of the limits for one case. */
  readonly startSeconds: number;
  /** A runner that this machine lacks is a SetupError. */
  prepare(context: TestContext): Promise<Prepared>;
  /** Whether its report lists this test though it never ended. */
  isUnfinished?(reported: Reported): boolean;
  identify(reported: Reported, context: TestContext): Identity;
}

export interface Prepared {
  /** `report` is the full path of `REPORT_NAME` in an empty folder. Without `only`, every test is run. */
  launch(report: string, limits: Limits, only?: RecordedTest): Launch | undefined;
  /** Why the tests of a file cannot be run, by the file. */
  readonly unbuilt?: ReadonlyMap<string, Failure>;
}

/** JUnit's launcher lets only the folder be chosen. */
export const REPORT_NAME = 'TEST-junit-jupiter.xml';
