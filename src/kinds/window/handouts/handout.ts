import type { Part, Trial } from '../../../assignment/assignment.ts';
import { graderFault } from '../../../grading/observe.ts';
import type { Sighting } from '../../../judge/shown.ts';
import { statusFor } from '../../../result/kinds.ts';
import type { Ruling, Verdict } from '../../../result/verdict.ts';
import type { Observation } from '../../../submission/submission.ts';
import { printable } from '../../../support/words.ts';
import type { Examination } from '../../kind.ts';
import type { Program, Seen, Visit } from '../observe/session.ts';

/** Joins a step of a script, which observes, to the function that judges what it saw. */
export interface WindowCheck<Of extends Visit> {
  readonly id: string;
  carryOut(visit: Of): Promise<{ verdict: Verdict; sightings: readonly Sighting[] }>;
}

/** What one handout asks of a window. */
export interface Handout {
  readonly checkIds: readonly string[];
  /** The file that it tells students to start, if it names one. */
  readonly entry?: string | undefined;
  open(program: Program): {
    observe(trial: Trial): Promise<Observation>;
    examine(wanted: ReadonlySet<string>): Promise<Examination>;
    close(): Promise<void>;
  };
}

interface Plan<Of extends Visit> {
  readonly Visit: new (program: Program) => Of;
  /** In the order in which they are carried out. Only the steps of wanted checks are taken. */
  readonly checks: readonly WindowCheck<Of>[];
  readonly entry?: string;
  /** Gives a board to the window. Without it, cases are not shown. */
  observe?(visit: Of, trial: Trial): Promise<Observation>;
}

export function handout<Of extends Visit>({ Visit, checks, entry, observe }: Plan<Of>): Handout {
  const notShown: Observation = { failure: { reason: 'not-shown', message: 'This window cannot be given a board.' } };
  return {
    checkIds: checks.map(({ id }) => id),
    entry,
    open(program) {
      const visit = new Visit(program);
      return {
        observe: async (trial) => observe?.(visit, trial) ?? notShown,
        examine: (wanted) =>
          examine(
            visit,
            checks.filter(({ id }) => wanted.has(id)),
          ),
        close: () => visit.close(),
      };
    },
  };
}

export function check<Of extends Visit, Evidence>(
  name: string,
  step: (visit: Of) => Promise<Evidence>,
  judge: (evidence: Evidence, part: Part) => Ruling,
  sightingsIn?: (evidence: Evidence, part: Part) => readonly Sighting[],
): WindowCheck<Of> {
  const id = `window/${name}`;
  return {
    id,
    async carryOut(visit) {
      const seen = await visit.see(step);
      if (seen.stuck) return { verdict: { id, ...withProof(seen.stuck.failure, seen) }, sightings: [] };
      const verdict = { id, ...withProof(judge(seen.evidence, visit.part), seen) };
      return { verdict, sightings: sightingsIn?.(seen.evidence, visit.part) ?? [] };
    },
  };
}

async function examine<Of extends Visit>(visit: Of, checks: readonly WindowCheck<Of>[]): Promise<Examination> {
  const done = [];
  for (const each of checks) {
    const faulted = async (error: unknown): ReturnType<typeof each.carryOut> => {
      await visit.close();
      return { verdict: { id: each.id, ...graderFault(error) }, sightings: [] };
    };
    done.push(await each.carryOut(visit).catch(faulted));
  }
  // Checks that judge the same step give the same sightings.
  const sightings = done.find((each) => each.sightings.length > 0)?.sightings ?? [];
  return { verdicts: done.map(({ verdict }) => verdict), sightings };
}

/** A check that did not pass shows the screen, and any exception that the program threw on the way. */
function withProof(ruling: Ruling, { screenshot, crash }: Seen<unknown>): Ruling {
  if (['passed', 'skipped'].includes(statusFor(ruling.reason))) return ruling;
  return {
    ...ruling,
    message: printable(ruling.message),
    ...(crash && !ruling.detail && { detail: [crash.message, crash.detail].join('\n') }),
    ...(screenshot && { screenshot: screenshot() }),
  };
}
