import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { lifecheck } from '../helpers/command.ts';
import { type Files, scratch } from '../helpers/scratch.ts';

/** In Python. `around` is the value of the neighbour at (r + a, c + b). */
export function step(around = 'g[r+a][c+b] if 0 <= r+a < h and 0 <= c+b < w else 0', born = '3,') {
  return `def step(g):
    h, w = len(g), len(g[0])
    n = lambda r, c: sum(${around} for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)
    return [[int(n(r, c) in ((2, 3) if g[r][c] else (${born}))) for c in range(w)] for r in range(h)]
`;
}

/** Runs `init course --from solution`, in a folder that holds nothing else. */
export async function initFrom(files: Files, ...flags: string[]) {
  const cwd = scratch(Object.fromEntries(Object.entries(files).map(([name, text]) => [`solution/${name}`, text])));
  const ran = await lifecheck(['init', 'course', '--from', 'solution', ...flags], { cwd });
  const folder = join(cwd, 'course', 'fixtures', 'life');
  const text = ran.code === 0 ? readFileSync(join(folder, 'assignment.yaml'), 'utf8') : '';
  return { ...ran, cwd, folder, text, settings: parse(text) };
}
