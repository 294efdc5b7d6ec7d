import type { Status } from './proc.ts';
import type { Family } from './tree.ts';

/** What the system tells of a process. */
export interface Records {
  statusOf(id: number): Status | undefined;
  userOf(id: number): number;
  environmentOf(id: number): string;
}

/**
 * Tells a job's processes from all others. Whatever this names gets killed, and the system gives the id of a dead
 * process to a new one, so no id is trusted from one look to the next without the time at which its process started.
 * A process belongs to the job if it is in its session, descends from a member, runs as the job's own user, or has the
 * job's random mark in its environment.
 */
export class JobProcesses {
  readonly #family: Family;
  readonly #records: Records;
  readonly #rootStartedAt: number | undefined;
  /** Passed over without being read, so that a busy machine costs little more. */
  #strangers: Set<number>;
  #members = new Map<number, Status>();
  /** The root's id stays reserved only while its session has a process in it. */
  #ownsSession = true;

  /** Must be called before the root can have been waited for. `earlier` are the processes from before it. */
  constructor(family: Family, earlier: readonly number[], records: Records) {
    this.#family = family;
    this.#records = records;
    this.#rootStartedAt = records.statusOf(family.root)?.startedAt;
    this.#strangers = new Set(earlier.filter((id) => id !== family.root));
  }

  /** The job's own among all the processes that there are now. */
  among(ids: readonly number[]): ReadonlyMap<number, Status> {
    this.#strangers = new Set(ids.filter((id) => this.#strangers.has(id)));
    const others = new Map<number, Status>();
    for (const id of ids) {
      const status = this.#strangers.has(id) ? undefined : this.#records.statusOf(id);
      if (status) others.set(id, status);
    }
    this.#ownsSession &&= this.#sessionLives(others);
    const members = new Map([...others].filter(([id, status]) => this.#bearsSign(id, status)));
    for (const [id, { startedAt }] of members) {
      others.delete(id);
      for (const [child, status] of others) {
        if (status.parent === id && status.startedAt >= startedAt) members.set(child, status);
      }
    }
    for (const [id, { parent }] of others) if (this.#strangers.has(parent)) this.#strangers.add(id);
    this.#members = members;
    return members;
  }

  /** Those of the last look that are still there, read afresh. */
  again(): ReadonlyMap<number, Status> {
    const members = new Map<number, Status>();
    for (const [id, { startedAt }] of this.#members) {
      const status = this.#records.statusOf(id);
      if (status?.startedAt === startedAt) members.set(id, status);
    }
    return members;
  }

  #sessionLives(processes: ReadonlyMap<number, Status>): boolean {
    const { root } = this.#family;
    const leader = processes.get(root);
    if (leader) return leader.startedAt === this.#rootStartedAt;
    return [...processes.values()].some(({ session }) => session === root);
  }

  #bearsSign(id: number, { session, startedAt }: Status): boolean {
    const { root, roots, user, mark } = this.#family;
    if (this.#members.get(id)?.startedAt === startedAt || (this.#ownsSession && session === root)) return true;
    if (user !== undefined && roots.size === 1 && roots.has(root)) return this.#records.userOf(id) === user;
    return this.#records.environmentOf(id).includes(mark);
  }
}
