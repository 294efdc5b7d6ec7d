import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../../src/host/package.ts';
import { resultSchema } from '../../../src/result/schema.ts';
import { execute } from '../measure.ts';

/** One of `examples/window`, perhaps with one piece of its text replaced. */
export interface Program {
  readonly example: string;
  readonly change?: readonly [what: string, from: string, to: string];
}

export interface Graded {
  readonly seconds: number;
  /** With the checks that were lost, so that two runs are equal only if each check is. */
  readonly score: string;
}

export const RIGHT: readonly Program[] = [
  'torus-panel',
  'torus-label',
  'torus-awt',
  'torus-javafx',
  'conrad-awt',
  'conrad-buttons',
  'conrad-javafx',
].map((example) => ({ example }));

export const WRONG: readonly Program[] = [
  {
    example: 'torus-label',
    change: ['a corner that does not wrap', 'if (alive[(x + near', 'if (x + y + near > 0 && alive[(x + near'],
  },
  { example: 'torus-label', change: ['a delay of 1 s', 'sleep(500)', 'sleep(1000)'] },
  { example: 'torus-panel', change: ['clicks while running', 'if (!timer.isRunning()) toggle', 'toggle'] },
  { example: 'torus-javafx', change: ['a wrong rule', 'block == 4 && self == 1', 'block == 4'] },
  { example: 'conrad-awt', change: ['a wrong rule', 'count == 2 && cells', 'count == 4 && cells'] },
  { example: 'conrad-buttons', change: ['a speed that is ignored', 'timer.setDelay(', 'Math.abs('] },
];

export function nameOf({ example, change }: Program): string {
  return change ? `${example} with ${change[0]}` : example;
}

export async function grade(command: readonly string[], program: Program, scratch: string): Promise<Graded> {
  const [assignment = ''] = program.example.split('-');
  const args = ['verify', await written(program, scratch), '-a', assignment, '--reporter', 'json'];
  const start = performance.now();
  // Away from any course, each command grades by the assignments that it was built with.
  const output = await execute([...command, ...args], { cwd: scratch, exitCodes: [0, 1, 2] });
  const seconds = (performance.now() - start) / 1000;
  const { score, maxScore, checks } = resultSchema.parse(JSON.parse(output));
  const lost = checks.flatMap(({ id, status }) =>
    status === 'failed' || status === 'error' ? ` (${id}: ${status})` : [],
  );
  const graded = { seconds, score: `${score}/${maxScore}${lost.join('')}` };
  // The summary is far away, and a benchmark that is stopped early should still leave its scores.
  console.error(`    ${nameOf(program)}: ${seconds.toFixed(1)} s, ${graded.score}`);
  return graded;
}

async function written(program: Program, scratch: string): Promise<string> {
  const example = packagePath('examples', 'window', program.example);
  if (!program.change) return example;
  const [, from, to] = program.change;
  const [file = ''] = await readdir(example);
  const text = await readFile(join(example, file), 'utf8');
  if (!text.includes(from)) throw new Error(`${program.example} has no "${from}" to replace.`);
  const folder = join(scratch, nameOf(program));
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, file), text.replace(from, to));
  return folder;
}
