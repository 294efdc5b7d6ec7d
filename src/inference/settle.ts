import type { RunRequest } from '../assignment/assignment.ts';
import { keptGenerations } from '../assignment/settings/cases.ts';
import { audit } from '../diagnosis/audit/audit.ts';
import { SUGGESTED_NAME } from '../diagnosis/audit/candidates.ts';
import { baselinesOf } from '../diagnosis/baseline.ts';
import { Effort } from '../diagnosis/effort.ts';
import { simplestFits } from '../diagnosis/fit/fit.ts';
import { mistakesOf } from '../diagnosis/words/mistakes.ts';
import { NOTHING_SHOWN } from '../judge/shown.ts';
import { type Grid, type Size, sameGrid, sizeName } from '../life/grid.ts';
import { startUnder } from '../life/ring.ts';
import type { Start } from '../life/world.ts';
import { listed } from '../support/words.ts';
import { changed, type Draft, type Guessed, type Lead, partFor, withSizesSwapped } from './draft.ts';
import { fixturesFor, LARGE, TALL, WIDE } from './fixtures.ts';
import { boardUnder, CONWAY, type Fitted, generationsIn, lawsBehind, requestFor, type Seen, soup } from './laws.ts';

/** All that a course is made of. */
export interface Settled extends Guessed {
  readonly fixtures: ReadonlyMap<string, Start>;
}

/** A solution that steps, but by no rule and edges that the settings have. */
export interface Unsettled {
  /** How it differs from Conway's Life, where the diagnosis can tell. */
  readonly differences: readonly string[];
}

/** What a solution does on a board: it shows the right boards, only the first of them, or a wrong one. */
type Conduct = 'follows' | 'stops' | 'strays';

/** Between them they bring up every count of neighbours, for a live cell and for a dead one. */
const DENSITIES = [0.45, 0.15, 0.3, 0.65, 0.8, 0.9];
const GENERATIONS = 4;

/** Asks the solution about more boards: for its rule and edges, the generations that it shows, and the sizes that it takes. */
export async function settle(lead: Lead): Promise<Settled | Unsettled> {
  let { draft } = lead;
  const guesses = [...lead.guesses];
  const see = async (request: RunRequest, under = draft): Promise<Seen> => ({
    start: request.start.grid,
    boards: await lead.show(under, request),
  });
  const { laws, runs } = await worldOf(see, lead.size, 0);
  if (!laws) return { differences: differencesIn(runs, draft) };
  const dense = (size: Size): Grid => startUnder(soup(size, 0.4), [laws]);
  const long = await see(requestFor(dense(lead.size), GENERATIONS));
  const shown = generationsIn(long, laws);
  if (!shown) return { differences: differencesIn(long.boards.length > 2 ? [long, ...runs] : runs, draft) };

  const others = draft.input?.header?.includes('{type}') ? (await worldOf(see, lead.size, 1)).laws : undefined;
  const second = others?.edges === laws.edges && others.rule !== laws.rule ? others : undefined;
  const short = runs[0] && generationsIn(runs[0], laws);
  const isFixed = String(short) === String(shown);
  const generations = isFixed ? Math.max(...shown) : GENERATIONS;
  if (isFixed)
    guesses.push(
      `The solution always ran to generation ${generations}, so every case does. If it can be told a number, put {generations} in program.arguments or input.header.`,
    );
  if (draft.input?.header?.includes('{type}') && !second)
    guesses.push('{type} in input.header is always 0, since 1 gave no second rule. Check what that number is for.');
  if (laws.rule !== CONWAY && !second)
    guesses.push(`The rule is ${laws.rule}. If the handout asks for Conway's, ${CONWAY}, the solution has a slip.`);
  if (!laws.isWhole)
    guesses.push(`Not every count of neighbours was seen in a single step. Check that the rule is ${laws.rule}.`);
  draft = changed(draft, {
    world: { cells: second ? { 0: laws.rule, 1: second.rule } : laws.rule, edges: laws.edges },
    generations,
    ...(draft.accepts?.includes('program') && { keep: keepFor(shown, generations) }),
  });

  const finished = await lead.finish(draft, requestFor(long.start, generations), shown);
  draft = finished.draft;
  guesses.push(...finished.guesses);
  const edges = partFor(draft).world.edges;
  if (edges === 'frozen-ring')
    guesses.push('The solution never changes the outer cells. If they are always dead, write world.edges: dead-ring.');
  const conductOn = async ({ grid, cellType }: Start, under = draft): Promise<Conduct> => {
    const own = { ...(cellType === 1 && second ? second : laws), edges };
    const start = startUnder(grid, [own]);
    const { boards } = await see(requestFor(start, generations, cellType), under);
    const board = boardUnder(start, own);
    // A function shows generation 0 only if it has read the board itself.
    const later = boards.slice(draft.function?.load ? 1 : 0);
    const isRight = later.every((each, at) => {
      board.step((shown[at] ?? board.generation) - board.generation);
      return sameGrid(board.grid(), each);
    });
    return isRight && later.length < shown.length
      ? 'stops'
      : isRight && later.length === shown.length
        ? 'follows'
        : 'strays';
  };
  const takes = async (size: Size, under = draft): Promise<boolean> =>
    (await conductOn({ grid: soup(size, 0.4), cellType: 0 }, under)) === 'follows';

  const side = lead.size.rows === 7 ? 8 : 7;
  const isFree = await takes({ rows: side, columns: side });
  let oblong: Draft | undefined;
  for (const each of isFree ? [draft, withSizesSwapped(draft)] : [])
    if (!oblong && (await takes(WIDE, each)) && (await takes(TALL, each))) oblong = each;
  draft = oblong ?? draft;
  const isLarge = isFree && (await takes(LARGE));
  if (!isFree) {
    draft = changed(draft, { world: { size: `${lead.size.rows}x${lead.size.columns}` } });
    guesses.push(
      `The solution takes a ${sizeName(lead.size)} board but no ${side}×${side} one, so world.size is fixed.`,
    );
  } else if (!oblong)
    guesses.push('The solution does not take a board that is not square, so every fixture is square.');
  else
    guesses.push(
      'The solution takes boards that are not square. If the handout promises squares, remove wide.txt and tall.txt.',
    );
  if (isFree && !isLarge) {
    draft = changed(draft, { generated: { smallest: side, largest: side } });
    guesses.push(`The solution fails on a ${sizeName(LARGE)} board, so the boards are smaller.`);
  }

  const fixtures = new Map<string, Start>();
  const dropped: string[] = [];
  const shapes = { size: isFree ? undefined : lead.size, isOblong: oblong !== undefined, isLarge };
  // A board on which the solution strays stays in, so that the course is refused and not quietly made easier.
  const add = async (name: string, start: Start): Promise<unknown> =>
    (await conductOn(start)) === 'stops' ? dropped.push(name) : fixtures.set(name, start);
  for (const { name, grid, cellType } of fixturesFor(shapes, second ? [0, 1] : [0]))
    await add(name, { grid: startUnder(grid, [{ edges }]), cellType });
  for (const [at, { start }] of suggestedFor(draft, fixtures).entries())
    await add(`${SUGGESTED_NAME}_${at + 1}`, start);
  // A random board may come to a stop too, but is never empty.
  const mayStop = dropped.some((name) => name !== 'empty');
  draft = changed(draft, { generated: mayStop ? undefined : { count: 2 } });
  if (dropped.length > 0)
    guesses.push(
      `The solution stops early or crashes on some boards, so these are left out: ${listed(mayStop ? [...dropped, 'all random boards'] : dropped)}. Check that it is meant to.`,
    );
  return { draft, guesses, fixtures };
}

