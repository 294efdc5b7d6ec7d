import { execFile } from 'node:child_process';
import { copyFile, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { hashOf, statIfPresent } from '../../host/files.ts';
import { packagePath } from '../../host/package.ts';
import { describeError, SetupError } from '../../support/errors.ts';
import { remembered } from '../../support/remembered.ts';
import { cachedFile } from './cache.ts';
import { type DriverJar, HEADLESS, nativeLibraries, QUICK_START } from './command.ts';
import { type Java, releaseOf } from './jdk.ts';
import { foldersIn } from './places.ts';

interface Compiled {
  readonly jar: string;
  /** An earlier run on this machine has used it. */
  readonly wasCached: boolean;
  uses: number;
  archive?: Promise<string | undefined>;
}

/** An archive takes as long to make as it saves in ten starts, and a CI job's first run is also its last. */
const USES_WITHOUT_ARCHIVE = 4;

const SHIPPED = packagePath('dist', 'java');

const compiled = new Map<string, Promise<Compiled>>();

/**
 * One of lifecheck's own drivers, from `drivers/java/<name>`, for this JDK. It gets a class-data archive once it is
 * plain that it will be used again.
 */
export async function prepareDriver(java: Java, name: string, { willBeReused = false } = {}): Promise<DriverJar> {
  const key = JSON.stringify([java, name]);
  const compiling = remembered(compiled, key, () => jarOf(java, name));
  const driver = await compiling;
  const classPath = [driver.jar, ...(java.javafx?.jars ?? [])];
  if (willBeReused || driver.wasCached || ++driver.uses > USES_WITHOUT_ARCHIVE) {
    driver.archive ??= archiveOf(java, name, driver.jar, classPath);
  }
  return { classPath, archive: await driver.archive };
}

/** Puts compiled drivers into the package, to spare its users' first run. Any JDK from this one's release on takes them. */
export async function shipDrivers(java: Java): Promise<void> {
  await mkdir(SHIPPED, { recursive: true });
  for (const name of ['compiler', 'classes', 'library']) {
    const [{ jar }, sources] = [await jarOf(java, name), await sourcesOf(java, name)];
    await copyFile(jar, join(SHIPPED, `${name}-${hashOf(sources.values()).slice(0, 20)}-${releaseOf(java)}.jar`));
  }
}

async function jarOf(java: Java, name: string): Promise<Compiled> {
  const sources = await sourcesOf(java, name);
  const stamps = await Promise.all([java.java, ...(java.javafx?.jars ?? [])].map(stampOf));
  const hash = hashOf([JSON.stringify(java), ...QUICK_START, ...stamps, ...sources.values()]).slice(0, 20);
  let wasCached = true;
  const jar = await cachedFile(`${name}-${hash}.jar`, async (file) => {
    wasCached = false;
    const ofTheseSources = new RegExp(`^${name}-${hashOf(sources.values()).slice(0, 20)}-`);
    const shipped = (await foldersIn(SHIPPED, ofTheseSources)).find(
      (path) => Number(/(\d+)\.jar$/.exec(path)?.[1]) <= releaseOf(java),
    );
    await (shipped ? copyFile(shipped, file) : compile(java, [...sources.keys()], file));
  });
  return { jar, wasCached, uses: 0 };
}

async function archiveOf(java: Java, name: string, jar: string, classPath: string[]): Promise<string | undefined> {
  if (!(await statIfPresent(packagePath('drivers', 'java', name, 'Rehearsal.java')))) return undefined;
  // The JVM refuses an archive once a jar's time has changed.
  const archiveName = `${basename(jar, '.jar')}-${await stampOf(jar)}.jsa`;
  const archive = await cachedFile(archiveName, (file) => rehearse(java, name, classPath, file));
  return (await stat(archive)).size > 0 ? archive : undefined;
}

/** In whole seconds, which is all that the layers of a container's image keep. */
async function stampOf(file: string): Promise<string> {
  const { size, mtimeMs } = await stat(file);
  return `${size}-${Math.floor(mtimeMs / 1000)}`;
}

async function sourcesOf(java: Java, name: string): Promise<Map<string, string>> {
  const sources = new Map<string, string>();
  for (const folder of ['common', name].map((each) => packagePath('drivers', 'java', each))) {
    for (const file of (await readdir(folder)).filter((each) => each.endsWith('.java')).sort()) {
      const text = await readFile(join(folder, file), 'utf8');
      if (java.javafx || !/^import javafx\./m.test(text)) sources.set(join(folder, file), text);
    }
  }
  return sources;
}

async function compile(java: Java, files: readonly string[], jar: string): Promise<void> {
  const classes = join(dirname(jar), 'classes');
  const options = ['-d', classes, '-encoding', 'UTF-8', '-proc:none', '-nowarn', '-XDstringConcat=inline'];
  const classPath = ['-cp', [classes, ...(java.javafx?.jars ?? [])].join(delimiter)];
  await runTool(java.javac, [...QUICK_START.map((flag) => `-J${flag}`), ...options, ...classPath, ...files]).catch(
    (error: unknown) => {
      throw new SetupError(
        `The JDK in ${java.home} could not compile lifecheck's own Java code.\n${describeError(error)}`,
      );
    },
  );
  const entries: Record<string, Uint8Array> = {};
  for (const file of await readdir(classes, { recursive: true })) {
    if (file.endsWith('.class')) entries[file.replaceAll('\\', '/')] = await readFile(join(classes, file));
  }
  const { zipSync } = await import('fflate');
  await writeFile(jar, zipSync(entries, { level: 0 }));
}

/** An archive only saves time. A JVM that cannot make one gets an empty file, and is not asked again. */
async function rehearse(java: Java, name: string, classPath: readonly string[], archive: string): Promise<void> {
  const list = join(dirname(archive), 'classes.txt');
  const common = [...QUICK_START, ...HEADLESS, ...nativeLibraries(java), '-Xmx256m', '-cp', classPath.join(delimiter)];
  try {
    await runTool(java.java, [...common, `-XX:DumpLoadedClassList=${list}`, `lifecheck.${name}.Rehearsal`]);
    await runTool(java.java, [
      ...common,
      '-Xshare:dump',
      `-XX:SharedClassListFile=${list}`,
      `-XX:SharedArchiveFile=${archive}`,
    ]);
  } catch {
    await rm(archive, { force: true });
    await writeFile(archive, '');
  }
}

/** Only lifecheck's own code is compiled and run this way, outside the sandbox. */
async function runTool(program: string, args: readonly string[]): Promise<void> {
  const env = { ...process.env, JAVA_TOOL_OPTIONS: undefined, _JAVA_OPTIONS: undefined, JDK_JAVA_OPTIONS: undefined };
  await promisify(execFile)(program, args, { env, timeout: 600_000 });
}
