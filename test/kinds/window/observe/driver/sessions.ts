import { onTestFinished } from 'vitest';
import { findCourse } from '../../../../../src/assignment/course.ts';
import { loadAssignment } from '../../../../../src/assignment/load.ts';
import { packagePath } from '../../../../../src/host/package.ts';
import { windowEntries } from '../../../../../src/kinds/window/observe/entry.ts';
import { WindowSession } from '../../../../../src/kinds/window/observe/session.ts';
import { compileWith } from '../../../../../src/languages/java/compile.ts';
import { findJava } from '../../../../../src/languages/java/jdk.ts';
import { javaSources } from '../../../../../src/languages/java/sources.ts';
import { openSandbox } from '../../../../../src/sandbox/open.ts';
import { copyInto } from '../../../../../src/submission/unpack/copy.ts';
import { unpackSubmission } from '../../../../../src/submission/unpack/unpack.ts';
import { type Files, scratch } from '../../../../helpers/scratch.ts';

const sandbox = openSandbox();

/** Builds a window program, and gives a way to begin sessions with it, as one grading after another would. */
export async function sessionsWith(files: Files, javaHome?: string): Promise<() => WindowSession> {
  const [part] = (await loadAssignment(await findCourse(packagePath()), 'conrad')).parts;
  if (!part) throw new Error('The assignment has no part.');
  const handedIn = await unpackSubmission(scratch(files), part.settings.limits);
  const context = { handedIn, part, sandbox: await sandbox };
  const [entry] = windowEntries(await javaSources(context), handedIn);
  if (!entry) throw new Error('The program opens no window.');
  const java = await findJava({
    ...part,
    settings: { ...part.settings, java: { ...part.settings.java, home: javaHome } },
  });
  const build = await compileWith(java, context, entry.needed, entry.mainClass);
  if (build.failure) throw new Error(JSON.stringify(build.failure));
  const workspace = await context.sandbox.createWorkspace();
  await copyInto(handedIn, workspace.folder);
  onTestFinished(() => workspace.remove().then(handedIn.remove));
  return () => {
    const session = new WindowSession({ context, build, mainClass: entry.mainClass, workspace });
    onTestFinished(() => session.close());
    return session;
  };
}
