import type { Part } from '../assignment/assignment.ts';
import type { SourceFile } from '../submission/sources.ts';
import type { Trial } from '../submission/submission.ts';
import type { Code } from './edits/code.ts';
import type { Proposal } from './edits/index.ts';
import { LARGE_CELLS, measure, type Probe, workOf } from './measure.ts';
import { codeOf, type Running, type Subject, withTexts } from './subject.ts';
import { siteOf, switched } from './switches.ts';

/** In runs of a small board by a driver that is already up, which take a few thousandths of a second each. */
const ALLOWED_WORK = 3000;
const WORK = { build: 60, start: 5, ownCheck: 6, overrun: 200, cellsInRun: 600 };
const MOST_BUILDS = 6;
/** Only for a program or a machine that crawls. */
const BACKSTOP_SECONDS = 120;

/** One build of a program with many edits in it. */
export interface Build {
  /** Those that compile. */
  readonly proposals: readonly Proposal[];
  /** Without any edit. */
  readonly running: Running;
  measure(probe: Probe, proposal?: Proposal): Promise<number>;
  /** With a run that ends as soon as it comes to the edit. */
  measureStopping(probe: Probe, proposal: Proposal): Promise<number>;
}

/** Builds and runs edited programs, and counts the work. The work ends a search, so the same files get the same lines. */
export class Trials {
  work = 0;
  /** A diagnosis can cost as much as a whole search. */
  diagnosesLeft = 5;
  private readonly deadline = performance.now() + BACKSTOP_SECONDS * 1000;
  private readonly part: Part;
  /** Whether a loop that has taken too many turns is ended. It is not, where that would end the unedited program. */
  private countsTurns = true;

  constructor(private readonly subject: Subject) {
    const { part } = subject.context;
    const { limits } = part.settings;
    const isLarge = subject.evidence.every(({ request }) => request.start.grid.cells.length >= LARGE_CELLS);
    const tight = {
      ...limits,
      cpuSeconds: Math.min(limits.cpuSeconds, 2),
      outputMegabytes: Math.min(limits.outputMegabytes, 0.1),
    };
    this.part = isLarge ? part : { ...part, settings: { ...part.settings, limits: tight } };
  }

  get isSpent(): boolean {
    return this.work >= ALLOWED_WORK || performance.now() > this.deadline;
  }

  /** Undefined if it does not build, even without the edits that the compiler refuses. */
  async with<Value>(
    allCode: readonly Code[],
    wanted: readonly Proposal[],
    use: (build: Build) => Promise<Value>,
  ): Promise<Value | undefined> {
    let proposals = wanted;
    for (let attempt = 0; attempt < MOST_BUILDS; attempt++) {
      const { texts, numbers, blame } = switched(allCode, proposals);
      const trial: Trial = { edit: '0 0', refused: [], spent: { starts: 0, pictures: 0 } };
      const files = [...texts].map(([path, text]) => ({ path, text }));
      // The parser is cheaper to ask than a compiler, and tells of every error at once.
      for (const { path, nodes } of attempt === 0 && proposals.length > 0 ? await codeOf(files) : []) {
        if (allCode.some((code) => code.path === path && code.nodes.some(({ isError }) => isError))) continue;
        for (const { line } of nodes.filter(({ isError }) => isError))
          if (blame(path, line).length > 0) trial.refused.push({ file: path, line });
      }
      const outcome =
        trial.refused.length > 0
          ? undefined
          : await this.built(files, trial, (running) => use(this.buildOf(running, trial, numbers)));
      if (outcome) return outcome.value;
      const blamed = new Set(trial.refused.flatMap(({ file, line }) => blame(file, line)));
      // What is refused elsewhere comes of a statement that is no longer sure to run, or a constant that is none.
      const isSafe = (each: Proposal): boolean =>
        each.code.is(siteOf(each), 'expression') && each.code.around(each.node, 'function') !== undefined;
      const left = proposals.filter((each) => (blamed.size > 0 ? !blamed.has(each) : isSafe(each)));
      if (left.length === proposals.length) return undefined;
      proposals = left;
    }
    return undefined;
  }

  private built<Value>(
    files: readonly SourceFile[],
    trial: Trial,
    use: (running: Running) => Promise<Value>,
  ): Promise<{ value: Value } | undefined> {
    const { context, open } = this.subject;
    this.work += WORK.build;
    return withTexts(context.handedIn, files, (handedIn) =>
      open({ ...context, handedIn, part: this.part, trial }, async (running) =>
        trial.refused.length === 0 && (await this.loads(running, trial)) ? { value: await use(running) } : undefined,
      ),
    );
  }

  /** This first run also settles how the program has to be started. */
  private async loads(running: Running, trial: Trial): Promise<boolean> {
    const [first] = this.subject.evidence.toSorted((one, other) => workOf(one.request) - workOf(other.request));
    if (!first) return true;
    trial.edit = `0 ${this.turnsFor(first.request)}`;
    const { failure } = await running.ask(first.request);
    // Node tells of a syntax error as of a crash.
    const isRefused = failure?.reason === 'build-failed' || failure?.cause === 'SyntaxError';
    if (isRefused && failure.place) trial.refused.push(failure.place);
    if (isRefused || trial.refused.length > 0) return false;
    if (failure?.reason === 'crashed' && !first.failure) this.countsTurns = false;
    return true;
  }

  private turnsFor(probe: Probe): number {
    if (!this.countsTurns) return 0;
    const pixels = this.subject.media.includes('picture') ? 2 * this.part.settings.picture.cellSize ** 2 : 0;
    return typeof probe === 'string' ? 3_000_000 : Math.min(2e9, 20_000 + workOf(probe) * (200 + pixels));
  }

  private buildOf(running: Running, trial: Trial, numbers: ReadonlyMap<Proposal, number>): Build {
    const counted = (edit: (probe: Probe) => string): Running => ({
      ask: async (request) => {
        trial.edit = edit(request);
        const shownRun = await running.ask(request);
        const overran =
          /timeout|-limit$/.test(shownRun.failure?.reason ?? '') && shownRun.failure?.reason !== 'output-limit';
        const { starts, pictures } = trial.spent;
        this.work +=
          1 +
          starts * WORK.start +
          pictures +
          Math.floor(workOf(request) / WORK.cellsInRun) +
          (overran ? WORK.overrun : 0);
        return shownRun;
      },
      examine: (ids) => {
        trial.edit = edit('');
        this.work += WORK.ownCheck * ids.length;
        return running.examine(ids);
      },
    });
    const withEdit = (proposal: Proposal | undefined, turns?: number): Running =>
      counted((probe) => `${(proposal && numbers.get(proposal)) ?? 0} ${turns ?? this.turnsFor(probe)}`);
    return {
      proposals: [...numbers.keys()],
      running: withEdit(undefined),
      measure: (probe, proposal) => measure(probe, withEdit(proposal), this.subject),
      measureStopping: (probe, proposal) => measure(probe, withEdit(proposal, -1), this.subject),
    };
  }
}
