import { delimiter } from 'node:path';
import type { Limits, Workspace } from '../../sandbox/sandbox.ts';
import { requireJavaFx } from './javafx.ts';
import { type Java, releaseOf } from './jdk.ts';

/** One of lifecheck's own Java programs, compiled. */
export interface DriverJar {
  /** Its jar, then OpenJFX's. */
  readonly classPath: readonly string[];
  /** The classes that it loads, already parsed and verified. */
  readonly archive?: string | undefined;
}

export interface JavaLaunch {
  readonly main: string;
  readonly args?: readonly string[];
  readonly driver?: DriverJar;
  readonly classPath?: readonly string[];
  /** For a driver that loads the student's classes itself. It loads these with them, so that their static fields start afresh too. */
  readonly jars?: readonly string[];
  /** For the JVM. They come last, and so override lifecheck's own. */
  readonly options?: readonly string[];
  /** Puts OpenJFX on the module path, as the launcher demands of a main class that extends `Application`. */
  readonly javafx?: boolean;
  readonly limits: Pick<Limits, 'memoryMegabytes'>;
  readonly workspace: Pick<Workspace, 'folder'>;
}

/** Runs are short, so the optimising compiler and a parallel collector cost more than they give. */
export const QUICK_START: readonly string[] = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

/** An archive at a random address has every pointer in it rewritten, at each start. */
const MAP_IN_PLACE = ['-XX:+UnlockDiagnosticVMOptions', '-XX:ArchiveRelocationMode=0'];

export const HEADLESS: readonly string[] = ['-Djava.awt.headless=true', '-Dprism.order=sw'];

/** From Java 24 on, what OpenJFX does inside draws warnings, which would pass for the student's. */
const NO_WARNINGS_OF_JAVAFX = ['--enable-native-access=javafx.graphics', '--sun-misc-unsafe-memory-access=allow'];

/** What the JVM needs besides its heap: classes, compiled code and the stacks of threads. */
const OVERHEAD_MEGABYTES = 160;

/** The `command` and `readable` of a job that runs Java. */
export function javaCommand(java: Java, launch: JavaLaunch): { command: string[]; readable: string[] } {
  const { driver, limits, workspace } = launch;
  const classPath = [...(driver?.classPath ?? []), ...(launch.classPath ?? [])];
  const modules = launch.javafx ? requireJavaFx(java).jars : [];
  const heap = Math.max(limits.memoryMegabytes - OVERHEAD_MEGABYTES, 32);
  const command = [
    java.java,
    ...QUICK_START,
    `-Xmx${heap}m`,
    '-Xms32m',
    // The JVM's own warnings go to standard output, where they would pass for the student's.
    '-Xlog:disable',
    ...(driver?.archive ? [`-XX:SharedArchiveFile=${driver.archive}`, ...MAP_IN_PLACE] : []),
    ...['file', 'stdout', 'stderr', 'sun.stdout', 'sun.stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
    ...['user.home', 'java.io.tmpdir'].map((property) => `-D${property}=${workspace.folder}`),
    ...nativeLibraries(java),
    ...(modules.length > 0 && releaseOf(java) >= 24 ? NO_WARNINGS_OF_JAVAFX : []),
    ...(modules.length > 0 ? ['--module-path', modules.join(delimiter), '--add-modules', 'ALL-MODULE-PATH'] : []),
    ...(classPath.length > 0 ? ['-cp', classPath.join(delimiter)] : []),
    ...(launch.jars?.length ? [`-Dlifecheck.jars=${launch.jars.join(delimiter)}`] : []),
    ...(launch.options ?? []),
    launch.main,
    ...(launch.args ?? []),
  ];
  const javafx = java.javafx ? [java.javafx.folder, ...java.javafx.jars] : [];
  const own = [driver?.classPath ?? [], driver?.archive ?? []].flat();
  return { command, readable: [...new Set([java.installation, ...javafx, ...own])] };
}

/** Debian keeps OpenJFX's native libraries where only its own JDK looks. */
export function nativeLibraries({ javafx }: Java): string[] {
  return javafx?.natives ? [`-Djava.library.path=${javafx.natives}`] : [];
}
