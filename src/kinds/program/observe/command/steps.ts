import { type Word, wordsOf } from './words.ts';

const builder = /^(make|cmake|gcc|g\+\+|cc|c\+\+|clang(\+\+)?|javac|tsc|rustc|ghc)(-[\d.]+)?$/;
const twoInOne = /^(go|cargo)$/;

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
    const builds = builder.test(name) || (twoInOne.test(name) && step[1]?.text === 'build');
    if (!step.every(isPlain) || !(name === 'cd' || name === 'mkdir' || builds)) break;
    if (name === 'cd') entered.push(command.slice(from, start + 2));
    from = start + 2;
    if (builds) steps = { build: command.slice(0, start), run: entered.join('') + command.slice(from) };
  }
  return steps.build === undefined ? { ...steps, ...buildWithin(command, words) } : steps;
}

/** `go run` and `cargo run` build first. Done once beforehand, that leaves each case only the program to start. */
function buildWithin(command: string, words: readonly Word[]): { build?: string } {
  const [tool, verb, ...rest] = words;
  if (!tool || verb?.text !== 'run' || !twoInOne.test(tool.text)) return {};
  const isOwn = ({ text }: Word, index: number): boolean =>
    tool.text === 'go'
      ? text.endsWith('.go') || rest.slice(0, index).every((word) => word.text.startsWith('-'))
      : text !== '--' && rest.slice(Math.max(0, index - 1), index + 1).some((word) => word.text.startsWith('-'));
  const end = rest.find((word, index) => !isOwn(word, index) || !isPlain(word) || word.role === 'operator')?.start;
  const options = command.slice(verb.start + verb.raw.length, end);
  return { build: `${tool.text} build${tool.text === 'go' ? ' -o /dev/null' : ''}${options}`.trimEnd() };
}

function isPlain({ raw, role }: Word): boolean {
  return !/\{\w+\}/.test(raw) && !(role === 'operator' && /^[;&|()\n]+$/.test(raw));
}
