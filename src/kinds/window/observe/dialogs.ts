import { join } from 'node:path';
import type { App } from './app.ts';
import { SCREEN } from './driver/display.ts';
import { KEYS, type Widget } from './driver/protocol.ts';
import { everyPixel } from './grid/lattice.ts';
import { fill, press, type } from './input.ts';
import { controlFor } from './labels.ts';
import { lost } from './stuck.ts';

export interface Answers {
  readonly text: string;
  /** For a program that refuses the first answer and asks again. */
  readonly otherwise?: string;
  /** Where a file chooser that cannot be read is sent. */
  readonly folder?: string;
}

const MOST_DIALOGS = 6;

/** Answers each question and dismisses each message, until no dialog is open. Gives the number of questions. */
export async function answerDialogs(app: App, answers: Answers): Promise<number> {
  let questions = 0;
  for (let count = 0; app.dialog; count++) {
    if (count === MOST_DIALOGS) throw lost(`The program kept opening dialogs after it was given "${answers.text}".`);
    await app.settle();
    await putAside(app);
    const { dialog } = app;
    if (!dialog) break;
    const text = questions > 0 ? (answers.otherwise ?? answers.text) : answers.text;
    if (dialog.role === 'native-dialog') await answerBlind(app, join(answers.folder ?? '', text));
    else await answer(app, dialog, text);
    if (dialog.role === 'native-dialog' || fieldOf(dialog)) questions++;
    if (!(await closes(app, dialog, 3))) {
      throw lost(`A dialog${dialog.text && ` called "${dialog.text}"`} stayed open after it was answered.`);
    }
    await app.settle();
  }
  return questions;
}

/** Without a window manager, Java is often wrong about where a new dialog is, until it has been moved. */
async function putAside(app: App): Promise<void> {
  const { dialog, area } = app;
  if (!dialog?.bounds) return;
  const x = Math.max(0, Math.min(area.x + area.width, SCREEN.width - dialog.bounds.width));
  await app.place(dialog, { ...dialog.bounds, x, y: 0 });
}

async function answer(app: App, dialog: Widget, text: string): Promise<void> {
  const field = fieldOf(dialog);
  if (field) await fill(app, field, text);
  const buttons = app.current(dialog)?.children.filter((child) => child.role === 'button' && child.text) ?? [];
  const declining = controlFor('decline', buttons);
  const button = controlFor('accept', buttons) ?? buttons.find((each) => each !== declining) ?? declining;
  if (!button) return type(app, KEYS.enter);
  await press(app, button);
  if (!(await closes(app, dialog, 1))) await app.connection.ask({ do: 'invoke', widget: button.id });
}

async function closes(app: App, dialog: Widget, seconds: number): Promise<boolean> {
  return (await app.until(() => app.dialog?.id !== dialog.id, seconds)) ?? false;
}

/** AWT's file dialog has fields for the folder and the filter before the one for the name. */
function fieldOf({ role, children }: Widget): Widget | undefined {
  const fields = children.filter((child) => child.role === 'field' && child.enabled);
  return role === 'file-dialog' ? fields.at(-1) : fields[0];
}

/** GTK's chooser takes a whole path, both to save and to open, once it has been drawn. */
async function answerBlind(app: App, path: string): Promise<void> {
  const drawn = async (): Promise<void> => {
    const { box, xs, ys } = everyPixel({ ...SCREEN, width: SCREEN.width / 2, height: SCREEN.height / 2 });
    const isSampled = (pixel: number): boolean => pixel % 4 === 0;
    const samples = await app.samples({ box, xs: xs.filter(isSampled), ys: ys.filter(isSampled) });
    await samples.until(() => samples.hasStood(0.4), 3);
    await app.connection.ask({ do: 'unwatch' });
  };
  await drawn();
  const { x, y, width, height } = app.area;
  await app.connection.ask({ do: 'point', x: x + (width >> 1), y: y + (height >> 1) });
  // A slash brings up the field for a path. GTK completes a path while it is typed, and so garbles it on a busy machine.
  await type(app, `${KEYS.selectAll}/`);
  await app.settle();
  await app.connection.ask({ do: 'paste', text: path });
  await drawn();
  await type(app, KEYS.enter);
}
