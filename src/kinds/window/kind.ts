import type { PartSettings } from '../../assignment/settings/schema.ts';
import { fastClock } from '../../languages/c/fast-clock.ts';
import { runControl } from '../../languages/control.ts';
import { writeGiven } from '../../languages/given.ts';
import { compileJava } from '../../languages/java/compile.ts';
import { javaSources, versionsOf, withoutCopies } from '../../languages/java/sources.ts';
import { jdk, OPENJFX } from '../../languages/java/tools.ts';
import type { Tool } from '../../languages/tool.ts';
import { essential } from '../../languages/tool.ts';
import type { Failure } from '../../result/verdict.ts';
import type { Context } from '../../submission/submission.ts';
import { copyInto } from '../../submission/unpack/copy.ts';
import type { Candidate, Kind, Opened } from '../kind.ts';
import { refused, unopened } from '../kind.ts';
import { classic } from './handouts/classic.ts';
import { conrad } from './handouts/conrad.ts';
import { described } from './handouts/described.ts';
import type { Handout } from './handouts/handout.ts';
import { torus } from './handouts/torus.ts';
import { requireXvfb } from './observe/driver/display.ts';
import type { WindowEntry } from './observe/entry.ts';
import { windowEntries } from './observe/entry.ts';

const HANDOUTS = { classic, conrad, torus: () => torus };
/** Windows are graded without a C compiler too, but then their pauses take real time. */
const XVFB: Tool = {
  name: 'Xvfb',
  apt: ['xvfb', 'fonts-dejavu-core', 'gcc', 'libc6-dev'],
  find: async () => requireXvfb(),
};
const NO_WINDOW: Failure = { reason: 'missing', message: 'No class with a main method opens a window.' };
const NO_JAVA: Failure = { reason: 'not-shown', message: 'Only a Java program can show this.' };

/** A Java program that opens a Swing, AWT or JavaFX window, which is driven on a display of its own. */
export const windowKind: Kind = {
  name: 'window',
  skipsLines: true,
  shows: ['picture'],
  async find(context, isDemanded) {
    const { settings } = context.part;
    const handout = handoutOf(settings);
    // The classic handout's window shows no case, so it is checked beside the classes and never stands in for them.
    if (!handout || (settings.window?.handout === 'classic' && !isDemanded)) return [];
    const sources = await javaSources(context);
    const candidates = versionsOf(sources).flatMap(({ sources, copy }) => {
      const entries = windowEntries(withoutCopies(sources), context.handedIn, settings.program.entry ?? handout.entry);
      return entries
        .filter(({ needed }) => !copy || needed.includes(copy))
        .map((entry): Candidate => {
          const notes = entries.length > 1 ? [`Several classes open a window. ${entry.mainClass} was run.`] : [];
          const { path } = copy ?? entry;
          return { path, open: () => open(context, handout, entry, notes), doubt: () => runControl(path, context) };
        });
    });
    return candidates.length === 0 && isDemanded ? [refused(sources.length > 0 ? NO_WINDOW : NO_JAVA)] : candidates;
  },
  accompanies: ({ window }) => (window?.handout === 'classic' ? ['classes', 'program'] : []),
  checkIds: ({ settings }) => handoutOf(settings)?.checkIds ?? [],
  needs({ window }) {
    const tools = [jdk('window'), XVFB];
    const javaFx = { name: 'JavaFX windows', tools: [...tools, OPENJFX], isEssential: window?.handout === 'classic' };
    return !window ? [] : javaFx.isEssential ? [javaFx] : [essential('Swing and AWT windows', tools), javaFx];
  },
};

async function open(context: Context, handout: Handout, entry: WindowEntry, notes: string[]): Promise<Opened> {
  requireXvfb();
  const [build] = await Promise.all([
    compileJava(context, entry.needed, entry.needed, entry.mainClass),
    fastClock(context.sandbox, 'steered'),
  ]);
  const about = { notes, toolchain: build.toolchain };
  if (build.failure) return unopened(build.failure, about);

  const workspace = await context.sandbox.createWorkspace();
  await copyInto(context.handedIn, workspace.folder);
  await writeGiven(context.part, workspace);
  const { observe, examine, close } = handout.open({ context, build, mainClass: entry.mainClass, workspace });
  return {
    // A probe takes a second of clicking, and the frames of the cases leave the diagnosis little to ask.
    submission: {
      ...about,
      askable: false,
      observe,
      close: () => close().finally(() => workspace.remove()),
    },
    examine,
  };
}

function handoutOf(settings: PartSettings): Handout | undefined {
  const { window } = settings;
  return window && (window.handout ? HANDOUTS[window.handout] : described)(settings);
}
