import { pointAt, sameSize, sizeName } from '../../life/grid.ts';
import { type Painting, painted } from '../../life/painting.ts';
import { BLACK_ON_WHITE } from '../../life/phase.ts';
import type { Point } from '../../life/point.ts';
import type { Model } from '../../model/model.ts';
import { Simulation } from '../../model/simulation.ts';
import { labelAt } from '../../model/timing.ts';
import { counted } from '../../support/words.ts';
import { shownColourName } from '../colours.ts';
import { unpacked } from '../packed.ts';
import type { Exhibit } from './exhibit.ts';

/** What the two programs show where one generation is due. */
export interface Round {
  readonly right: Painting;
  /** Undefined if the wrong program shows nothing here. */
  readonly wrong: Painting | undefined;
  /** The indexes of the cells that differ. */
  readonly wrongCells: readonly number[];
  /** A sentence on how they differ. Undefined if they agree. */
  readonly difference: string | undefined;
}

const MOST_GENERATIONS = 100;
/** A simulation keeps every board, so a large one gets fewer generations. */
const MOST_CELLS_KEPT = 10_000_000;
/** How many cells to step in looking for the first difference, while the user waits. */
const SEARCH_CELLS = 1_000_000;

/** A wrong program and the right one, run side by side on one board. */
export class SideBySide {
  readonly lastGeneration: number;
  private readonly runs: { readonly right: Simulation; readonly wrong: Simulation };

  constructor(
    private readonly exhibit: Exhibit,
    private readonly swaps?: ReadonlyMap<number, number>,
  ) {
    const start = unpacked(exhibit.board);
    this.runs = { right: new Simulation(exhibit.right, start), wrong: new Simulation(exhibit.wrong, start) };
    this.lastGeneration = this.generationsWithin(MOST_CELLS_KEPT);
  }

  roundAt(generation: number): Round {
    const { asked } = this.exhibit;
    const right = this.paintingAt('right', generation);
    const shows = this.runs.wrong.shows(generation, generation === asked ? asked : Number.POSITIVE_INFINITY);
    const wrong = shows ? this.paintingAt('wrong', generation) : undefined;
    const wrongCells: number[] = [];
    if (wrong && sameSize(right, wrong)) {
      for (const [index, colour] of right.colours.entries())
        if (colour !== wrong.colours[index]) wrongCells.push(index);
    }
    const round = { right, wrong, wrongCells };
    return { ...round, difference: this.differenceIn(round) ?? this.numbering(this.exhibit.wrong, generation) };
  }

  /** The first generation at which the two differ, if they do so early. */
  firstDifference(): number | undefined {
    const last = this.generationsWithin(SEARCH_CELLS);
    for (let generation = 0; generation <= last; generation++)
      if (this.roundAt(generation).difference) return generation;
    return undefined;
  }

  /** "Row 0, column 2 should be dead, but is alive." */
  describeCell({ right, wrong }: Pick<Round, 'right' | 'wrong'>, { row, column }: Point): string {
    const index = row * right.columns + column;
    const [due, shown] = [right, wrong].map((painting) => this.nameOf(painting?.colours[index] ?? 0));
    const place = `Row ${row}, column ${column}`;
    return due === shown ? `${place} is ${due} in both.` : `${place} should be ${due}, but is ${shown}.`;
  }

  private differenceIn(round: Omit<Round, 'difference'>): string | undefined {
    const { right, wrong, wrongCells } = round;
    const [first] = wrongCells;
    if (!wrong) return 'The simulated program does not show this generation.';
    if (!sameSize(right, wrong)) return `The board should be ${sizeName(right)}, but is ${sizeName(wrong)}.`;
    if (first === undefined) return undefined;
    return `${counted(wrongCells.length, 'cell differs', 'cells differ')}. ${this.describeCell(round, pointAt(right, first))}`;
  }

  private numbering({ timing }: Model, generation: number): string | undefined {
    const label = labelAt(timing, generation);
    return label === generation ? undefined : `The simulated program numbers this board ${label}.`;
  }

  private paintingAt(side: 'right' | 'wrong', generation: number): Painting {
    const run = this.runs[side];
    return this.exhibit.medium === 'text'
      ? painted(run.boardAt(generation), BLACK_ON_WHITE)
      : run.paintingAt(generation);
  }

  private nameOf(colour: number): string {
    if (this.exhibit.medium === 'picture') return shownColourName(colour, this.swaps);
    return colour === BLACK_ON_WHITE[0] ? 'dead' : 'alive';
  }

  private generationsWithin(cells: number): number {
    const { board, asked = 1 } = this.exhibit;
    return Math.max(asked, Math.min(MOST_GENERATIONS, Math.floor(cells / (board.rows * board.columns))));
  }
}
