/** All the processes of one job, as far as this system shows them. */
export interface ProcessTree {
  /** Undefined where the system does not tell. */
  measure(options?: { afresh?: boolean }): Usage | undefined;
  /** Whether some thread is at work or waiting for a processor, as opposed to asleep. */
  isBusy(): boolean;
  /** If some thread is seen waiting for what is typed, a name that only this one wait has. */
  awaitsInput(): string | undefined;
  /** The size of files that were deleted and are still open. */
  unlinkedBytes(): number;
  /** Kills those that are alive, and says whether there were any. */
  kill(): boolean;
}

export interface Usage {
  /** Since the start, with that of children that have ended. */
  readonly cpuSeconds: number;
  readonly threads: number;
  holdsMoreThan(bytes: number): boolean;
}

/** How a job's processes are told from all others, once their parents have gone. */
export interface Family {
  /** The process that lifecheck started. It leads a session and a group of its own. */
  readonly root: number;
  /** An entry of the job's environment that no other process has. */
  readonly mark: string;
  /** The user that only the jobs of this workspace run as. */
  readonly user: number | undefined;
  /** The roots of all the jobs that are running in this workspace. */
  readonly roots: ReadonlySet<number>;
}

/** A negative id stands for a group. One that has already gone is no fault. */
export function killProcess(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {}
}
