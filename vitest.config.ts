import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fastGlob from 'fast-glob';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const files = fastGlob.sync('test/**/*.test.{ts,tsx}');
const holds = (pattern: RegExp) => (file: string) => pattern.test(readFileSync(file, 'utf8'));

/** Whatever needs a system program, starts the command or grades a program is slow, and so is the search over drawn models. */
const isSlow = holds(/\bdescribe(With|Levels)\(|helpers\/(command|called|solved)\.ts|small-class\.ts|\bdrawnModels\(/);
/** These keep the way from a file to a score among the quick tests. */
const QUICK_END_TO_END = /test\/(release\/|cli\/commands\/run\.|kinds\/calls\/node\.)/;

/** Loading the source afresh for each file would take a third of the run, so only files that alter their process do. */
const altersProcess = holds(/\bvi\.(stub|spyOn|useFake)/);
const replacesModules = holds(/\bvi\.(mock|doMock|reset)/);

/**
 * Node loads src/ itself. Under Vitest's loader each use of an import is a call to a getter, and the diagnosis takes
 * twice as long. Only that loader can replace a module, though.
 */
const source = fileURLToPath(new URL('src/', import.meta.url)).replaceAll('\\', '/');
const loadedByNode = {
  execArgv: ['--import', 'tsx'],
  setupFiles: ['test/helpers/node-stacks.ts'],
  server: { deps: { external: [new RegExp(source.replace(/\W/g, '\\$&'))] } },
};

/** The longest files start first, so that no core is left idle at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(specifications: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number =>
      Number(
        /test\/(scripts\/install|examples\/|members\/|diagnosis\/(learners|property)|kinds\/window\/handouts\/|cli\/commands\/audit)/.test(
          moduleId,
        ),
      );
    return (await super.sort(specifications)).sort((one, other) => isLong(other) - isLong(one));
  }
}

// The search for faulty lines takes seconds for each wrong program, so only its own tests ask for it.
process.env.LIFECHECK_LINES = 'off';

// Most tests wait on real compilers and browsers, so a slow machine must not fail them.
const patience = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig(({ mode }) => {
  const chosen = files.filter((file) => mode !== 'quick' || !isSlow(file) || QUICK_END_TO_END.test(file));
  const mocking = chosen.filter(replacesModules);
  const others = chosen.filter((file) => !mocking.includes(file));
  const isolated = others.filter(altersProcess);
  return {
    test: {
      globalSetup: ['test/helpers/build-once.ts'],
      // More workers than cores gain nothing, since the programs under test keep the processor busy.
      maxWorkers: '100%',
      sequence: { sequencer: LongestFirst },
      projects: [
        { test: { ...patience, ...loadedByNode, name: 'shared', include: others, exclude: isolated, isolate: false } },
        { test: { ...patience, ...loadedByNode, name: 'isolated', include: isolated } },
        { test: { ...patience, name: 'mocking', include: mocking } },
      ],
    },
  };
});
