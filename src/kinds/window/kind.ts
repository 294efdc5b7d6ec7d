import type { Part } from '../../assignment/assignment.ts';
import { compileJava } from '../../languages/java/compile.ts';
import { readSources, withoutCopies } from '../../languages/java/sources.ts';
import type { Failure } from '../../result/verdict.ts';
import { failedSubmission } from '../../submission/failed.ts';
import type { Context, Submission } from '../../submission/submission.ts';
import { copyInto } from '../../submission/unpack/copy.ts';
import type { Kind, Opened } from '../kind.ts';
import { classic } from './handouts/classic.ts';
import { conrad } from './handouts/conrad.ts';
import type { Handout } from './handouts/handout.ts';
import { torus } from './handouts/torus.ts';
import { requireXvfb } from './observe/driver/display.ts';
import { type Entry, windowEntries } from './observe/entry.ts';

const HANDOUTS = { classic, conrad, torus };

/** A Java program that opens a Swing, AWT or JavaFX window, which is driven on a display of its own. */
export const windowKind: Kind = {
  name: 'window',
  shows: ['picture'],
  // The classic handout's window shows no case, so it is checked beside the classes and never stands in for them.
  recognises: async (context) =>
    ![undefined, classic].includes(handoutOf(context.part)) && (await entriesOf(context)).length > 0,
  accompanies: ({ part }, recognised) => handoutOf(part) === classic && ['classes', 'program'].includes(recognised),
  checkIds: (part) => handoutOf(part)?.checkIds ?? [],
  open,
};

async function open(context: Context): Promise<Opened> {
  const handout = handoutOf(context.part);
  const [entry, ...others] = await entriesOf(context);
  if (!handout || !entry) return unopened(await noWindow(context));
  requireXvfb();
  const build = await compileJava(context, [entry.source], withoutCopies(await readSources(context)));
  const notes = others.length > 0 ? [`Several classes open a window. ${entry.mainClass} was run.`] : [];
  const about = { notes, toolchain: build.toolchain };
  if (build.failure) return unopened(build.failure, about);

  const workspace = await context.sandbox.createWorkspace();
  await copyInto(context.handedIn, workspace.folder);
  const { observe, examine, close } = handout.open({ context, build, mainClass: entry.mainClass, workspace });
  return {
    // A probe takes a second of clicking, and the frames of the cases leave the diagnosis little to ask.
    submission: {
      kind: 'window',
      ...about,
      askable: false,
      observe,
      close: () => close().finally(() => workspace.remove()),
    },
    examine,
  };
}

function handoutOf({ settings }: Part): Handout | undefined {
  return settings.window && HANDOUTS[settings.window.handout];
}

async function entriesOf(context: Context): Promise<Entry[]> {
  const { part } = context;
  return windowEntries(
    withoutCopies(await readSources(context)),
    part.settings.program.entry ?? handoutOf(part)?.entry,
  );
}

async function noWindow(context: Context): Promise<Failure> {
  return (await readSources(context)).length > 0
    ? { reason: 'missing', message: 'No class with a main method opens a window.' }
    : { reason: 'not-shown', message: 'Only a Java program can show this.' };
}

function unopened(failure: Failure, about?: Pick<Submission, 'notes' | 'toolchain'>): Opened {
  return {
    submission: failedSubmission('window', failure, about),
    examine: async (wanted) => ({ verdicts: [...wanted].map((id) => ({ id, ...failure })) }),
  };
}
