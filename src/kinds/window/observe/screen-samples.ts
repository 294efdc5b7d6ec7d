import type { Painting } from '../../../life/painting.ts';
import type { Connection } from './driver/connection.ts';
import { shotsSchema, unpacked } from './driver/protocol.ts';
import { confirmedFrames, type ScreenPicture, type Shot, samePainting, secondsBetween } from './frames.ts';
import { type Lattice, sizeOf } from './grid/lattice.ts';
import { withoutTints } from './shades.ts';
import { lost, Stuck } from './stuck.ts';

/** Long enough for a window to have repainted what a dialog or a menu covered. */
const STEADY_SECONDS = 0.08;
const PATIENCE_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 0.1;
/** Bounds the memory of the samples of a program that never stops changing. */
const MOST_PIXELS = 40_000_000;

/** Shots of a lattice of points, which the driver goes on taking while the program is clicked and typed at. */
export class ScreenSamples {
  shots: Shot[] = [];
  frames: readonly ScreenPicture[] = [];
  private readonly steadySeconds: number;
  private pixels = 0;

  private constructor(
    private readonly connection: Connection,
    private readonly lattice: Lattice,
    private readonly holdMillis: number,
  ) {
    this.steadySeconds = holdMillis > 0 ? holdMillis / 1000 : STEADY_SECONDS;
  }

  /** Ends any earlier sampling. A picture that lasts less than `holdMillis` is flicker, and any other is steady. */
  static async start(connection: Connection, lattice: Lattice, holdMillis = 0): Promise<ScreenSamples> {
    const { xs, ys } = lattice;
    // A shot costs time in proportion to its points.
    const millis = Math.round(10 + (xs.length * ys.length) / 25_000);
    await connection.ask({ do: 'watch', xs, ys, millis });
    return new ScreenSamples(connection, lattice, holdMillis);
  }

  get latest(): Painting | undefined {
    return this.frames.at(-1)?.painting;
  }

  /** Whether the condition came to hold within so many of the program's own seconds. */
  async until(condition: () => boolean, seconds: number, longestWait = LONGEST_WAIT_SECONDS): Promise<boolean> {
    await this.fetch(1);
    const deadline = this.connection.seconds + seconds;
    while (!condition()) {
      if (this.connection.seconds >= deadline || this.pixels > MOST_PIXELS) return false;
      await this.fetch(this.nextWait(deadline, longestWait));
    }
    return true;
  }

  /** For a condition that only a new picture can meet. A long pause then costs no more requests than a short one. */
  untilChanged(condition: () => boolean, seconds: number): Promise<boolean> {
    return this.until(condition, seconds, seconds);
  }

  /** Waits for so many more frames, for as long as each comes within `seconds` of the one before. */
  async advance(count: number, seconds: number): Promise<boolean> {
    const wanted = this.frames.length + count;
    while (this.frames.length < wanted) {
      const seen = this.frames.length;
      if (!(await this.untilChanged(() => this.frames.length > seen, seconds))) return false;
    }
    return true;
  }

  /** Whether the picture on the screen now has stood there for so long. */
  hasStood(seconds: number): boolean {
    const [frame, shot] = [this.frames.at(-1), this.shots.at(-1)];
    if (!frame || !shot || !samePainting(frame.painting, shot.painting)) return false;
    return frame.shots >= 3 && secondsBetween(frame.first, frame.last) >= seconds;
  }

  /** The picture once it has settled, or the latest one if it never does. */
  async steady(): Promise<Painting> {
    await this.until(() => this.hasStood(this.steadySeconds), 1);
    return this.latest ?? this.current();
  }

  /** The latest picture, as soon as there is one. */
  async current(): Promise<Painting> {
    await this.until(() => this.frames.length > 0, PATIENCE_SECONDS);
    if (this.latest) return this.latest;
    const { crash } = this.connection;
    throw crash ? new Stuck(crash) : lost('The picture in the window never stood still long enough to be read.');
  }

  /** The settled picture, after waiting so long for it to differ from an earlier one. */
  async changedFrom(earlier: Painting | undefined, seconds = 1): Promise<Painting> {
    const isNew = (): boolean => !earlier || (this.latest !== undefined && !samePainting(this.latest, earlier));
    const hasChanged = await this.until(() => isNew() && this.hasStood(this.steadySeconds), seconds);
    return (hasChanged && this.latest) || this.steady();
  }

  /** Forgets all that came before the latest picture. */
  cut(): void {
    const from = this.frames.at(-1)?.first.at ?? 0;
    this.shots = this.shots.filter(({ time }) => time.at >= from);
    this.frames = this.frames.slice(-1);
  }

  /** Each request costs a round of the sandbox's checks. A new picture ends the wait early, so it can be long. */
  private nextWait(deadline: number, longest: number): number {
    const frame = this.frames.at(-1);
    const stood = frame && this.hasStood(0) ? secondsBetween(frame.first, frame.last) : 0;
    const wanted = stood < this.steadySeconds ? this.steadySeconds - stood : longest;
    return Math.round(10 + 1000 * Math.min(wanted, deadline - this.connection.seconds));
  }

  private async fetch(millis: number): Promise<void> {
    const size = sizeOf(this.lattice);
    const cleaned = size.columns < this.lattice.box.width ? withoutTints : (painting: Painting) => painting;
    for (const { pixels, ...shot } of shotsSchema.parse(await this.connection.ask({ do: 'shots', millis }))) {
      const painting = pixels === undefined ? this.shots.at(-1)?.painting : cleaned(unpacked(pixels, size));
      if (pixels !== undefined) this.pixels += size.rows * size.columns;
      if (painting) this.shots.push({ ...shot, painting });
    }
    this.frames = confirmedFrames(this.shots, this.holdMillis);
  }
}
