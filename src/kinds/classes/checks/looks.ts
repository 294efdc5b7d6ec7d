import { type CellState, State } from '../../../life/cell.ts';
import { colourName } from '../../../life/painting.ts';
import type { Palette } from '../../../life/phase.ts';
import { type Ruling, wrong } from '../../../result/verdict.ts';
import type { Look } from '../observe/facts.ts';

/** A cell that the handout describes, such as "A ConwayCell after born()", and the state that it should be in. */
export type Promised = readonly [subject: string, state: CellState];

/** Holds each cell's state and fill to the handout. What is plainly wrong counts before what could not be read. */
export function judgeLooks(looks: readonly Look[], promised: readonly Promised[], [dead, , , alive]: Palette): Ruling {
  const wanted = promised.map(([subject, state]) => ({ subject, state, fill: state === State.ALIVE ? alive : dead }));
  for (const [index, { subject, state, fill }] of wanted.entries()) {
    const look = looks[index] ?? { state: 'null' };
    if ((look.state ?? state) === state && (look.fill ?? fill) === fill) {
      if (!look.leavesFill) continue;
      return wrong(`${subject} keeps whatever fill it had, but should be set to ${colourName(fill)}.`);
    }
    const found = [
      look.state === 'null' ? 'without a state' : look.state,
      look.fill === undefined ? '' : colourName(look.fill),
    ];
    return wrong(
      `${subject} is ${found.filter(Boolean).join(' and ')}, but should be ${state} and ${colourName(fill)}.`,
    );
  }
  const kept = wanted.map(({ subject, state, fill }) => `${subject} is ${state} and ${colourName(fill)}.`);
  return looks.find((look) => look.refusal)?.refusal ?? { message: kept.join(' ') };
}
