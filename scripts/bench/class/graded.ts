import { access, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../../src/host/package.ts';
import { resultSchema } from '../../../src/result/schema.ts';
import { execute, lifecheck, type Usage, usageOf } from '../measure.ts';
import { isWrong } from './students.ts';

/** Makes the class-data archives. */
export async function warmUp(): Promise<void> {
  await execute([...lifecheck, 'doctor', '-a', 'classic'], { cwd: packagePath() });
}

/** Times one whole `grade` into a new folder, and refuses a run that left any of the work undone. */
export async function timeGrade(download: string, report: string): Promise<Usage> {
  const usage = await usageOf([...lifecheck, 'grade', download, '--report-dir', report]);
  for (const name of await readdir(download)) await requireGraded(name, join(report, 'students', name));
  return usage;
}

async function requireGraded(name: string, folder: string): Promise<void> {
  await access(join(folder, 'index.html'));
  const result = resultSchema.parse(JSON.parse(await readFile(join(folder, 'result.json'), 'utf8')));
  const shouldFail = isWrong(Number(name.replace(/\D/g, '')) - 1);
  const pictures = result.checks.filter(({ id, status }) => id.endsWith('/picture') && status !== 'skipped');
  const problem = [
    result.status !== (shouldFail ? 'failed' : 'passed') && `has the status ${result.status}`,
    result.sandbox === 'none' && 'ran without a sandbox',
    pictures.length === 0 && 'had no picture checked',
    shouldFail && !result.diagnosis?.mistakes.length && 'had no mistake named',
  ].find(Boolean);
  if (problem) throw new Error(`${name} ${problem}.`);
}
