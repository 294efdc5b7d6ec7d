import { basename } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { downloadedJavaFx } from '../../../src/languages/java/javafx.ts';
import { scratch } from '../../helpers/scratch.ts';

afterEach(() => void vi.unstubAllEnvs());

const own = process.arch === 'arm64' ? 'linux-aarch64' : 'linux';

test.each([
  ['.m2/repository/org/openjfx', ''],
  ['.gradle/caches/modules-2/files-2.1/org.openjfx', '0a1b/'],
])('takes from %s the newest OpenJFX that the JDK can load, for this system', async (cache, hash) => {
  const jars = ['17.0.9', '21.0.2', '21.0.10', '25'].flatMap((version) =>
    ['base', 'graphics'].flatMap((name) =>
      ['', '-win', `-${own}`].map((system) => [
        `${cache}/javafx-${name}/${version}/${hash}javafx-${name}-${version}${system}.jar`,
        '',
      ]),
    ),
  );
  vi.stubEnv('HOME', scratch(Object.fromEntries(jars)));
  vi.stubEnv('GRADLE_USER_HOME', undefined);
  expect((await downloadedJavaFx(17)).jars.map((jar) => basename(jar))).toEqual([
    `javafx-base-21.0.10-${own}.jar`,
    `javafx-graphics-21.0.10-${own}.jar`,
  ]);
  expect((await downloadedJavaFx(25)).version).toBe('25');
});
