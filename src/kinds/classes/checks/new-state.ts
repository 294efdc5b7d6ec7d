import { type CellClass, State } from '../../../life/cell.ts';
import { type Ruling, wrong } from '../../../result/verdict.ts';
import { counted } from '../../../support/words.ts';
import type { CellFacts } from '../observe/facts.ts';

/** Naming the state that a cell keeps, in place of SAME, gives the same game, so it earns only a note. */
export function judgeNewState(facts: CellFacts<'new-state'>, name: string, Kind: CellClass): Ruling {
  const counts = Array.from({ length: new Kind().offsets.length + 1 }, (_, count) => count);
  const calls = [State.DEAD, State.ALIVE].flatMap((state) =>
    counts.map((count) => ({ state, count, found: facts[state][count], expected: new Kind(state).getNewState(count) })),
  );
  const differing = calls.filter(({ found, expected }) => found !== expected);
  const faults = differing
    .filter(({ state, found, expected }) => !(expected === State.SAME && found === state))
    .map(({ state, count, found, expected }) => {
      const cell = `a ${state === State.ALIVE ? 'live' : 'dead'} cell with ${counted(count, 'live neighbour')}`;
      return `gives ${found} for ${cell}, but should give ${expected}`;
    });
  if (faults.length > 0) {
    return wrong(
      `${name}.getNewState ${faults[0]}.`,
      faults.length > 1 ? faults.map((fault) => `It ${fault}.`).join('\n') : undefined,
    );
  }
  const note = `${name}.getNewState returns DEAD or ALIVE for a cell that does not change. The handout returns SAME there, but both are accepted.`;
  return {
    message: `${name}.getNewState is right for every state and count.`,
    ...(differing.length > 0 && { notes: [note] }),
  };
}
