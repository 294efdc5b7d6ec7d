import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Build, compileJava } from '../../languages/java/compile.ts';
import type { BuildError } from '../../languages/java/compile-errors.ts';
import { type JavaSource, mentions, scanSource } from '../../languages/java/scan.ts';
import { javaSources, withoutCopies } from '../../languages/java/sources.ts';
import { nodesIn, parse } from '../../languages/syntax.ts';
import type { Failure } from '../../result/verdict.ts';
import type { TestContext } from '../runner.ts';

export interface BuiltTests {
  /** The classes of all the files that could be built, if any could. */
  readonly build: Build | undefined;
  readonly testClasses: readonly string[];
  readonly unbuilt: ReadonlyMap<string, Failure>;
}

/** Each file is compiled by itself, so that one which does not fit the student's code costs no other. */
export async function buildTests(given: TestContext, jar: string): Promise<BuiltTests> {
  const context = withoutOwnJUnit(given);
  const { files, folder } = context;
  const written = await Promise.all(
    [...files]
      .filter(([path]) => path.endsWith('.java'))
      .map(([path, bytes]) => scanSource(`${folder}/${path}`, Buffer.from(bytes).toString())),
  );
  const own = await ownSources(context, written, jar);
  const tests = await Promise.all(written.map((test) => inPackageOf(own, test)));
  const builds: Build[] = [];
  const testClasses: string[] = [];
  const unbuilt = new Map<string, Failure>();
  for (const test of tests) {
    const build = await compileAround(context, test.path, tests, own, jar);
    if (build.failure) unbuilt.set(test.path.slice(folder.length + 1), build.failure);
    else builds.push(build);
    if (!build.failure) testClasses.push(...test.types.map(({ qualifiedName }) => qualifiedName));
  }
  const [newest] = builds.toSorted((one, other) => other.java.version.localeCompare(one.java.version, 'en', NUMERIC));
  const classes = new Map(builds.flatMap((each) => [...each.classes]));
  const usesJavaFx = builds.some((each) => each.usesJavaFx);
  const used = new Map(builds.flatMap((each) => each.jars.map((one) => [one.file, one])));
  const jars = [...used.values()].filter((one) => !one.classes.some((name) => name.startsWith('org.junit.')));
  return { build: newest && { ...newest, classes, usesJavaFx, jars }, testClasses, unbuilt };
}

const NUMERIC = { numeric: true };

/** Editors put JUnit's jars in a project, and two versions of it do not run together. */
function withoutOwnJUnit(context: TestContext): TestContext {
  const { handedIn } = context;
  const isJUnit = (path: string): boolean =>
    /\.jar$/i.test(path) && readFileSync(join(handedIn.folder, path)).includes('org/junit/');
  return { ...context, handedIn: { ...handedIn, files: handedIn.files.filter((path) => !isJUnit(path)) } };
}

/** Without any that would stand in for a test, or for a class of JUnit's such as `Test`. */
async function ownSources(context: TestContext, tests: readonly JavaSource[], jar: string): Promise<JavaSource[]> {
  // A jar keeps the names of its files as plain text.
  const listing = readFileSync(jar);
  const isTaken = (name: string): boolean =>
    tests.some(
      ({ types, words }) =>
        types.some((type) => type.name === name) ||
        (words.has(name) && listing.includes(`org/junit/jupiter/api/${name}.class`)),
    );
  const sources = (await javaSources(context)).filter(
    ({ types, packageName }) => !packageName.startsWith('org.junit') && !types.some(({ name }) => isTaken(name)),
  );
  return withoutCopies([...sources.filter(({ path }) => path === context.entry), ...sources]);
}

/** A test joins the student's package, whatever they called it. Its lines keep their numbers. */
async function inPackageOf(own: readonly JavaSource[], test: JavaSource): Promise<JavaSource> {
  const isImported = own.some(({ packageName }) => mentions(test, packageName));
  const wanted = own[0]?.packageName;
  if (wanted === undefined || isImported || own.some(({ packageName }) => packageName === test.packageName))
    return test;
  const { start = 0, end = 0 } =
    (await parse(test, 'java')).children.find(({ type }) => type === 'package_declaration') ?? {};
  const text = test.text.slice(0, start) + (wanted && `package ${wanted}; `) + test.text.slice(end);
  return scanSource(test.path, text);
}

/** A method that calls what the student has left out is made to fail with the compiler's words, and the others still run. */
async function compileAround(
  context: TestContext,
  path: string,
  tests: readonly JavaSource[],
  own: readonly JavaSource[],
  jar: string,
): Promise<Build> {
  const entries = tests.filter((test) => test.path === path);
  const build = await compileJava({ ...context, jars: [jar] }, entries, [...tests, ...own]);
  const { errors = [] } = build;
  if (errors.length === 0 || errors.some((error) => error.lack || !tests.some((test) => test.path === error.path)))
    return build;
  const mended = await Promise.all(tests.map((test) => withFailingBodies(test, errors)));
  const isChanged = mended.some((test, index) => test.text !== tests[index]?.text);
  return isChanged ? compileAround(context, path, mended, own, jar) : build;
}

async function withFailingBodies(test: JavaSource, errors: readonly BuildError[]): Promise<JavaSource> {
  const own = errors.filter(({ path }) => path === test.path);
  if (own.length === 0) return test;
  const bodies = nodesIn(await parse(test, 'java')).filter(
    ({ field, parent }) => field === 'body' && parent?.type === 'method_declaration',
  );
  let [text, copied] = ['', 0];
  for (const { start, end, text: body } of bodies) {
    const error = own.find(({ offset }) => start <= offset && offset < end);
    if (!error || start < copied) continue;
    const cause = JSON.stringify(`It does not compile against this code: ${error.message.replace(/\s+/g, ' ')}`);
    text += `${test.text.slice(copied, start)}{ throw new java.lang.AssertionError(${cause}); ${body.replace(/[^\n]/g, '')}}`;
    copied = end;
  }
  return scanSource(test.path, text + test.text.slice(copied));
}
