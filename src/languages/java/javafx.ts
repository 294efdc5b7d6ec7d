import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import fastGlob from 'fast-glob';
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

export async function findJavaFx(javaHome: string, javaRelease: number, named?: string): Promise<JavaFx | undefined> {
  const release = await readFile(join(javaHome, 'release'), 'utf8');
  // A JDK's own modules hide any jar of the same packages.
  if (/\bjavafx\.graphics\b/.test(release)) return describe(join(javaHome, 'lib'), []);
  for await (const place of named ? [named] : likelyPlaces()) {
    for (const folder of [place, join(place, 'lib')]) {
      const jars = await foldersIn(folder, moduleJar);
      if (jars.some((jar) => /javafx[.-]graphics[^\\/]*$/.test(jar))) return describe(folder, jars.sort());
    }
  }
  if (!named) return downloadedJavaFx(javaRelease);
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

/** The newest that Maven or Gradle has fetched for a project, of those that this Java can load. */
export async function downloadedJavaFx(javaRelease: number): Promise<JavaFx | undefined> {
  const system = process.platform === 'win32' ? 'win' : process.platform === 'darwin' ? 'mac' : 'linux';
  // The jars without a system in their names are empty.
  const jarsOf = `javafx-*/**/javafx-*-${system}${process.arch === 'arm64' ? '-aarch64' : ''}.jar`;
  const gradle = process.env.GRADLE_USER_HOME ?? join(homedir(), '.gradle');
  const caches = [
    join(homedir(), '.m2/repository/org/openjfx'),
    join(gradle, 'caches/modules-2/files-2.1/org.openjfx'),
  ];
  for (const folder of caches) {
    const found = (await fastGlob(jarsOf, { cwd: folder, suppressErrors: true })).sort();
    const version = found
      .flatMap((jar) => /^javafx-graphics\/([^/]+)/.exec(jar)?.[1] ?? [])
      // OpenJFX runs on the two releases of Java before its own, and up to version 22 on Java 17.
      .filter((each) => Number.parseInt(each, 10) <= Math.max(22, javaRelease + 2))
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .at(-1);
    const jars = found.filter((jar) => jar.split('/')[1] === version).map((jar) => join(folder, jar));
    if (version) return { ...(await describe(folder, jars)), version };
  }
  return undefined;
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
