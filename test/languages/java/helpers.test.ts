import { chmodSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { delimiter, extname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { QUICK_START } from '../../../src/languages/java/command.ts';
import { prepareDriver } from '../../../src/languages/java/helpers.ts';
import { requireJavaFx } from '../../../src/languages/java/javafx.ts';
import { findJava } from '../../../src/languages/java/jdk.ts';
import { lifecheck, run } from '../../helpers/command.ts';
import { describeWith, openjfx } from '../../helpers/needs.ts';
import { scratch } from '../../helpers/scratch.ts';

describeWith(['javac', openjfx], 'the Java drivers', () => {
  test('compile for Java 17 without a warning', async () => {
    const java = await findJava();
    const sources = readdirSync(packagePath('drivers', 'java'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.java'))
      .map((file) => packagePath('drivers', 'java', file));
    const options = ['-Xlint:all', '-Werror', '--release', '17', '-d', scratch()];
    const classPath = ['-cp', requireJavaFx(java).jars.join(delimiter)];
    const quick = QUICK_START.map((flag) => `-J${flag}`);
    expect(await run(java.javac, [...quick, ...options, ...classPath, ...sources])).toMatchObject({
      code: 0,
      stderr: '',
    });
  });

  test.each(['compiler', 'classes'])('%s has a class-data archive that the JVM accepts', async (name) => {
    const java = await findJava();
    const { archive, classPath } = await prepareDriver(java, name, { willBeReused: true });
    const shared = ['-Xshare:on', `-XX:SharedArchiveFile=${archive}`, '-cp', classPath.join(delimiter)];
    expect(await run(java.java, [...QUICK_START, ...shared, '-version'])).toMatchObject({ code: 0 });
  });

  test('are archived at the second run, and never again though an image keeps only whole seconds', async () => {
    const cache = scratch();
    chmodSync(cache, 0o755);
    const files = () => readdirSync(join(cache, 'java')).sort();
    const args = ['verify', packagePath('examples/java/right'), '--case', 'conway_blinker'];
    const filesAfterRun = async () => {
      expect(await lifecheck(args, { env: { LIFECHECK_CACHE: cache } })).toMatchObject({ code: 0 });
      return files();
    };
    expect((await filesAfterRun()).map((file) => extname(file))).toEqual(['.jar', '.jar']);
    const second = await filesAfterRun();
    expect(second.filter((file) => file.endsWith('.jsa'))).toHaveLength(2);
    for (const path of second.map((file) => join(cache, 'java', file)))
      utimesSync(path, new Date(), Math.floor(statSync(path).mtimeMs / 1000));
    expect(await filesAfterRun()).toEqual(second);
  });
});

test('a machine without OpenJFX is told how to install it', () => {
  expect(() => requireJavaFx({})).toThrow(expect.objectContaining({ fix: expect.stringContaining('openjfx') }));
});
