import { readdirSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/host/package.ts';
import { QUICK_START } from '../../../src/languages/java/command.ts';
import { prepareDriver } from '../../../src/languages/java/helpers.ts';
import { requireJavaFx } from '../../../src/languages/java/javafx.ts';
import { findJava } from '../../../src/languages/java/jdk.ts';
import { run } from '../../helpers/command.ts';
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
    const { archive, classPath } = await prepareDriver(java, name);
    const shared = ['-Xshare:on', `-XX:SharedArchiveFile=${archive}`, '-cp', classPath.join(delimiter)];
    expect(await run(java.java, [...QUICK_START, ...shared, '-version'])).toMatchObject({ code: 0 });
  });
});

test('a machine without OpenJFX is told how to install it', () => {
  expect(() => requireJavaFx({})).toThrow(expect.objectContaining({ fix: expect.stringContaining('openjfx') }));
});
