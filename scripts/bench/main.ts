// Usage: npm run bench [-- NAME...]
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeError } from '../../src/support/errors.ts';
import { bundle } from '../bundle.ts';
import type { Benchmark } from './measure.ts';

const known = (await readdir(new URL('.', import.meta.url))).flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

// The search for faulty lines has a benchmark of its own, which asks for it.
process.env.LIFECHECK_LINES = 'off';

await bundle();
console.log(`${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : known) {
  const { benchmark }: { benchmark: Benchmark } = await import(`./${name}.bench.ts`);
  console.log(`\n${name}: ${benchmark.title}`);
  if (benchmark.long && asked.length === 0) {
    console.log(`  Takes many minutes. Run it with: npm run bench -- ${name}`);
    continue;
  }
  const scratch = await mkdtemp(join(tmpdir(), 'lifecheck-bench-'));
  try {
    for (const line of await benchmark.run(scratch)) console.log(`  ${line}`);
  } catch (error) {
    console.error(`  Not measured: ${describeError(error)}`);
    process.exitCode = 1;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
