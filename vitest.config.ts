import { readFileSync } from 'node:fs';
import fastGlob from 'fast-glob';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const files = fastGlob.sync('test/**/*.test.{ts,tsx}');
/** Loading the source afresh for each file would take a third of the run, so only files that alter their process do. */
const altering = files.filter((file) => /\bvi\.(mock|stub|spyOn|reset|useFake)/.test(readFileSync(file, 'utf8')));

/** The longest files start first, so that no core is left idle at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(specifications: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number =>
      Number(
        /test\/(scripts\/install|diagnosis\/(learners|property)|kinds\/window\/handouts\/|cli\/commands\/audit)/.test(
          moduleId,
        ),
      );
    return (await super.sort(specifications)).sort((one, other) => isLong(other) - isLong(one));
  }
}

// Most tests wait on real compilers and browsers, so a slow machine must not fail them.
const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    globalSetup: ['test/helpers/build-once.ts'],
    maxWorkers: '150%',
    sequence: { sequencer: LongestFirst },
    projects: [
      { test: { ...patience, name: 'shared', include: files, exclude: altering, isolate: false } },
      { test: { ...patience, name: 'isolated', include: altering } },
    ],
  },
});
