import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/host/package.ts';
import { run } from './helpers/command.ts';
import { courseWith } from './helpers/course.ts';
import { describeWith } from './helpers/needs.ts';
import { scratch } from './helpers/scratch.ts';

/** It ends as Vitest ends a worker, with no exit, so only `close` can have cleared up. */
const HOST = `
import { execFileSync } from 'node:child_process';
import { writeSync } from 'node:fs';
import { openGrader } from 'lifecheck/grader';
const grader = await openGrader({ course: process.argv[1] });
const under = [grader.grade('examples/java-program/right'), grader.grade('examples/java-program/right', { command: 'true' })];
await grader.close();
await grader.close();
const results = await Promise.all(under);
writeSync(1, JSON.stringify({
  statuses: results.map(({ staff }) => staff.status),
  messages: [results[1].staff, results[1].student].map(({ checks }) => checks[0].message),
  late: await grader.grade('late').catch(String),
  handlers: ['SIGINT', 'SIGTERM', 'uncaughtException'].flatMap((name) => process.listeners(name)).length,
  children: execFileSync('ps', ['-o', 'comm=', '--ppid', String(process.pid)]).toString(),
}));
process.kill(process.pid, 'SIGKILL');
`;

describeWith(['javac', 'ps'], 'openGrader', () => {
  test('grades at once, lets gradings finish at close, and leaves nothing behind in its host', async () => {
    const [course, temporary] = [await courseWith('feedback: nothing'), scratch()];
    const mode = statSync(join(course, 'expected')).mode;
    const options = { cwd: packagePath(), env: { TMPDIR: temporary } };
    const { stdout, stderr } = await run(process.execPath, ['--input-type=module', '-e', HOST, course], options);
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual({
      statuses: ['passed', 'failed'],
      messages: ['No board was printed.', 'Failed. This assignment gives no details.'],
      late: expect.stringContaining('late: cannot be graded, because this grader has been closed'),
      handlers: 0,
      children: 'ps\n',
    });
    expect(readdirSync(temporary)).toEqual([]);
    expect(statSync(join(course, 'expected')).mode).toBe(mode);
  });
});