/** The audit's boards for the wrong programs that these let through, less those that need more generations. */
function suggestedFor(draft: Draft, fixtures: ReadonlyMap<string, Start>): RunRequest[] {
  const part = partFor(draft);
  const { generations } = part.settings;
  const keep = keptGenerations(part.settings.keep, generations);
  const cases = [...fixtures].map(([name, start]) => ({ name, start, generations, keep }));
  return audit({ ...part, cases })
    .suggest()
    .filter(({ isLonger }) => !isLonger);
}

async function worldOf(
  see: (request: RunRequest) => Promise<Seen>,
  size: Size,
  cellType: number,
): Promise<{ laws: Fitted | undefined; runs: Seen[] }> {
  let asked = 1;
  const runsOn = async (prepared: (grid: Grid) => Grid): Promise<Seen[]> => {
    const runs: Seen[] = [];
    for (const density of DENSITIES) {
      const start = prepared(soup(size, density));
      let run = await see(requestFor(start, asked, cellType));
      // Some programs count the start among their generations.
      if (runs.length === 0 && asked === 1 && run.boards.every((board) => sameGrid(board, start)))
        run = await see(requestFor(start, ++asked, cellType));
      // A program may have nothing to show of a board that dies out. The fixtures will tell.
      if (runs.length === 0 || run.boards.some((board) => !sameGrid(board, start))) runs.push(run);
    }
    return runs;
  };
  const runs = await runsOn((grid) => grid);
  for (const edges of ['dead', 'torus', 'frozen-ring'] as const) {
    const laws = lawsBehind(runs, edges);
    if (laws) return { laws, runs };
  }
  const ringed = await runsOn((grid) => startUnder(grid, [{ edges: 'dead-ring' }]));
  const laws = lawsBehind(ringed, 'dead-ring');
  return { laws, runs: laws ? ringed : runs };
}

function keepFor(shown: readonly number[], generations: number): Draft['keep'] {
  const kept = [...new Set(shown)].filter((generation) => generation <= generations);
  if (kept.length === generations + 1) return 'all';
  return String(kept) === String(generations) ? 'last' : kept;
}

function differencesIn(runs: readonly Seen[], draft: Draft): string[] {
  const part = partFor(changed(draft, { world: { edges: ['dead', 'torus'], order: 'row-first' } }));
  const shownRuns = runs.map(({ start, boards }) => {
    const later = boards.filter((board, at) => at > 0 || !sameGrid(board, start)).slice(0, GENERATIONS);
    const frames = [start, ...later].map((grid, generation) => ({ generation, grid }));
    return { request: requestFor(start, later.length), text: { ...NOTHING_SHOWN, frames }, pictures: NOTHING_SHOWN };
  });
  const [fit] = simplestFits(shownRuns, baselinesOf(part, part.world), new Effort(0));
  return fit ? mistakesOf(fit.model, fit.baseline).map(({ message }) => message) : [];
}
