import { verify } from '../../helpers/command.ts';
import { courseWith } from '../../helpers/course.ts';
import { type Files, scratch } from '../../helpers/scratch.ts';

export const WIDE = '.@...@\n..@..@\n@@@...\n....@@\n';

/** The step and the printing of a right Python program, for a board of 0 and 1. */
export const PYTHON = `import os, sys, time
def step(g):
    near = lambda r, c: sum(sum(row[max(c - 1, 0):c + 2]) for row in g[max(r - 1, 0):r + 2])
    return [[int(near(r, c) == 3 or (near(r, c) == 4 and cell)) for c, cell in enumerate(row)] for r, row in enumerate(g)]
def drawn(g): return "\\n".join(" ".join(".@"[cell] for cell in row) for row in g)
def grid(lines): return [[int(cell == "@") for cell in line.strip()] for line in lines]
`;

/** A course with one small board. Each call of what it gives grades a submission with the real command. */
export async function course(settings: object, boards: Files = { 'wide.txt': WIDE }) {
  const usual = { accepts: ['program'], generations: 3, picture: { shown: 'off' } };
  const folder = await courseWith(JSON.stringify({ ...usual, ...settings }), boards);
  return async (files: Files, ...options: string[]) => {
    return (await verify([scratch(files), '--course', folder, '--staff', ...options])).result;
  };
}

export const outcomes = (result) => Object.fromEntries(result.checks.map(({ id, reason }) => [id, reason ?? 'passed']));
