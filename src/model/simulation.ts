import type { Grid } from '../life/grid.ts';
import type { Painting } from '../life/painting.ts';
import type { Start } from '../life/world.ts';
import { nextBiographies } from './colours.ts';
import { type Margins, type Medium, negated, placed, viewed, withMargins } from './geometry.ts';
import { steppingOf } from './intended.ts';
import { bufferFor, withLeftovers } from './leftovers.ts';
import { type Border, type Model, SIDES, type SideName, type Stepping } from './model.ts';
import { step } from './step.ts';
import { type Ending, Loop, stepsAt } from './timing.ts';

/** One model on one board. Turns are worked out when first asked for, and kept. */
export class Simulation {
  private readonly stepping: Stepping;
  private readonly states: Grid[];
  private readonly biographies: Grid[] = [];
  private readonly loop = new Loop((turn) => this.stateAt(turn));
  /** The latest board, with the cells that live beyond its open sides. */
  private plane: Grid;
  /** The plane one step earlier, grown to the same size. */
  private earlier: Grid | undefined;

  constructor(
    readonly model: Model,
    { grid, cellType }: Start,
  ) {
    this.stepping = steppingOf(model, model.builds[cellType] ?? cellType);
    this.plane = placed(grid, model.placement);
    this.states = [this.plane];
  }

  /** How many steps have been worked out so far. */
  get steps(): number {
    return this.states.length - 1;
  }

  /** Whether the program shows this turn when it is asked for so many generations. */
  shows(turn: number, generations: number, ending: Ending = this.model.timing): boolean {
    return this.loop.shows(ending, turn, generations);
  }

  /** The live cells that the program shows where generation `turn` is due. */
  boardAt(turn: number, medium: Medium = 'text'): Grid {
    return viewed(this.stateAt(turn), this.model.view, medium);
  }

  /** Each cell's place in `BIOGRAPHIES`, laid out as the picture is. */
  biographiesAt(turn: number): Grid {
    const bySteps = this.model.remembers === 'steps';
    const last = bySteps ? stepsAt(this.model.timing, turn) : turn;
    let latest = this.biographies[last] ?? this.biographies.at(-1);
    while (!latest || this.biographies.length <= last) {
      const states = bySteps ? this.after(this.biographies.length) : this.stateAt(this.biographies.length);
      latest = latest ? nextBiographies(latest, states) : states;
      this.biographies.push(latest);
    }
    return viewed(latest, this.model.view, 'pictures');
  }

  paintingAt(turn: number): Painting {
    const { rows, columns, cells } = this.biographiesAt(turn);
    const colours = new Int32Array(cells.length);
    for (let index = 0; index < cells.length; index++) colours[index] = this.model.colours[cells[index] ?? 0] ?? 0;
    return { rows, columns, colours };
  }

  private stateAt(turn: number): Grid {
    return this.after(stepsAt(this.model.timing, turn));
  }

  /** The program's own board after so many steps, whether or not it is shown. */
  after(steps: number): Grid {
    const { border, update } = this.stepping;
    while (this.states.length <= steps) {
      const done = this.steps;
      // Life spreads one line a step at most, so a plane that grows as fast is as good as an endless one.
      const growth = openMargins(border, 1);
      const before = withMargins(this.plane, growth);
      this.plane = step(before, this.stepping, done === 0);
      if (update.unwritten !== 'nothing') {
        const buffer = bufferFor(update, before, this.earlier && withMargins(this.earlier, growth));
        this.plane = withLeftovers(before, this.plane, buffer, this.stepping);
        this.earlier = before;
      }
      this.states.push(withMargins(this.plane, negated(openMargins(border, done + 1))));
    }
    return this.states[steps] ?? this.plane;
  }
}

function openMargins(border: Border, lines: number): Margins {
  const margins: Record<SideName, number> = { top: 0, bottom: 0, left: 0, right: 0 };
  for (const side of SIDES) if (border[side].beyond === 'open') margins[side] = lines;
  return margins;
}
