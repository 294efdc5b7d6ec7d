import type { App } from './app.ts';
import { SCREEN } from './driver/display.ts';
import { type Box, KEYS, type Widget } from './driver/protocol.ts';
import type { Lattice } from './grid/lattice.ts';
import { commandsIn } from './labels.ts';

/** JavaFX loses clicks that follow one another at once. */
const CLICK_MILLIS = 10;

/** Clicks a button, or opens the menus above an item and clicks that. One without a place is chosen by an event. */
export async function press(app: App, control: Widget): Promise<void> {
  for (const menu of menusAbove(control, app.controls)) {
    const bounds = app.current(menu)?.bounds;
    if (!bounds) break;
    await clickIn(app, bounds);
    await app.until(() => app.current(menu)?.children.some((item) => item.bounds), 2);
  }
  const bounds = app.current(control)?.bounds;
  if (bounds) await clickIn(app, bounds);
  else await app.connection.ask({ do: 'invoke', widget: control.id });
  await moveAway(app);
}

/** Cells are numbered row by row. `millis` is the pause before and after each click. */
export async function clickCells(
  app: App,
  { xs, ys }: Lattice,
  cells: readonly number[],
  millis = CLICK_MILLIS,
): Promise<void> {
  if (cells.length === 0) return;
  await app.connection.ask({
    do: 'click',
    millis,
    xs: cells.map((cell) => xs[cell % xs.length] ?? 0),
    ys: cells.map((cell) => ys[Math.floor(cell / xs.length)] ?? 0),
  });
  await moveAway(app);
}

/** Replaces what a field holds, such as a hint. If the keys do not arrive, the text is put there instead. */
export async function fill(app: App, field: Widget, text: string): Promise<void> {
  if (field.bounds) {
    await clickIn(app, field.bounds);
    await app.settle();
    await type(app, KEYS.end + KEYS.backspace.repeat(app.current(field)?.text.length ?? 0) + text);
    if (await app.until(() => app.current(field)?.text === text, 1)) return;
  }
  await app.connection.ask({ do: 'set', widget: field.id, text });
  await app.look();
}

export async function type(app: App, text: string): Promise<void> {
  await app.connection.ask({ do: 'type', text });
}

/** Moves a slider or a list to a share of its range, and clicks there for a program that listens to the mouse alone. */
export async function slide(app: App, { id, role, bounds }: Widget, share: number): Promise<void> {
  await app.connection.ask({ do: 'set', widget: id, text: String(share) });
  await app.settle();
  if (!bounds || role === 'choice') return;
  await (bounds.width >= bounds.height ? clickIn(app, bounds, share, 0.5) : clickIn(app, bounds, 0.5, 1 - share));
  await moveAway(app);
  // A click beside the thumb nudges it.
  await app.settle();
  await app.connection.ask({ do: 'set', widget: id, text: String(share) });
}

export async function clickIn(app: App, { x, y, width, height }: Box, across = 0.5, down = 0.5): Promise<void> {
  await app.connection.ask({
    do: 'click',
    millis: 0,
    xs: [Math.floor(x + across * width)],
    ys: [Math.floor(y + down * height)],
  });
}

/** So that nothing is drawn as hovered over. */
async function moveAway(app: App): Promise<void> {
  await app.connection.ask({ do: 'point', x: SCREEN.width - 1, y: SCREEN.height - 1 });
}

function menusAbove(item: Widget, controls: readonly Widget[]): Widget[] {
  const menu = controls.find(({ children }) => commandsIn(children).some(({ id }) => id === item.id));
  return menu ? [menu, ...menusAbove(item, menu.children)] : [];
}
