import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { findCourse } from '../../src/assignment/course.ts';
import { applyUpdate, planUpdate } from '../../src/assignment/goldens/update.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { verifySubmission } from '../../src/grading/verify.ts';
import type { Check, Result } from '../../src/result/schema.ts';
import { type Files, scratch, writeFiles } from './scratch.ts';

export interface Graded extends Result {
  check(id: string): Check | undefined;
  /** The ids of the checks that failed or could not be carried out. */
  lost: string[];
}

export const numpy = {
  name: 'numpy',
  get present(): boolean {
    return spawnSync('python3', ['-c', 'import numpy']).status === 0;
  },
};

const boards = {
  'block.cells': '....\n.OO.\n.OO.\n....\n',
  'crowded.cells': 'OO.O.O\n.OOO..\nO.OO.O\n.OOOO.\nO..O.O\nOO...O\n',
};

/** Grades files that are called rather than run, in a course of two cases: `block` (4×4) and `crowded` (6×6). */
export async function graded(settings: object, files: Files, fixtures: Files = {}, options = {}): Promise<Graded> {
  const course = scratch();
  const yaml = stringify({ generations: 3, picture: { shown: 'off' }, ...settings });
  writeFiles(join(course, 'fixtures', 'life'), { 'assignment.yaml': yaml, ...boards, ...fixtures });
  const assignment = await loadAssignment(await findCourse(course));
  await applyUpdate(await planUpdate(assignment));
  const result = await verifySubmission(assignment, scratch(files), options);
  return {
    ...result,
    check: (id) => result.checks.find((check) => check.id === id),
    lost: result.checks.filter(({ status }) => status === 'failed' || status === 'error').map(({ id }) => id),
  };
}

/** A right step on dead edges, called `following`, for tests to wrap in the shape that they are about. */
export const rightStep = {
  python: `def following(g):
    def count(r, c):
        return sum(sum(line[max(c - 1, 0):c + 2]) for line in g[max(r - 1, 0):r + 2]) - g[r][c]
    return [[int(count(r, c) == 3 or (v == 1 and count(r, c) == 2)) for c, v in enumerate(l)] for r, l in enumerate(g)]
`,
  javascript: `function following(g) {
  const count = (r, c) => [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => +(g[r + i]?.[c + j] ?? 0))).reduce((a, b) => a + b) - g[r][c];
  return g.map((line, r) => line.map((v, c) => +(count(r, c) === 3 || (v == 1 && count(r, c) === 2))));
}
`,
  java: `
  static int count(int[][] g, int r, int c) {
    int n = -g[r][c];
    for (int i = Math.max(r - 1, 0); i < Math.min(r + 2, g.length); i++)
      for (int j = Math.max(c - 1, 0); j < Math.min(c + 2, g[i].length); j++) n += g[i][j];
    return n;
  }
  static int[][] following(int[][] g) {
    int[][] next = new int[g.length][g[0].length];
    for (int r = 0; r < g.length; r++)
      for (int c = 0; c < g[r].length; c++) next[r][c] = count(g, r, c) == 3 || (g[r][c] == 1 && count(g, r, c) == 2) ? 1 : 0;
    return next;
  }
`,
};
