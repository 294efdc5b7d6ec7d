import { groupedBy } from '../support/groups.ts';
import type { Draft } from './draft.ts';
import type { Code } from './edits/code.ts';
import { type Clues, type Proposal, proposalsFor } from './edits/index.ts';
import { FAILED, type Probe } from './measure.ts';
import { codeOf } from './subject.ts';
import { siteOf } from './switches.ts';
import type { Build, Trials } from './trials.ts';

/** A draft, and how wrong it is on each probe. */
export interface Attempt {
  readonly draft: Draft;
  readonly distances: readonly number[];
}

/** An attempt that further edits start from. */
interface Branch {
  readonly draft: Draft;
  distances?: readonly number[];
  allCode?: Code[];
  waiting?: Proposal[];
  rounds: number;
}

const EDITS_IN_BUILD = 220;
const MOST_EDITS = 6;
/** Rounds without a clear gain, after which the search gives up. */
const PATIENCE = 5;
/** Of the edits that help on one board, so many are run on all, and so many are built on. */
const [SHORTLIST, FOLLOWED] = [8, 3];
/** An edit that cannot be switched needs a build of its own. */
const MOST_ALONE = 2;

/** Tries edits, and then further edits on those that helped most. */
export class Search {
  /** Every draft that was better than the one that it came from. */
  readonly improved: Attempt[] = [];
  private readonly seen = new Set<string>();

  constructor(
    private readonly trials: Trials,
    private readonly probes: readonly Probe[],
    private readonly clues: Clues,
    /** The keys of edits that have helped, in this search or in that of an earlier part. */
    private readonly promising: Set<string>,
  ) {}

  /** Gives each draft that passes every probe, until the work is spent. */
  async *from(start: Draft): AsyncIterable<Draft> {
    const branches: Branch[] = [{ draft: start, rounds: 0 }];
    let [record, idle] = [Infinity, 0];
    while (!this.trials.isSpent && idle < PATIENCE) {
      const [branch] = branches
        .filter(({ waiting }) => waiting?.length !== 0)
        .sort((one, other) => this.priority(one) - this.priority(other));
      if (!branch) return;
      const found = (await this.round(branch)).sort((one, other) => totalOf(one) - totalOf(other));
      this.improved.push(...found);
      for (const { draft } of found.filter((each) => totalOf(each) === 0)) yield draft;
      // A slight gain is most often chance.
      const isGain = (each: Attempt): boolean =>
        each.distances.some(
          (distance, probe) =>
            distance < 0.96 * (branch.distances?.[probe] ?? 0) || distance + 5 < (branch.distances?.[probe] ?? 0),
        );
      const followed = distinctAmong(found)
        .filter((each) => totalOf(each) > 0 && each.draft.edits < MOST_EDITS && isGain(each))
        .slice(0, FOLLOWED);
      idle = found.some((each) => totalOf(each) < 0.8 * record) ? 0 : idle + 1;
      if (idle === 0) record = Math.min(...found.map(totalOf));
      branches.push(...followed.map((each) => ({ ...each, rounds: 0 })));
    }
  }

  /** One edit that mends all is likelier to be at the fault than two, so with one mistake it is looked for longer. */
  private priority({ draft, distances = [], rounds }: Branch): number {
    if (draft.edits === 0 && rounds < (this.clues.kinds.length === 1 ? 2 : 1)) return 0;
    return totalOf({ distances }) * 1.15 ** draft.edits * 1.25 ** rounds;
  }

  private async round(branch: Branch): Promise<Attempt[]> {
    branch.rounds++;
    branch.allCode ??= await codeOf(branch.draft.files);
    branch.waiting ??= proposalsFor(branch.allCode, this.clues);
    // What has helped on another branch comes first.
    branch.waiting.sort((one, other) => Number(this.promising.has(other.key)) - Number(this.promising.has(one.key)));
    const next = branch.waiting.splice(0, EDITS_IN_BUILD);
    const found = await this.trials.with(branch.allCode, next.filter(siteOf), (build) =>
      this.sweep(branch, build, next),
    );
    if (!branch.distances) branch.waiting = [];
    if (found?.some((each) => totalOf(each) === 0)) return found;
    const alone: Attempt[] = [];
    for (const { code, patches } of next.filter((each) => !siteOf(each) && each.standsAlone).slice(0, MOST_ALONE)) {
      const draft = branch.draft.with(code.path, patches);
      const distances = await this.trials.with(await codeOf(draft.files), [], (build) => this.measureAll(build));
      if (distances && totalOf({ distances }) < totalOf({ distances: branch.distances ?? [] }))
        alone.push({ draft, distances });
    }
    return [...(found ?? []), ...alone];
  }

