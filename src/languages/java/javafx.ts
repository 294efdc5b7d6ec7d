import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { installAdvice } from '../../host/programs.ts';
import { MissingTool, SetupError } from '../../support/errors.ts';
import { foldersIn } from './places.ts';

export interface JavaFx {
  readonly folder: string;
  /** With links resolved. Empty when the JDK has JavaFX built in. */
  readonly jars: readonly string[];
  /** The folder of its native libraries, where they are not beside the jars. */
  readonly natives?: string | undefined;
  readonly version: string;
}

const moduleJar = /^javafx[.-](base|graphics|controls|fxml|media|swing|web)\b.*\.jar$/;

export async function findJavaFx(javaHome: string, named?: string): Promise<JavaFx | undefined> {
  const release = await readFile(join(javaHome, 'release'), 'utf8');
  // A JDK's own modules hide any jar of the same packages.
  if (/\bjavafx\.graphics\b/.test(release)) return describe(join(javaHome, 'lib'), []);
  for await (const place of named ? [named] : likelyPlaces()) {
    for (const folder of [place, join(place, 'lib')]) {
      const jars = await foldersIn(folder, moduleJar);
      if (jars.some((jar) => /javafx[.-]graphics[^\\/]*$/.test(jar))) return describe(folder, jars.sort());
    }
  }
  if (!named) return undefined;
  throw new SetupError(
    `There are no OpenJFX jars in ${named}.`,
    `Correct java.javafx in assignment.yaml, or remove it. ${advice()}`,
  );
}

export function requireJavaFx({ javafx }: { readonly javafx?: JavaFx | undefined }): JavaFx {
  if (javafx) return javafx;
  throw new MissingTool('This submission uses JavaFX, but OpenJFX was not found.', advice());
}

async function* likelyPlaces(): AsyncGenerator<string> {
  yield* [process.env.PATH_TO_FX, process.env.JAVAFX_HOME].flatMap((folder) => folder || []);
  yield* ['/usr/share/openjfx', '/usr/lib/jvm/openjfx'];
  const parents = ['/opt', '/Library/Java', homedir(), process.env.ProgramFiles ?? []].flat();
  for (const parent of parents) yield* await foldersIn(parent, /^javafx-sdk/);
}

async function describe(folder: string, jars: readonly string[]): Promise<JavaFx> {
  const properties = await readFile(join(folder, 'javafx.properties'), 'utf8').catch(() => '');
  return {
    folder: await realpath(folder),
    jars: [...new Set(await Promise.all(jars.map((jar) => realpath(jar))))],
    natives: folder.startsWith('/usr/share/') ? await systemNatives() : undefined,
    version: /^javafx\.version=(\S+)/m.exec(properties)?.[1] ?? 'unknown',
  };
}

async function systemNatives(): Promise<string | undefined> {
  const folders = (await foldersIn('/usr/lib', /-linux-/)).map((architecture) => join(architecture, 'jni'));
  return folders.find((folder) => existsSync(join(folder, 'libprism_sw.so')));
}

function advice(): string {
  return installAdvice({
    apt: 'openjfx',
    dnf: 'openjfx',
    otherwise: 'Unpack the SDK from https://openjfx.io, and set PATH_TO_FX to its lib folder.',
  });
}
