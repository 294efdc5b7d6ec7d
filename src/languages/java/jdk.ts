import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import { findProgram, installAdvice, realProgram } from '../../host/programs.ts';
import { SetupError } from '../../support/errors.ts';
import { remembered } from '../../support/remembered.ts';
import { findJavaFx, type JavaFx } from './javafx.ts';
import { foldersIn } from './places.ts';

export interface Java {
  readonly home: string;
  /** All that it reads. A JDK from conda has its libraries in the environment around it. */
  readonly installation: string;
  readonly version: string;
  /** The full paths of the two programs. */
  readonly java: string;
  readonly javac: string;
  /** Absent when OpenJFX is not installed. Only a submission that imports it needs it. */
  readonly javafx?: JavaFx | undefined;
}

const OLDEST = 17;
const found = new Map<string, Promise<Java>>();
const newest = new WeakMap<Java, Promise<Java>>();

type JavaSettings = Pick<Part, 'settings' | 'fixturesFolder'>;

/** The JDK that the settings name, or else the first on this machine that is new enough. It starts no process. */
export function findJava(part?: JavaSettings): Promise<Java> {
  const [home, javafx] = namedIn(part);
  const key = JSON.stringify([home, javafx]);
  return remembered(found, key, () => search(home, javafx));
}

/** The JDK of the latest Java on this machine. It is the one that `findJava` gives if the settings name that. */
export async function newestJava(part?: JavaSettings): Promise<Java> {
  const usual = await findJava(part);
  const [home, javafx] = namedIn(part);
  if (home) return usual;
  return remembered(newest, usual, () => searchPast(usual, javafx));
}

/** 17 for version 17.0.15. */
export function releaseOf({ version }: Pick<Java, 'version'>): number {
  return Number.parseInt(version, 10);
}

function namedIn(part: JavaSettings | undefined): (string | undefined)[] {
  return [part?.settings.java.home, part?.settings.java.javafx].map(
    (path) => path && resolve(part?.fixturesFolder ?? '', path),
  );
}

async function searchPast(usual: Java, namedJavaFx: string | undefined): Promise<Java> {
  let best = usual;
  for await (const home of likelyHomes()) {
    const jdk = await jdkAt(home);
    if (typeof jdk === 'object' && releaseOf(jdk) > releaseOf(best)) best = jdk;
  }
  return best === usual ? usual : { ...best, javafx: await findJavaFx(best.home, releaseOf(best), namedJavaFx) };
}

async function search(namedHome: string | undefined, namedJavaFx: string | undefined): Promise<Java> {
  let firstFault: string | undefined;
  for await (const home of namedHome ? [namedHome] : likelyHomes()) {
    const jdk = await jdkAt(home);
    if (typeof jdk === 'object') return { ...jdk, javafx: await findJavaFx(jdk.home, releaseOf(jdk), namedJavaFx) };
    firstFault ??= jdk;
  }
  const fault = firstFault ?? (namedHome ? `there is no Java in ${namedHome}` : 'none was found');
  const advice = installAdvice({
    apt: 'openjdk-25-jdk | openjdk-21-jdk | openjdk-17-jdk',
    dnf: 'java-latest-openjdk-devel',
    pacman: 'jdk-openjdk',
    brew: 'openjdk',
    winget: 'EclipseAdoptium.Temurin.25.JDK',
    otherwise: 'Install one from https://adoptium.net, and set JAVA_HOME.',
  });
  throw new SetupError(
    `Java submissions need a JDK, version ${OLDEST} or later, but ${fault}.`,
    namedHome ? `Correct java.home in assignment.yaml, or remove it. ${advice}` : advice,
  );
}

async function* likelyHomes(): AsyncGenerator<string> {
  if (process.env.JAVA_HOME) yield process.env.JAVA_HOME;
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  for (const program of [...onPath.map((folder) => findProgram(join(folder, 'javac'))), findProgram('java')]) {
    if (program) yield dirname(dirname(realProgram(program)));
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
  // Where people unpack a download, or make a conda environment.
  for (const parent of ['/opt', '/usr/local']) {
    for (const folder of await foldersIn(parent, /jdk|java/i)) yield* [folder, join(folder, 'lib', 'jvm')];
  }
}

/** The JDK in a folder, or what is wrong with the Java there, or undefined if it holds none. */
async function jdkAt(folder: string): Promise<Java | string | undefined> {
  const home = await realpath(folder).catch(() => folder);
  const release = await readFile(join(home, 'release'), 'utf8').catch(() => '');
  const version = /^JAVA_VERSION="(.+)"/m.exec(release)?.[1];
  const [java, javac] = ['java', 'javac'].map((name) => findProgram(join(home, 'bin', name)));
  if (!java || !version) return undefined;
  if (releaseOf({ version }) < OLDEST) return `${home} holds version ${version}`;
  const environment = dirname(dirname(home));
  const installation = existsSync(join(environment, 'conda-meta')) ? environment : home;
  return javac ? { home, installation, version, java, javac } : `${home} holds a runtime without a compiler`;
}
