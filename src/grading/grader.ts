import type { Assignment } from '../assignment/assignment.ts';
import { privateFolders, solutionPaths } from '../assignment/course.ts';
import { requireSoundGoldens } from '../assignment/goldens/sound.ts';
import type { Result } from '../result/schema.ts';
import { openSandbox } from '../sandbox/open.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { type UnpackOptions, unpackSubmission } from '../submission/unpack/unpack.ts';
import { LifecheckError } from '../support/errors.ts';
import { type GradeRequest, gradeSubmission } from './grade.ts';
import { requireRecordedSolutions } from './solution-files.ts';

export type GradeOptions = Omit<GradeRequest, 'assignment' | 'handedIn' | 'sandbox'>;

export interface SetUp {
  /** More paths that a submission may not read, such as where its result goes. */
  readonly secrets?: readonly string[] | undefined;
  /** For the instructor's own solution, which may read itself, and whose goldens need not exist yet. */
  readonly makesGoldens?: boolean;
  readonly adaptSandbox?: (sandbox: Sandbox) => Sandbox;
}

/** What all the gradings of one assignment share: sound goldens, the private paths, the sandbox and its compiler. */
export class Grader {
  readonly #running = new Set<Promise<unknown>>();
  #closing: Promise<void> | undefined;

  private constructor(
    readonly assignment: Assignment,
    readonly sandbox: Sandbox,
    private readonly secrets: readonly string[],
  ) {}

  static async open(assignment: Assignment, { secrets = [], makesGoldens, adaptSandbox }: SetUp = {}): Promise<Grader> {
    if (!makesGoldens) await requireSoundGoldens(assignment);
    if (!makesGoldens) await requireRecordedSolutions(assignment);
    const all = [...privateFolders(assignment.course), ...(makesGoldens ? [] : solutionPaths(assignment)), ...secrets];
    const sandbox = await openSandbox({ secrets: all });
    return new Grader(assignment, adaptSandbox?.(sandbox) ?? sandbox, all);
  }

  /** Opens a grader for as long as it is used. */
  static async with<T>(assignment: Assignment, setUp: SetUp, use: (grader: Grader) => Promise<T>): Promise<T> {
    const grader = await Grader.open(assignment, setUp);
    return use(grader).finally(() => grader.close());
  }

  /** A scratch copy, for the caller to remove. A command may run built files, which are otherwise left out. */
  unpack(path: string, command: string | undefined, options?: UnpackOptions): Promise<SubmissionFiles> {
    const usual = { without: this.secrets, keepBuilt: command !== undefined };
    return unpackSubmission(path, this.assignment.settings.limits, { ...usual, ...options });
  }

  gradeFiles(handedIn: SubmissionFiles, options: GradeOptions): Promise<Result> {
    return gradeSubmission({ ...options, assignment: this.assignment, sandbox: this.sandbox, handedIn });
  }

  async grade(path: string, options: GradeOptions = {}): Promise<Result> {
    if (this.#closing) throw new LifecheckError(`${path}: cannot be graded, because this grader has been closed.`);
    const work = this.unpack(path, options.command).then((handedIn) =>
      this.gradeFiles(handedIn, options).finally(handedIn.remove),
    );
    this.#running.add(work);
    return work.finally(() => this.#running.delete(work));
  }

  /** Gradings under way finish first, since ending their programs would read as a crash. */
  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#running).then(() => this.sandbox.close());
    return this.#closing;
  }
}
