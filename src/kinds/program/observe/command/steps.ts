import { type Word, wordsOf } from './words.ts';

const builder = /^(make|cmake|gcc|g\+\+|cc|c\+\+|clang(\+\+)?|javac|tsc|rustc|ghc)(-[\d.]+)?$/;

/**
 * Parts `gcc life.c && ./a.out {input}` into a build and a run. The compiler then runs once, under a build's limits,
 * and its errors are a failed build.
 */
export function stepsOf(command: string): { build?: string; run: string } {
  const words = wordsOf(command);
  const joints = words.filter(({ raw }) => raw === '&&');
  const entered: string[] = [];
  let steps: { build?: string; run: string } = { run: command };
  let from = 0;
  for (const { start } of joints) {
    const step = words.filter((word) => word.start >= from && word.start < start);
    const name = step[0]?.text ?? '';
    if (!step.every(isPlain) || !(name === 'cd' || name === 'mkdir' || builder.test(name))) break;
    if (name === 'cd') entered.push(command.slice(from, start + 2));
    from = start + 2;
    if (builder.test(name)) steps = { build: command.slice(0, start), run: entered.join('') + command.slice(from) };
  }
  return steps;
}

function isPlain({ raw, role }: Word): boolean {
  return !/\{\w+\}/.test(raw) && !(role === 'operator' && /^[;&|()\n]+$/.test(raw));
}
