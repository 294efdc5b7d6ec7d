import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import type { ShownRun } from '../../../judge/shown.ts';
import { statusFor } from '../../../result/kinds.ts';
import type { Ruling, Verdict } from '../../../result/verdict.ts';
import { graderFault } from '../../../submission/failed.ts';
import type { Observation } from '../../../submission/submission.ts';
import { printable } from '../../../support/words.ts';
import type { Examination } from '../../kind.ts';
import type { WindowProgram } from '../observe/driver/connection.ts';
import type { StepResult, WindowSession } from '../observe/session.ts';

/** Joins a step of a script, which observes, to the function that judges what it saw. */
export interface WindowCheck<Of extends WindowSession> {
  readonly id: string;
  carryOut(session: Of): Promise<{ verdict: Verdict; shownRuns: readonly ShownRun[] }>;
}

/** What one handout asks of a window. */
export interface Handout {
  readonly checkIds: readonly string[];
  /** The file that it tells students to start, if it names one. */
  readonly entry?: string | undefined;
  open(program: WindowProgram): {
    observe(request: RunRequest): Promise<Observation>;
    examine(wanted: ReadonlySet<string>): Promise<Examination>;
    close(): Promise<void>;
  };
}

interface Plan<Of extends WindowSession> {
  readonly Session: new (program: WindowProgram) => Of;
  /** In the order in which they are carried out. Only the steps of wanted checks are taken. */
  readonly checks: readonly WindowCheck<Of>[];
  readonly entry?: string;
  /** Gives a board to the window. Without it, cases are not shown. */
  observe?(session: Of, request: RunRequest): Promise<Observation>;
}

export function handout<Of extends WindowSession>({ Session, checks, entry, observe }: Plan<Of>): Handout {
  const notShown: Observation = { failure: { reason: 'not-shown', message: 'This window cannot be given a board.' } };
  return {
    checkIds: checks.map(({ id }) => id),
    entry,
    open(program) {
      const session = new Session(program);
      return {
        observe: async (request) => observe?.(session, request) ?? notShown,
        examine: (wanted) => examine(session, checks, wanted),
        close: () => session.close(),
      };
    },
  };
}

export function check<Of extends WindowSession, Evidence>(
  name: string,
  step: (session: Of) => Promise<Evidence>,
  judge: (evidence: Evidence, part: Part) => Ruling,
  shownRunsIn?: (evidence: Evidence, part: Part) => readonly ShownRun[],
): WindowCheck<Of> {
  const id = `window/${name}`;
  return {
    id,
    async carryOut(session) {
      const seen = await session.see(step);
      if (seen.stuck) return { verdict: { id, ...withProof(seen.stuck.failure, seen) }, shownRuns: [] };
      const verdict = { id, ...withProof(judge(seen.evidence, session.part), seen) };
      return { verdict, shownRuns: shownRunsIn?.(seen.evidence, session.part) ?? [] };
    },
  };
}

async function examine<Of extends WindowSession>(
  session: Of,
  checks: readonly WindowCheck<Of>[],
  wanted: ReadonlySet<string>,
): Promise<Examination> {
  const done = [];
  for (const each of checks.filter(({ id }) => wanted.has(id))) {
    const faulted = async (error: unknown): ReturnType<typeof each.carryOut> => {
      await session.close();
      return { verdict: { id: each.id, ...graderFault(error) }, shownRuns: [] };
    };
    done.push(await each.carryOut(session).catch(faulted));
  }
  // The shown runs of one check hold those of the checks before it.
  const showing = done.filter((each) => each.shownRuns.length > 0);
  const { shownRuns = [] } = showing.find(({ verdict }) => verdict.reason === 'mismatch') ?? showing[0] ?? {};
  return { verdicts: done.map(({ verdict }) => verdict), shownRuns };
}

/** A check that did not pass shows the screen, and any exception that the program threw on the way. */
function withProof(ruling: Ruling, { screenshot, crash }: StepResult<unknown>): Ruling {
  if (['passed', 'skipped'].includes(statusFor(ruling.reason))) return ruling;
  return {
    ...ruling,
    message: printable(ruling.message),
    ...(crash && !ruling.detail && { detail: [crash.message, crash.detail].join('\n') }),
    ...(screenshot && { screenshot: screenshot() }),
  };
}
