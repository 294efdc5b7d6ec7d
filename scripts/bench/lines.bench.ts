import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import * as z from 'zod';
import { type Grader, openGrader } from '../../src/grader.ts';
import { packagePath } from '../../src/host/package.ts';
import type { FaultyLine, Result } from '../../src/result/schema.ts';
import { type Benchmark, median } from './measure.ts';

const slipSchema = z.object({ file: z.string(), lines: z.array(z.int()), kind: z.string() });
const labelsSchema = z.record(z.string(), z.object({ course: z.string(), slips: z.array(slipSchema) }));
type Slip = z.infer<typeof slipSchema>;

interface Searched {
  readonly name: string;
  readonly slips: readonly Slip[];
  readonly result: Result;
  /** Of a grading with the search, and of one without. */
  readonly seconds: readonly [number, number];
}

/** Two dense boards show every slip, and the others would only add to both times. */
const CLASSIC_CASES = ['conway_dense_12', 'fredkin_dense_7'];

export const benchmark: Benchmark = {
  title: 'the lines found in wrong programs, against their labels. LIFECHECK_BENCH_ONLY is a pattern of names',
  long: true,
  async run() {
    const labels = labelsSchema.parse(parse(await readFile(packagePath('test', 'lines', 'labels.yaml'), 'utf8')));
    const only = new RegExp(process.env.LIFECHECK_BENCH_ONLY ?? '');
    const graders = new Map<string, Grader>();
    const all: Searched[] = [];
    try {
      for (const [name, { course, slips }] of Object.entries(labels).filter(([name]) => only.test(name))) {
        const folder = course === 'classic' ? packagePath() : packagePath('examples', 'courses', course);
        const grader = graders.get(course) ?? (await openGrader({ course: folder }));
        graders.set(course, grader);
        const timed = async (lines: boolean): Promise<[Result, number]> => {
          const start = performance.now();
          const cases = course === 'classic' ? CLASSIC_CASES : undefined;
          const { staff } = await grader.grade(packagePath('test', 'lines', 'programs', name), { cases, lines });
          return [staff, (performance.now() - start) / 1000];
        };
        const [, without] = await timed(false);
        const [result, seconds] = await timed(true);
        all.push({ name, slips, result, seconds: [seconds, without] });
        const shown = placesOf(result).map(
          (place) => `${place.file}:${place.line}${isAtFault(place, slips) ? '' : '?'}`,
        );
        console.error(`    ${name}: ${shown.join(' ') || 'no line'} (${(seconds - without).toFixed(1)} s)`);
      }
    } finally {
      for (const grader of graders.values()) await grader.close();
    }
    return summary(all);
  },
};

function summary(all: readonly Searched[]): string[] {
  const unloadable = all.filter(({ slips }) => slips.some(({ kind }) => kind === 'syntax'));
  const running = all.filter((each) => !unloadable.includes(each));
  const isFound = ({ result, slips }: Searched): boolean => placesOf(result).some((place) => isAtFault(place, slips));
  const share = (some: readonly Searched[], isGood = isFound): string => {
    const missed = some.filter((each) => !isGood(each)).map(({ name }) => name);
    return `${some.length - missed.length} of ${some.length} (missed: ${missed.join(', ') || 'none'})`;
  };
  const shown = running.flatMap(({ result, slips }) => placesOf(result).map((place) => isAtFault(place, slips)));
  const extra = running.map(({ seconds: [withLines, without] }) => withLines - without);
  const ratios = running.map(({ seconds: [withLines, without] }) => withLines / without);
  return [
    `the line of a single slip (target: 90%): ${share(running.filter(({ slips }) => slips.length === 1))}`,
    `a line of several slips (target: 60%): ${share(running.filter(({ slips }) => slips.length > 1))}`,
    `shown lines that are at fault (target: 95%): ${shown.filter(Boolean).length} of ${shown.length}`,
    `syntax errors cured: ${share(unloadable, ({ result }) => !!result.review?.some(({ cause }) => cause === 'one edit away'))}`,
    `the search takes ${median(extra).toFixed(1)} s at the median (target: 2 s), and ${Math.max(...extra).toFixed(1)} s at worst; a grading takes ${median(ratios).toFixed(1)}× as long with it`,
  ];
}

function placesOf({ diagnosis }: Result): FaultyLine[] {
  return diagnosis?.places ?? [];
}

function isAtFault({ file, line }: FaultyLine, slips: readonly Slip[]): boolean {
  return slips.some((slip) => slip.file === file && slip.lines.includes(line));
}
