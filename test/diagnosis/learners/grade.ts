import type { Assignment } from '../../../src/assignment/assignment.ts';
import { findCourse, privateFolders } from '../../../src/assignment/course.ts';
import { loadAssignments } from '../../../src/assignment/load.ts';
import { parseBoardFile } from '../../../src/formats/board/parse.ts';
import { gradeSubmission } from '../../../src/grading/grade.ts';
import { judgeCases } from '../../../src/grading/judge-cases.ts';
import { withOpened } from '../../../src/grading/open.ts';
import { recognise } from '../../../src/grading/recognise.ts';
import { packagePath } from '../../../src/host/package.ts';
import type { Size } from '../../../src/life/grid.ts';
import { MEDIA, type Reason } from '../../../src/result/kinds.ts';
import type { Counterexample, Result } from '../../../src/result/schema.ts';
import { openSandbox } from '../../../src/sandbox/open.ts';
import type { Sandbox } from '../../../src/sandbox/sandbox.ts';
import type { Context } from '../../../src/submission/submission.ts';
import { unpackSubmission } from '../../../src/submission/unpack/unpack.ts';
import type { Learner } from './labels.ts';

export interface Graded extends Learner {
  readonly result: Result;
  /** Why the checks of a fresh copy of the program did not pass on the counterexample. */
  readonly replayed: readonly Reason[];
}

/** The fewest cases that show every fault. The diagnosis has less to go on than usual, and must ask for the rest. */
const CASES: Readonly<Record<string, readonly string[]>> = {
  classic: ['conway_dense_8', 'fredkin_dense_7'],
  conrad: ['scramble'],
  torus: ['generated_1'],
};

/** In place of the torus's 90,000 cells, which would take a third of this test's time. */
const LARGEST: Size = { rows: 16, columns: 16 };

/** Grades as a class is graded: in one sandbox, so that one warm compiler serves all the Java programs. */
export async function gradeAll(learners: readonly Learner[]): Promise<Graded[]> {
  const course = await findCourse(packagePath());
  const sandbox = await openSandbox({ secrets: privateFolders(course) });
  const graded: Graded[] = [];
  for (const assignment of (await loadAssignments(course)).map(shrunk)) {
    for (const learner of learners.filter((each) => each.assignment === assignment.name))
      graded.push(await gradeOne(learner, assignment, sandbox));
  }
  return graded;
}

function shrunk(assignment: Assignment): Assignment {
  const parts = assignment.parts.map((part) => {
    if ((part.world.size?.rows ?? 0) <= LARGEST.rows) return part;
    const world = { ...part.world, size: LARGEST };
    return { ...part, world, readings: [world], cases: [] };
  });
  return { ...assignment, parts };
}

async function gradeOne(learner: Learner, assignment: Assignment, sandbox: Sandbox): Promise<Graded> {
  const handedIn = await unpackSubmission(learner.path, assignment.settings.limits);
  try {
    const cases = learner.cases ?? CASES[assignment.name];
    const result = await gradeSubmission({ assignment, handedIn, sandbox, cases, seed: 'learners' });
    const counterexample = result.diagnosis?.counterexample;
    const [part] = assignment.parts;
    const replayed = counterexample && part ? await replay(counterexample, { handedIn, part, sandbox }) : [];
    return { ...learner, result, replayed };
  } finally {
    await handedIn.remove();
  }
}

/** Reads the board file as a fixture is read, and judges it as a case. The diagnosis has no part in this. */
async function replay({ board, generations }: Counterexample, context: Context): Promise<Reason[]> {
  const { part } = context;
  const start = parseBoardFile(Buffer.from(board), { name: 'counterexample.txt', world: part.world });
  const keep = Array.from({ length: generations + 1 }, (_, generation) => generation);
  const testCase = { name: 'counterexample', start, generations, keep };
  const recognised = await recognise(context, undefined);
  const observation = await withOpened(recognised.candidates[0], context, ({ submission }) =>
    submission.observe(testCase),
  );
  const { verdicts } = await judgeCases([{ testCase, media: MEDIA, observation }], part, recognised.kind);
  return verdicts.flatMap(({ reason }) => reason ?? []);
}
