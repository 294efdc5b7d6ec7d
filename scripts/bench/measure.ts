import { spawn } from 'node:child_process';
import { packagePath } from '../../src/host/package.ts';

/** One comparison. Each file named `<name>.bench.ts` in this folder exports one as `benchmark`. */
export interface Benchmark {
  readonly title: string;
  /** Left out of a plain `npm run bench`, because it takes many minutes. */
  readonly long?: boolean;
  /** Measures both sides and gives the lines to print. The folder is empty, and is removed afterwards. */
  run(scratch: string): Promise<string[]>;
}

export const lifecheck: readonly string[] = [process.execPath, packagePath('dist', 'lifecheck.js')];

/** Runs a whole process and gives its standard output. An unexpected exit code is an error, not a fast run. */
export function execute(
  command: readonly string[],
  options: { cwd?: string; exitCodes?: number[] } = {},
): Promise<string> {
  const [program = '', ...args] = command;
  const child = spawn(program, args, { cwd: options.cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
  child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      if ((options.exitCodes ?? [0]).includes(code ?? -1)) resolve(Buffer.concat(stdout).toString());
      else reject(new Error(`${command.join(' ')} exited ${code}:\n${Buffer.concat(stderr)}`));
    });
  });
}

/** The median wall time of some work, in seconds. */
export async function timed(work: () => Promise<unknown>, runs = 3): Promise<number> {
  const seconds: number[] = [];
  while (seconds.length < runs) {
    const start = performance.now();
    await work();
    seconds.push((performance.now() - start) / 1000);
  }
  return median(seconds);
}

export interface Usage {
  readonly seconds: number;
  /** These two are of Node's own process, without the compiler and the students' programs. */
  readonly ownCpuSeconds: number;
  readonly peakMegabytes: number;
}

const REPORT_USAGE = `data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))`;

/** Runs a command that starts with Node, once. */
export async function usageOf([node = '', ...script]: readonly string[]): Promise<Usage> {
  let output = '';
  const seconds = await timed(async () => {
    output = await execute([node, '--import', REPORT_USAGE, ...script], { cwd: packagePath() });
  }, 1);
  const usage: NodeJS.ResourceUsage = JSON.parse(output.slice(output.lastIndexOf('{')));
  return {
    seconds,
    ownCpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMegabytes: usage.maxRSS / 1024,
  };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}
