import { basename } from 'node:path';
import glob from 'fast-glob';
import { MEGABYTE } from '../../../../host/files.ts';
import type { Painting } from '../../../../life/painting.ts';
import type { Workspace } from '../../../../sandbox/sandbox.ts';
import type { App } from '../app.ts';
import { answerDialogs } from '../dialogs.ts';
import type { Box, Widget } from '../driver/protocol.ts';
import { samePainting } from '../frames.ts';
import { press } from '../input.ts';
import { controlFor } from '../labels.ts';
import type { WindowSession } from '../session.ts';
import { Stuck } from '../stuck.ts';
import { type Canvas, findCanvas } from './canvas.ts';
import { startAndPause } from './run.ts';
import { MIDDLE, type TorusSession } from './session.ts';

export interface Saved {
  readonly asked: boolean;
  readonly file?: { readonly name: string; readonly bytes: Uint8Array } | undefined;
}

export interface SavedImage extends Saved {
  readonly shown: Painting;
  readonly box: Box;
  /** Whether the canvas was another afterwards. */
  readonly moved: boolean;
}

export interface SavedBoard extends Saved {
  readonly canvas: Canvas;
  readonly shown: Painting;
  /** The other world that was made in between, and what Load made of it. */
  readonly between?: Painting | undefined;
  readonly loaded?: Painting | undefined;
}

/** Saves a board that has run, if it can be paused, so that all four colours are in it and an old picture shows. */
export async function saveImage(session: TorusSession): Promise<SavedImage> {
  const { lattice } = await session.need(findCanvas);
  session.control(await session.app(), 'saveImage', 'Save image');
  await session.see(startAndPause);
  const { app, painting: shown } = await session.livelyWorld(lattice);
  const saved = await save(session, app, session.control(app, 'saveImage', 'Save image'), 'picture.png');
  const moved = !samePainting(shown, await (await app.samples(lattice)).steady());
  return { ...saved, shown, box: lattice.box, moved };
}

/** Saves a world, makes another, and loads the first again. */
export async function saveAndLoad(session: TorusSession): Promise<SavedBoard> {
  const canvas = await session.need(findCanvas);
  if (
    !controlFor('save', canvas.controls, session.description) &&
    !controlFor('load', canvas.controls, session.description)
  ) {
    const message = 'The window has nothing that saves or loads a configuration.';
    throw new Stuck({ reason: 'not-attempted', message });
  }
  const { app, painting: shown } = await session.world(canvas.lattice, MIDDLE);
  const saved = await save(session, app, session.control(app, 'save', 'Save configuration'), 'world.txt');
  if (!saved.file) return { ...saved, canvas, shown };
  const { painting: between } = await session.world(canvas.lattice, 0);
  let loaded = between;
  // A program that adds an ending to the name when it saves may or may not add it when it loads.
  for (const name of new Set([basename(saved.file.name), 'world.txt'])) {
    await press(app, session.control(app, 'load', 'Load configuration'));
    await app.until(() => app.dialog, saved.asked ? 3 : 0.5);
    await answerDialogs(app, { text: name, folder: session.program.workspace.folder });
    loaded = await (await app.samples(canvas.lattice)).changedFrom(between, 2);
    if (!samePainting(loaded, between)) break;
  }
  return { ...saved, canvas, shown, between, loaded };
}

/** Whatever the program does to the name, the file is the one that appears. */
export async function save(session: WindowSession, app: App, control: Widget, name: string): Promise<Saved> {
  const { workspace } = session.program;
  await app.connection.ask({ do: 'unwatch' });
  const before = await stampsIn(workspace);
  const written = async (): Promise<string | undefined> =>
    [...(await stampsIn(workspace))].find(([path, stamp]) => before.get(path) !== stamp)?.[0];
  const answers = { text: name, folder: workspace.folder };
  await press(app, control);
  await app.until(async () => app.dialog ?? (await written()), 5);
  const asked = (await answerDialogs(app, answers)) > 0;
  await app.until(written, 3);
  await app.settle(2);
  await answerDialogs(app, answers);
  const path = await written();
  const bytes = path && (await workspace.read(path, session.part.settings.limits.fileMegabytes * MEGABYTE));
  return { asked, file: path && bytes ? { name: path, bytes } : undefined };
}

/** A stamp for each plain file that a program could have saved. It changes when the file does. */
async function stampsIn({ folder }: Workspace): Promise<Map<string, string>> {
  const entries = await glob('**', {
    cwd: folder,
    stats: true,
    followSymbolicLinks: false,
    deep: 6,
    suppressErrors: true,
  });
  // The JDK's image writer keeps its cache in the temporary folder, which is this one.
  const saved = entries.filter(({ name, stats }) => stats?.size && !/^imageio\d+\.tmp$/.test(name));
  return new Map(saved.map(({ path, stats }) => [path, `${stats?.size} ${stats?.mtimeMs}`]));
}
