import { expect, test } from 'vitest';
import { JobProcesses } from '../../src/sandbox/processes/job-processes.ts';

type Table = Record<
  number,
  { parent: number; session: number; startedAt: number; user?: number; environment?: string }
>;

const root = { parent: 1, session: 500, startedAt: 10 };

/** Gives a function that says which processes of a table are taken for those of the job whose root is 500. */
function jobAmong(family: { user?: number; roots?: Set<number> } = {}) {
  let table: Table = { 500: root };
  const jobProcesses = new JobProcesses(
    { root: 500, mark: 'mark', user: undefined, roots: new Set([500]), ...family },
    [1],
    {
      statusOf: (id) => table[id] && { state: 'S', cpuSeconds: 0, threads: 1, ...table[id] },
      userOf: (id) => table[id]?.user ?? 0,
      environmentOf: (id) => table[id]?.environment ?? '',
    },
  );
  return (now: Table) => {
    table = now;
    return [...jobProcesses.among([1, ...Object.keys(now).map(Number)]).keys()].sort((one, other) => one - other);
  };
}

test('descendants are found in any order of ids, and stay known once they are orphans', () => {
  const look = jobAmong();
  const [child, grandchild] = [
    { parent: 500, session: 30, startedAt: 11 },
    { parent: 30, session: 20, startedAt: 12 },
  ];
  expect(look({ 500: root, 30: child, 20: grandchild, 40: { parent: 1, session: 40, startedAt: 12 } })).toEqual([
    20, 30, 500,
  ]);
  expect(look({ 20: { ...grandchild, parent: 1 } })).toEqual([20]);
});

test("a stranger with a dead member's id is left alone, and so are its children", () => {
  const look = jobAmong();
  look({ 500: root, 600: { parent: 500, session: 500, startedAt: 11 } });
  const strangers = { 600: { parent: 1, session: 7, startedAt: 90 }, 550: { parent: 600, session: 7, startedAt: 91 } };
  expect(look({ 500: root, ...strangers })).toEqual([500]);
});

test("a new session with the root's id is left alone", () => {
  const follower = { parent: 1, session: 500, startedAt: 91 };
  expect(jobAmong()({ 500: { ...root, startedAt: 90 }, 501: { ...follower, parent: 500 } })).toEqual([]);
  const look = jobAmong();
  expect(look({ 501: { ...follower, startedAt: 11 } })).toEqual([501]);
  expect(look({})).toEqual([]);
  expect(look({ 502: follower })).toEqual([]);
});

test("the workspace's user is a sign only while no other job runs there", () => {
  const daemon = { parent: 1, session: 700, startedAt: 11, user: 9 };
  const table = { 700: daemon, 701: { ...daemon, environment: 'mark' } };
  expect(jobAmong({ user: 9 })(table)).toEqual([700, 701]);
  expect(jobAmong({ user: 9, roots: new Set([500, 700]) })(table)).toEqual([701]);
  expect(jobAmong({ user: 9, roots: new Set([700]) })(table)).toEqual([701]);
});
