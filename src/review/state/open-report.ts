import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { writeClassPage, writeGradebooks } from '../../classroom/class-files.ts';
import { handBack, isHandedBack } from '../../classroom/hand-back.ts';
import { placesOf } from '../../classroom/store/layout.ts';
import { withLock } from '../../classroom/store/lock.ts';
import { writeRecord } from '../../classroom/store/record.ts';
import type { ClassResult } from '../../result/class.ts';
import { describeError } from '../../support/errors.ts';
import { type ClassState, readClass, recordOf, type Student, stampOf } from './class-state.ts';

const WATCH_MILLISECONDS = 1000;
/** Pages are written in short turns, so that a change for a large group holds up no other. */
const TURN_MILLISECONDS = 100;

/** A report folder while it is reviewed. It holds the lock only to write, so `grade` can run in between. */
export class OpenReport {
  /** Why the folder cannot be read or written just now. */
  problem: string | undefined;
  /** Differs whenever the state does, also from one start to the next. */
  stateId: string = randomUUID();
  /** Folders whose pages may be out of date, and those whose pages are. */
  private readonly unchecked: Set<string>;
  private readonly stale = new Set<string>();
  private written: ClassResult | undefined;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  private constructor(public state: ClassState) {
    this.unchecked = new Set(state.students.keys());
  }

  static async at(report: string): Promise<OpenReport> {
    return new OpenReport(await readClass(resolve(report)));
  }

  get unwritten(): number {
    return this.stale.size;
  }

  /** From now on, follows what a spreadsheet or another command does to the folder. */
  keepUp(delay = 0): void {
    clearTimeout(this.timer);
    const step = async (): Promise<void> => {
      await this.catchUp();
      const isBehind = !this.problem && this.unchecked.size + this.stale.size > 0;
      this.keepUp(isBehind ? 0 : WATCH_MILLISECONDS);
    };
    this.timer = setTimeout(step, delay).unref();
  }

  /** Reads what has changed, and spends one turn on the pages. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      await this.read();
      await this.check();
      if (this.stale.size > 0) await withLock(this.state.report, () => this.write());
    }).then(
      () => this.note(undefined),
      (error) => this.note(error),
    );
  }

  /** Does some work on the folder as it is now, under the lock. When it resolves, the gradebooks have followed. */
  change<Value>(work: (state: ClassState) => Promise<Value>): Promise<Value> {
    return this.inTurn(() =>
      withLock(this.state.report, async () => {
        const value = await work(await this.read());
        // The work is saved, so a page that cannot be written must not make it look refused.
        await this.write().then(
          () => this.note(undefined),
          (error) => this.note(error),
        );
        if (this.timer) this.keepUp();
        return value;
      }),
    );
  }

  private note(error: unknown): void {
    this.problem = error === undefined ? undefined : describeError(error);
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }

  private async read(): Promise<ClassState> {
    const [last, state] = [this.state, await readClass(this.state.report, this.state)];
    if (state === last) return state;
    // After a run of `grade` every row is made anew, but its pages are most likely right.
    const suspects = state.manifest === last.manifest ? this.stale : this.unchecked;
    for (const [folder, student] of state.students) if (student !== last.students.get(folder)) suspects.add(folder);
    this.state = state;
    this.stateId = randomUUID();
    return state;
  }

  private check(): Promise<void> {
    return this.forOneTurn(this.unchecked, async ({ folder, row }) => {
      if (!(await isHandedBack(row, this.state.report))) this.stale.add(folder);
    });
  }

  /** The class's files come first. So after a kill, either all is up to date or some student's page shows that it is not. */
  private async write(): Promise<void> {
    const state = await this.read();
    const { report, result, similarity } = state;
    if (this.stale.size > 0 && this.written !== result) {
      await writeGradebooks(report, state);
      await writeClassPage(report, { ...result, similarity });
      this.written = result;
    }
    await this.forOneTurn(this.stale, (student) => writePages(student, state));
  }

  private async forOneTurn(folders: Set<string>, work: (student: Student) => Promise<void>): Promise<void> {
    const end = performance.now() + TURN_MILLISECONDS;
    for (const folder of folders) {
      const student = this.state.students.get(folder);
      if (student) await work(student);
      folders.delete(folder);
      if (performance.now() > end) return;
    }
  }
}

async function writePages(student: Student, { report, manifest }: ClassState): Promise<void> {
  const { folder, record, row } = student;
  const [places, stored] = [placesOf(report, folder), await recordOf(report, folder)];
  if (Object.keys(record.adjusted).some((key) => !(key in stored.adjusted))) {
    await writeRecord(places, { ...stored, adjusted: record.adjusted });
    student.stamp = stampOf(places.record);
  }
  const result = { ...record.result, checks: stored.result.checks, review: stored.result.review };
  await handBack({ ...student, record: { ...record, result } }, row, report, manifest);
}
