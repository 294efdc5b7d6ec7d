import { readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import { findProgram, installAdvice } from '../../host/programs.ts';
import { SetupError } from '../../support/errors.ts';
import { findJavaFx, type JavaFx } from './javafx.ts';
import { foldersIn } from './places.ts';

export interface Java {
  readonly home: string;
  readonly version: string;
  /** The full paths of the two programs. */
  readonly java: string;
  readonly javac: string;
  /** Absent when OpenJFX is not installed. Only a submission that imports it needs it. */
  readonly javafx?: JavaFx | undefined;
}

const OLDEST = 17;
const found = new Map<string, Promise<Java>>();

/** The JDK that the settings name, or else the first on this machine that is new enough. It starts no process. */
export function findJava(part?: Pick<Part, 'settings' | 'fixturesFolder'>): Promise<Java> {
  const [home, javafx] = [part?.settings.java.home, part?.settings.java.javafx].map(
    (path) => path && resolve(part?.fixturesFolder ?? '', path),
  );
  const key = JSON.stringify([home, javafx]);
  const java = found.get(key) ?? search(home, javafx);
  found.set(key, java);
  return java;
}

async function search(namedHome: string | undefined, namedJavaFx: string | undefined): Promise<Java> {
  let firstFault: string | undefined;
  for await (const home of namedHome ? [namedHome] : likelyHomes()) {
    const jdk = await jdkAt(home);
    if (typeof jdk === 'object') return { ...jdk, javafx: await findJavaFx(jdk.home, namedJavaFx) };
    firstFault ??= jdk;
  }
  const fault = firstFault ?? (namedHome ? `there is no Java in ${namedHome}` : 'none was found');
  const advice = installAdvice({
    apt: 'openjdk-17-jdk',
    dnf: 'java-latest-openjdk-devel',
    pacman: 'jdk-openjdk',
    brew: 'openjdk',
    winget: 'EclipseAdoptium.Temurin.21.JDK',
    otherwise: 'Install one from https://adoptium.net, and set JAVA_HOME.',
  });
  throw new SetupError(
    `Java submissions need a JDK, version ${OLDEST} or later, but ${fault}.`,
    namedHome ? `Correct java.home in assignment.yaml, or remove it. ${advice}` : advice,
  );
}

async function* likelyHomes(): AsyncGenerator<string> {
  if (process.env.JAVA_HOME) yield process.env.JAVA_HOME;
  for (const program of [findProgram('javac'), findProgram('java')]) {
    if (program) yield dirname(dirname(await realpath(program)));
  }
  // On macOS and Windows, and under asdf or jenv, the program on the PATH is only a stub.
  for (const brew of ['/opt/homebrew', '/usr/local']) yield `${brew}/opt/openjdk/libexec/openjdk.jdk/Contents/Home`;
  const own = ['.sdkman/candidates/java', '.asdf/installs/java', '.jdks', 'Library/Java/JavaVirtualMachines'];
  const windows = ['Java', 'Eclipse Adoptium', 'Microsoft', 'Zulu', 'Amazon Corretto'];
  const parents = [
    '/usr/lib/jvm',
    '/Library/Java/JavaVirtualMachines',
    ...own.map((folder) => join(homedir(), folder)),
    ...(process.env.ProgramFiles ? windows.map((vendor) => join(process.env.ProgramFiles ?? '', vendor)) : []),
  ];
  for (const parent of parents) {
    for (const folder of await foldersIn(parent)) yield* [folder, join(folder, 'Contents', 'Home')];
  }
}

/** The JDK in a folder, or what is wrong with the Java there, or undefined if it holds none. */
async function jdkAt(folder: string): Promise<Java | string | undefined> {
  const home = await realpath(folder).catch(() => folder);
  const release = await readFile(join(home, 'release'), 'utf8').catch(() => '');
  const version = /^JAVA_VERSION="(.+)"/m.exec(release)?.[1];
  const [java, javac] = ['java', 'javac'].map((name) => findProgram(join(home, 'bin', name)));
  if (!java || !version) return undefined;
  if (Number.parseInt(version, 10) < OLDEST) return `${home} holds version ${version}`;
  return javac ? { home, version, java, javac } : `${home} holds a runtime without a compiler`;
}