  private async sweep(branch: Branch, build: Build, order: readonly Proposal[]): Promise<Attempt[]> {
    branch.distances ??= await this.measureAll(build);
    const { distances } = branch;
    const lead = this.leadOf(distances);
    const [probe, before = 0] = [this.probes[lead], distances[lead]];
    if (probe === undefined || before === 0) {
      branch.waiting = [];
      return [];
    }
    const sites = groupedBy(build.proposals, siteOf);
    const isReached = new Map<unknown, boolean>();
    const helped: { proposal: Proposal; distance: number }[] = [];
    const found: Attempt[] = [];
    const assess = async (proposal: Proposal): Promise<boolean> => {
      const draft = branch.draft.with(proposal.code.path, proposal.patches);
      const key = JSON.stringify(draft.places);
      if (this.seen.has(key)) return false;
      this.seen.add(key);
      const attempt = { draft, distances: await this.measureAll(build, proposal) };
      if (totalOf(attempt) >= totalOf({ distances })) return false;
      this.promising.add(proposal.key);
      found.push(attempt);
      return totalOf(attempt) === 0;
    };
    for (const [index, proposal] of order.entries()) {
      const site = siteOf(proposal);
      if (this.trials.isSpent) break;
      if (!sites.get(site)?.includes(proposal) || isReached.get(site) === false) continue;
      const distance = await build.measure(probe, proposal);
      // After an edit that changes nothing, one more run tells whether its place is ever reached.
      if (distance !== before) isReached.set(site, true);
      else if (!isReached.has(site) && before < FAILED && typeof probe !== 'string')
        isReached.set(site, (await build.measureStopping(probe, proposal)) !== before);
      if (distance > 0 && distance < before) helped.push({ proposal, distance });
      if (distance === 0 && (await assess(proposal))) {
        branch.waiting?.unshift(...order.slice(index + 1));
        return found;
      }
      // No one edit will mend several mistakes, so a great gain is built on at once.
      if (this.clues.kinds.length > 1 && distance < before / 2 && before < FAILED) {
        branch.waiting?.unshift(...order.slice(index + 1));
        break;
      }
    }
    branch.waiting = branch.waiting?.filter((each) => isReached.get(siteOf(each)) !== false) ?? [];
    // An edit that the diagnosis does not suggest has to help more.
    const merit = ({ proposal, distance }: (typeof helped)[number]): number =>
      distance * (1 + (0.2 * order.indexOf(proposal)) / order.length);
    for (const { proposal } of helped.sort((one, other) => merit(one) - merit(other)).slice(0, SHORTLIST))
      await assess(proposal);
    return found;
  }

  /** The first probe that is nearly as wrong as any. New boards come first, and checks last. */
  private leadOf(distances: readonly number[]): number {
    const worst = Math.max(...distances);
    return distances.findIndex((distance) => distance >= worst / 2);
  }

  private async measureAll(build: Build, proposal?: Proposal): Promise<number[]> {
    const distances: number[] = [];
    for (const probe of this.probes) distances.push(await build.measure(probe, proposal));
    return distances;
  }
}

export function totalOf({ distances }: Pick<Attempt, 'distances'>): number {
  return distances.reduce((sum, distance) => sum + distance, 0);
}

/** Edits that do the same are one way forward. The first of each stands for them. */
export function distinctAmong(attempts: readonly Attempt[]): Attempt[] {
  return [...groupedBy(attempts, ({ distances }) => distances.join()).values()].map(([first]) => first);
}
