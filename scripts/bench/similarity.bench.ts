import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { hashOf } from '../../src/host/files.ts';
import { timeGrade, warmUp } from './class/graded.ts';
import { SIZE, writeClass } from './class/students.ts';
import type { Benchmark } from './measure.ts';

const STUDENTS = 10 * SIZE;
const STATEMENTS = 40;

export const benchmark: Benchmark = {
  title: `comparing ${STUDENTS} Java submissions with each other, against the rest of the same grade run`,
  long: true,
  async run(scratch) {
    const [download, report] = [join(scratch, 'download'), join(scratch, 'report')];
    for (const [student, folder] of (await writeClass(download, STUDENTS)).entries()) {
      await writeFile(join(folder, 'Sums.java'), ownClass(Math.max(student, 1), `value${student}`));
    }
    await warmUp();
    const { seconds, peakMegabytes } = await timeGrade(download, report);
    const [, top, next]: string[][] = parse(await readFile(join(report, 'similarity.csv')), { bom: true });
    if (top?.slice(0, 2).join() !== 'student-1,student-2' || Number(top[2]) < 0.5 || Number(next?.[2]) >= 0.5) {
      throw new Error(`The one copy does not stand out: ${top}, then ${next}.`);
    }
    // Nothing but the comparison and the class's page lies between these two files.
    const writtenAt = async (name: string): Promise<number> => (await stat(join(report, name))).mtimeMs / 1000;
    const comparing = (await writtenAt('index.html')) - (await writtenAt('gradebook.csv'));
    return [
      `grading    ${(seconds - comparing).toFixed(1)} s`,
      `comparing  ${comparing.toFixed(1)} s (${peakMegabytes.toFixed(0)} MB at most in the whole run)`,
      `adds ${((100 * comparing) / (seconds - comparing)).toFixed(1)}% (target: 10% at most)`,
    ];
  },
};

/** The class shares one design, so each student gets some code of their own. The first two differ only in a name. */
function ownClass(seed: number, name: string): string {
  const statements = Array.from({ length: STATEMENTS }, (_, line) => {
    const [a = 0, b = 0, c = 0, d = 0] = Buffer.from(hashOf([`${seed} ${line}`]), 'hex');
    const [one, other] = [a, b].map((number) => '+-*&|^'[number % 6]);
    return `    if (${name} < ${c % 9}) ${name} = (step ${one} ${d % 9}) ${other} ${name};\n`;
  });
  return `class Sums {\n  static int of(int ${name}, int step) {\n${statements.join('')}    return ${name};\n  }\n}\n`;
}
