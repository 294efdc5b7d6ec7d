import { expect, test } from 'vitest';
import { findCourse } from '../../../src/assignment/course.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { gradeSubmission } from '../../../src/grading/grade.ts';
import { withDeadline, withDeadlineExplained } from '../../../src/publish/gradescope/deadline.ts';
import { gradescopeResults } from '../../../src/publish/gradescope/results.tsx';
import { openSandbox } from '../../../src/sandbox/open.ts';
import { unpackSubmission } from '../../../src/submission/unpack/unpack.ts';
import { describeWith } from '../../helpers/needs.ts';
import { scratch } from '../../helpers/scratch.ts';
import { courseWith, RIGHT_PYTHON } from '../course.ts';

describeWith(['python3'], 'the deadline', () => {
  test('keeps the points of finished checks, and fails no other', async () => {
    const assignment = await loadAssignment(await findCourse(await courseWith()));
    const handedIn = await unpackSubmission(scratch({ 'life.py': RIGHT_PYTHON }), assignment.settings.limits);
    const [real, clock] = [await openSandbox(), new AbortController()];
    let cases = 0;
    // The time runs out in the second case, whether that is a job of its own or a question to a driver.
    const hangsInSecondCase = <Value>(words: string, work: () => Promise<Value>): Promise<Value> => {
      if (!/\.txt\b/.test(words) || ++cases < 2) return work();
      clock.abort();
      return new Promise(() => undefined);
    };
    const run: typeof real.run = (job) => hangsInSecondCase(job.command.join(' '), () => real.run(job));
    const converse: typeof real.converse = async (job) => {
      const driver = await real.converse(job);
      return { ...driver, ask: (line, limits) => hangsInSecondCase(line, () => driver.ask(line, limits)) };
    };
    const sandbox = withDeadline({ ...real, run, converse }, clock.signal);
    const result = await gradeSubmission({ assignment, handedIn, sandbox }).finally(handedIn.remove);

    const { score, output, tests } = gradescopeResults(withDeadlineExplained(result));
    expect([score, output]).toEqual([2.5, expect.stringContaining('Not final')]);
    expect(tests.map(({ name }) => name)).toEqual([
      'blinker/text',
      'block/text (Not checked, needs a person)',
      'trap/text (Not checked, needs a person)',
    ]);
    expect(output).toContain('stopped at Gradescope');
    expect(tests[1].output).toContain('time limit was reached');
  });
});
