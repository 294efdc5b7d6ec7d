import { JobProcesses } from './job-processes.ts';
import { waitOf } from './keyboard.ts';
import { bytesListed, namesIn, processIds, type Status, statsOf, statusOf, textOf, userOf } from './proc.ts';
import { type Family, killProcess, type ProcessTree, type Usage } from './tree.ts';

/** A driver answers many questions in this time, and a search of all /proc for each would cost more than they do. */
const FRESH_MILLISECONDS = 80;

/** Reads /proc. */
export class LinuxTree implements ProcessTree {
  readonly #root: number;
  readonly #jobProcesses: JobProcesses;
  #members: ReadonlyMap<number, Status> = new Map();
  #scannedAt = Number.NEGATIVE_INFINITY;

  /** `earlier` are the processes from before the job began. */
  constructor(family: Family, earlier: readonly number[]) {
    this.#root = family.root;
    this.#jobProcesses = new JobProcesses(family, earlier, {
      statusOf,
      userOf,
      environmentOf: (id) => textOf(`${id}/environ`),
    });
  }

  measure({ afresh = false } = {}): Usage {
    const members =
      !afresh && performance.now() - this.#scannedAt < FRESH_MILLISECONDS ? this.#jobProcesses.again() : this.#scan();
    const total = (amount: (id: number, status: Status) => number): number =>
      [...members].reduce((sum, [id, status]) => sum + amount(id, status), 0);
    const resident = (id: number): number =>
      bytesListed(`${id}/status`, ['RssAnon', 'RssShmem', 'VmSwap']) ?? bytesListed(`${id}/status`, ['VmRSS']) ?? 0;
    // Dearer to read, but pages that forked processes share are counted once.
    const share = (id: number): number => bytesListed(`${id}/smaps_rollup`, ['Pss_Anon', 'Pss_Shmem']) ?? resident(id);
    return {
      cpuSeconds: total((_, status) => status.cpuSeconds),
      threads: total((_, status) => status.threads),
      holdsMoreThan: (bytes) => total(resident) > bytes && total(share) > bytes,
    };
  }

  isBusy(): boolean {
    return this.#threads().some((thread) => /[RD]/.test(statusOf(thread)?.state ?? ''));
  }

  awaitsInput(): string | undefined {
    this.#scan();
    return this.#threads().map(waitOf).find(Boolean);
  }

  unlinkedBytes(): number {
    const sizes = new Map<number, number>();
    for (const id of this.#members.keys()) {
      for (const file of namesIn(`${id}/fd`)) {
        const stats = statsOf(`${id}/fd/${file}`);
        if (stats?.isFile() && stats.nlink === 0) sizes.set(stats.ino, stats.blocks * 512);
      }
    }
    return [...sizes.values()].reduce((sum, size) => sum + size, 0);
  }

  kill(): boolean {
    const alive = [...this.#scan()].filter(([, status]) => status.state !== 'Z' || status.threads > 1);
    // A signal to the group also reaches those that are forked meanwhile. Its id cannot be reused while the session lives.
    if (alive.some(([, status]) => status.session === this.#root)) killProcess(-this.#root);
    for (const [id] of alive) killProcess(id);
    return alive.length > 0;
  }

  #threads(): string[] {
    return [...this.#members].flatMap(([id, { threads }]) =>
      threads === 1 ? `${id}` : namesIn(`${id}/task`).map((thread) => `${id}/task/${thread}`),
    );
  }

  #scan(): ReadonlyMap<number, Status> {
    this.#members = this.#jobProcesses.among(processIds());
    this.#scannedAt = performance.now();
    return this.#members;
  }
}
