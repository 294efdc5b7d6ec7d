import { execFile } from 'node:child_process';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { hashOf } from '../../host/files.ts';
import { packagePath } from '../../host/package.ts';
import { describeError, SetupError } from '../../support/errors.ts';
import { cachedFile } from './cache.ts';
import { type DriverJar, HEADLESS, nativeLibraries, QUICK_START } from './command.ts';
import type { Java } from './jdk.ts';

const prepared = new Map<string, Promise<DriverJar>>();

/** Compiles one of lifecheck's own drivers, from `drivers/java/<name>`, unless the cache has it for this JDK. */
export function prepareDriver(java: Java, name: string): Promise<DriverJar> {
  const key = JSON.stringify([java, name]);
  const driver = prepared.get(key) ?? prepare(java, name);
  prepared.set(key, driver);
  return driver;
}

async function prepare(java: Java, name: string): Promise<DriverJar> {
  const sources = await sourcesOf(java, name);
  const libraries = java.javafx?.jars ?? [];
  const installed = await Promise.all([java.java, ...libraries].map((file) => stat(file)));
  const stamps = installed.map(({ size, mtimeMs }) => `${size} ${mtimeMs}`);
  const hash = hashOf([JSON.stringify(java), ...QUICK_START, ...stamps, ...sources.values()]).slice(0, 20);
  const jar = await cachedFile(`${name}-${hash}.jar`, (file) => compile(java, [...sources.keys()], file));
  const classPath = [jar, ...libraries];
  if (!sources.has(packagePath('drivers', 'java', name, 'Rehearsal.java'))) return { classPath };
  // The JVM refuses an archive once a jar's time has changed.
  const archiveName = `${name}-${hash}-${Math.round((await stat(jar)).mtimeMs)}.jsa`;
  const archive = await cachedFile(archiveName, (file) => rehearse(java, name, classPath, file));
  return { classPath, archive: (await stat(archive)).size > 0 ? archive : undefined };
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
      throw new SetupError(`The JDK in ${java.home} could not compile lifecheck's driver.\n${describeError(error)}`);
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
