import { screenshotPng } from '../../../formats/picture/screenshot.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Connection } from './driver/connection.ts';
import { SCREEN } from './driver/display.ts';
import { type Box, unpacked, type Widget, windowsSchema } from './driver/protocol.ts';
import type { Lattice } from './grid/lattice.ts';
import { ScreenSamples } from './screen-samples.ts';
import { lost, Stuck } from './stuck.ts';

/** How long a program may leave its events unanswered. */
const FROZEN_SECONDS = 5;

/** A running program, as somebody at its screen sees it. */
export class App {
  /** As they were when last looked at. */
  windows: readonly Widget[] = [];

  constructor(readonly connection: Connection) {}

  /** The largest frame. */
  get frame(): Widget | undefined {
    const area = ({ bounds }: Widget): number => (bounds ? bounds.width * bounds.height : 0);
    return this.windows.filter(({ role }) => role === 'frame').sort((one, other) => area(other) - area(one))[0];
  }

  /** The part of the screen that the largest frame covers. */
  get area(): Box {
    return onScreen(this.frame?.bounds ?? SCREEN);
  }

  get dialog(): Widget | undefined {
    return this.windows.findLast(({ role }) => role !== 'frame');
  }

  /** Those of every frame. */
  get controls(): Widget[] {
    return this.windows.flatMap(({ role, children }) => (role === 'frame' ? children : []));
  }

  /** The controls whose own text may change, and so must not be taken for cells. A cell's button has a sign at most. */
  get lettering(): Box[] {
    return this.controls.flatMap(({ role, text, bounds }) =>
      bounds && role !== 'grid' && (role !== 'button' || text.length > 1) ? bounds : [],
    );
  }

  /** First lets so much of the program's time pass. */
  async look(afterMillis = 0): Promise<void> {
    const deadline = this.connection.seconds + afterMillis / 1000 + FROZEN_SECONDS;
    for (let millis = afterMillis; ; millis = 0) {
      const windows = windowsSchema.parse(await this.connection.ask({ do: 'windows', millis }));
      this.windows = windows ?? this.windows;
      if (windows) return;
      if (this.connection.seconds < deadline) continue;
      throw this.unresponsive({
        reason: 'timeout',
        message: `The window stopped responding for ${FROZEN_SECONDS} seconds. Look for a loop or a sleep in a listener.`,
      });
    }
  }

  /** A program that does nothing may only be waiting for somebody at its console. */
  unresponsive(failure: Failure): Stuck {
    return this.connection.isReading ? lost('The program waits for typing at its console.') : new Stuck(failure);
  }

  /** An exception that the program threw explains why nothing was drawn. */
  noGrid(where: string): Stuck {
    const { crash } = this.connection;
    return crash ? new Stuck(crash) : lost(`No grid of cells could be found ${where}.`);
  }

  /** Looks until `find` gives something, for so many of the program's own seconds. */
  async until<Found>(find: () => Found | Promise<Found>, seconds: number): Promise<Found | undefined> {
    const deadline = this.connection.seconds + seconds;
    for (let wait = 0; ; wait = Math.min(Math.max(10, 1.5 * wait), 100)) {
      await this.look(Math.round(wait));
      const found = await find();
      if (found) return found;
      if (this.connection.seconds >= deadline) return undefined;
    }
  }

  /** Waits until the program is idle and its windows have stopped moving. One that is never idle gets a moment. */
  async settle(seconds = 0.5): Promise<void> {
    let before = '';
    await this.until(async () => {
      const layout = JSON.stringify(this.windows, (key, value) => (key === 'text' ? undefined : value));
      const isSame = layout === before;
      before = layout;
      return isSame && (await this.connection.ask({ do: 'calm' }));
    }, seconds);
  }

  /** The same control, as it was when last looked at. */
  current({ id }: Widget): Widget | undefined {
    const within = (widgets: readonly Widget[]): Widget[] =>
      widgets.flatMap((each) => [each, ...within(each.children)]);
    return within(this.windows).find((widget) => widget.id === id);
  }

  async place({ id }: Widget, box: Box): Promise<void> {
    await this.connection.ask({ do: 'place', widget: id, box });
    await this.settle();
  }

  samples(lattice: Lattice, holdMillis?: number): Promise<ScreenSamples> {
    return ScreenSamples.start(this.connection, lattice, holdMillis);
  }

  /** Every window in one PNG, in base 64. It is made only if it is wanted, and once for all the checks that show it. */
  async screenshot(): Promise<() => string> {
    const boxes = this.windows.map(({ bounds }) => onScreen(bounds ?? SCREEN));
    const box = boxes.length > 0 ? boxes.reduce(union) : SCREEN;
    const pixels = String(await this.connection.ask({ do: 'capture', box }));
    const size = { rows: box.height, columns: box.width };
    let png: string | undefined;
    return () => {
      png ??= Buffer.from(screenshotPng(unpacked(pixels, size))).toString('base64');
      return png;
    };
  }
}

function onScreen(box: Box): Box {
  const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));
  const [x, y] = [within(box.x, 0, SCREEN.width - 1), within(box.y, 0, SCREEN.height - 1)];
  const [right, bottom] = [
    within(box.x + box.width, x + 1, SCREEN.width),
    within(box.y + box.height, y + 1, SCREEN.height),
  ];
  return { x, y, width: right - x, height: bottom - y };
}

function union(one: Box, other: Box): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.width, other.x + other.width);
  return { x, y, width: right - x, height: Math.max(one.y + one.height, other.y + other.height) - y };
}
