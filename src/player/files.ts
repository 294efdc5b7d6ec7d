import { parseBoardFile } from '../formats/board/parse.ts';
import { boardFileText, rleText } from '../formats/board/write.ts';
import { encodePng } from '../formats/picture/encode.ts';
import { sizeName } from '../life/grid.ts';
import { hasRing, suitsEdges } from '../life/ring.ts';
import { pictureOf } from './colours.ts';
import type { Notifier } from './notifier.ts';
import { type PlayerSession, shownStart } from './session.ts';

const DOWNLOAD_PATIENCE_MILLISECONDS = 60_000;

/** Where the assignment fixes the size, a smaller board is centred. A bad file throws before anything has changed. */
export function openBoard(bytes: Uint8Array, name: string, session: PlayerSession): string {
  const { world } = session;
  const board = parseBoardFile(bytes, { name, world, size: world.size });
  session.load(board, name);
  const opened = `Opened ${name} on a ${sizeName(board.grid)} board.`;
  if (suitsEdges(board.edges, world.edges)) return opened;
  return `${opened} The file asks for other edges, but here they ${world.edges === 'torus' ? 'wrap' : hasRing(world.edges) ? 'are a ring that never changes' : 'are dead'}.`;
}

/** Always in the assignment's own colours and cell size, so that the file is the golden. */
export async function saveImage(
  { timeline, playable }: PlayerSession,
  notifier: Notifier,
): Promise<string | undefined> {
  const { now } = timeline;
  const name = await askName(notifier, 'Save image', `generation-${now.generation}.png`);
  if (name === undefined) return undefined;
  return download(/\.png$/i.test(name) ? name : `${name}.png`, encodePng(pictureOf(now, playable), playable.cellSize));
}

export async function saveBoard(session: PlayerSession, notifier: Notifier): Promise<string | undefined> {
  const start = shownStart(session);
  const { now, edits, laws } = session.timeline;
  const hint = `This saves generation ${now.generation}, the board that you see now. A name that ends in .rle gives a file for Golly.`;
  const name = await askName(notifier, 'Save the board', 'board.txt', hint);
  if (name === undefined) return undefined;
  if (now.generation === (edits.at(-1)?.generation ?? 0)) session.markSaved();
  if (/\.rle$/i.test(name)) return download(name, rleText(start, laws));
  return download(/\.txt$/i.test(name) ? name : `${name}.txt`, boardFileText(start, session.world.order));
}

function askName(notifier: Notifier, title: string, initial: string, hint?: string): Promise<string | undefined> {
  const objection = (name: string): string | undefined => (name ? undefined : 'Enter a name for the file.');
  return notifier.ask({ title, text: hint, field: { label: 'File name', initial, objection } });
}

function download(name: string, content: string | Uint8Array<ArrayBuffer>): string {
  const href = URL.createObjectURL(new Blob([content], { type: typeof content === 'string' ? '' : 'image/png' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MILLISECONDS);
  return `Saved ${name} among your downloads.`;
}
