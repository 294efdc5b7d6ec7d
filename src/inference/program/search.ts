import type { RunRequest } from '../../assignment/assignment.ts';
import { commandVersions } from '../../kinds/program/observe/command/place.ts';
import { type FoundEntry, findEntries, unclearAmong } from '../../kinds/program/observe/entries.ts';
import type { ProgramStart } from '../../kinds/program/observe/open.ts';
import { type Grid, type Size, sameGrid, transposed } from '../../life/grid.ts';
import { type Failure, wrong } from '../../result/verdict.ts';
import { type Bench, changed, type Draft, type Lead, partFor } from '../draft.ts';
import { type Costed, type Format, formatsFor } from '../input/formats.ts';
import { firstProbe, isBusy, looksLikeLife, requestFor } from '../laws.ts';
import { built, type Output, type Runner } from './built.ts';
import { leadOf } from './lead.ts';
import { type Reading, readingsOf } from './reading.ts';
import { filesNamedIn, type Start, startsFor } from './starts.ts';

interface Doubt {
  cost: number;
  isTried?: boolean;
  isFavoured?: boolean;
}

interface Try {
  readonly start: Costed<Start>;
  readonly format: Format;
  readonly size: Size;
  readonly cost: number;
  /** What has been learnt of each of its parts, which all the tries that have that part share. */
  readonly doubts: Readonly<Record<'start' | 'size' | 'cells' | 'frame', Doubt>>;
}

const MOST_ENTRIES = 3;
const MOST_FORMATS = 250;
const MOST_TRIES = 100;
const GENERATIONS = 3;

/** After the likeliest, only those that show some sign of reading anything: a script's every module is an entry. */
async function entriesOf({ handedIn, sandbox, command, clues }: Bench): Promise<FoundEntry[]> {
  const entries = command === undefined ? await findEntries({ handedIn, sandbox, part: partFor({}) }) : [];
  const files = filesNamedIn(clues);
  const reads = await Promise.all(entries.map((entry) => entry.readsInput()));
  return entries.filter(({ text }, at) => at === 0 || reads[at] || files.some((name) => text.includes(name)));
}

/** Whether the solution is a program that seems to take a board from outside, unlike one that only shows off its code. */
export async function readsInput(bench: Bench): Promise<boolean> {
  return startsFor(bench.clues, true).length > 0 && (await entriesOf(bench)).length > 0;
}

/** For a program that gave no reason to try it. */
export async function buildFailure(bench: Bench): Promise<Failure | undefined> {
  const [entry] = bench.obstacles.length === 0 ? await entriesOf(bench) : [];
  const run = entry && (await built(bench, entry));
  return typeof run === 'function' ? undefined : run;
}

/** Runs the solution as a program, in one way after another, and gives those under which it steps. */
export async function* programLeads(bench: Bench): AsyncGenerator<Lead> {
  const { handedIn, command, clues } = bench;
  const entries = await entriesOf(bench);
  const places: ProgramStart[] = command === undefined ? entries : commandVersions(command, handedIn).slice(0, 1);
  const starts = command === undefined ? startsFor(clues, true) : startsBy(command, startsFor(clues, false));
  const searches: AsyncGenerator<Lead | undefined>[] = places
    .slice(0, starts.length > 0 ? MOST_ENTRIES : 0)
    .map((place, at) => {
      const isNamed = command === undefined && (at > 0 || unclearAmong(entries) !== undefined);
      return search(bench, place, starts, isNamed ? { program: { entry: place.path } } : {});
    });
  // The likeliest file gets most turns.
  for (let turn = 0; searches.length > 0 && turn < MOST_TRIES; turn++) {
    const at = turn < 12 ? 0 : Math.floor(turn / 4) % searches.length;
    const next = await searches[at]?.next();
    if (next?.done) searches.splice(at, 1);
    else if (next?.value) yield next.value;
  }
}

/** A command with placeholders says itself what the arguments are. */
function startsBy(command: string, starts: readonly Costed<Start>[]): Costed<Start>[] {
  const named = ['{input}', '{generations}'].filter((word) => command.includes(word));
  if (!/\{\w+\}/.test(command)) return [...starts];
  return starts
    .filter(({ value }) => String(value.program.arguments) === String(named))
    .map(({ value, cost }) => ({ value: { ...value, program: { ...value.program, arguments: [] } }, cost }));
}

/** Each try gives a lead, or else undefined, so that several files can take turns. */
async function* search(
  bench: Bench,
  place: ProgramStart,
  starts: readonly Costed<Start>[],
  base: Draft,
): AsyncGenerator<Lead | undefined> {
  const run = await built(bench, place);
  if (typeof run !== 'function') {
    bench.obstacles.push(run);
    return;
  }
  const waiting = triesOf(bench, starts);
  for (let isFirst = true; waiting.length > 0; isFirst = false) {
    const costs = waiting.map(costOf);
    const [tried] = waiting.splice(costs.indexOf(costs.reduce((one, other) => Math.min(one, other))), 1);
    if (!tried) return;
    const { doubts } = tried;
    const draft = draftFor(tried, base, bench.command);
    const start = firstProbe(tried.size);
    const { output, readings, found } = await attempt(run, draft, start);
    if (found) {
      yield await leadOf(run, { ...found, size: tried.size, format: tried.format }, output, bench);
      continue;
    }
    // A script is compiled only when it runs.
    if (output.run.failure?.reason === 'build-failed') {
      bench.obstacles.push(output.run.failure);
      return;
    }
    if (isFirst) bench.obstacles.push(obstacleIn(output));
    const showsStart = readings.some(({ boards }) => boards.some((board) => sameGrid(board, start)));
    if (showsStart) for (const doubt of [doubts.cells, doubts.frame]) favour(doubt, 4);
    if (readings.length > 0) for (const doubt of [doubts.start, doubts.size]) favour(doubt, 1.5);
    // A program that does just the same without a board has not looked for it there.
    else if (
      !doubts.start.isTried &&
      sameOutput(output, await run(draft, requestFor(start, GENERATIONS), { board: false }))
    )
      doubts.start.cost += 2.5;
    doubts.start.isTried = true;
    for (const doubt of Object.values(doubts)) doubt.cost += output.run.outcome.exceeded ? 0.5 : 0.2;
    yield undefined;
  }
}

function costOf({ cost, doubts: { start, size, cells, frame } }: Try): number {
  return cost + start.cost + size.cost + cells.cost + frame.cost;
}

function favour(doubt: Doubt, by: number): void {
  if (!doubt.isFavoured) doubt.cost -= by;
  doubt.isFavoured = true;
}

function triesOf({ clues, command }: Bench, starts: readonly Costed<Start>[]): Try[] {
  const formats = formatsFor(clues).slice(0, MOST_FORMATS);
  const known = new Map<string, Doubt>();
  const doubtOf = (...part: unknown[]): Doubt => {
    const key = JSON.stringify(part);
    const doubt = known.get(key) ?? { cost: 0 };
    known.set(key, doubt);
    return doubt;
  };
  return starts.slice(0, 24).flatMap((start) =>
    formats.flatMap((format) => {
      const { header, footer, ...cells } = format.value;
      const told = JSON.stringify([start.value, header, footer, command]);
      const counts = told.split(/\{generations\}|stepKey/).length - 1;
      const isSized = /\{(rows|size)\}/.test(told);
      // A program needs its number of generations once, and pairs say nothing of the board's size.
      const cost = start.cost + format.cost + (counts === 1 ? 0 : counts === 0 ? 1.5 : 3);
      const shared = {
        start: doubtOf('start', start.value),
        cells: doubtOf('cells', cells),
        frame: doubtOf('frame', header, footer),
      };
      return clues.sizes.map((size, at) => ({
        start,
        format,
        size,
        cost: cost + (at === 0 ? (!isSized && cells.format === 'pairs' ? 4 : 0) : at * 0.3 + (isSized ? 2 : 0)),
        doubts: { ...shared, size: doubtOf('size', at) },
      }));
    }),
  );
}

function draftFor({ start, format }: Try, base: Draft, command: string | undefined): Draft {
  const { arguments: given, ...typed } = start.value.program;
  const isLight = /p[gp]m$/.test(format.value.format ?? '');
  return changed(base, {
    accepts: ['program'],
    input: { ...start.value.input, ...format.value },
    program: { ...(command === undefined ? { arguments: given } : { run: [command, ...given].join(' ') }), ...typed },
    ...(isLight && { picture: { colours: { alive: '#ffffff', dead: '#000000' } } }),
  });
}

interface Attempt {
  readonly output: Output;
  readonly readings: readonly Reading[];
  readonly found?: { readonly draft: Draft; readonly reading: Reading };
}

async function attempt(
  run: Runner,
  draft: Draft,
  start: Grid,
  request: RunRequest = requestFor(start, GENERATIONS),
): Promise<Attempt> {
  const output = await run(draft, request);
  const readings = readingsOf(output.places, start, draft);
  const mayTurn = draft.input?.format === 'pairs' && start.rows === start.columns;
  for (const isTurned of mayTurn ? [false, true] : [false]) {
    const reading = readings.find(({ boards }) =>
      looksLikeLife({ start: isTurned ? transposed(start) : start, boards }),
    );
    if (reading)
      return {
        output,
        readings,
        found: { draft: changed(draft, isTurned ? { world: { order: 'column-first' } } : {}), reading },
      };
  }
  // Of a rule that is not Conway's, a last board tells nothing unless it is the first.
  const showsOnlyLast = readings.some(({ boards }) => boards.length <= 2 && boards.at(-1)?.cells.includes(1));
  if (showsOnlyLast && request.generations > 1) return attempt(run, draft, start, requestFor(start, 1));
  // It has read the board, so no other input would do better. The diagnosis may tell what it does with it.
  const reading = readings.find(
    ({ boards: [first, ...later] }) => first && sameGrid(first, start) && later.some((board) => isBusy(board, start)),
  );
  return { output, readings, ...(reading && { found: { draft, reading } }) };
}

function sameOutput({ run: one }: Output, { run: other }: Output): boolean {
  return (['stdout', 'stderr', 'exitCode'] as const).every((key) => one.outcome[key] === other.outcome[key]);
}

function obstacleIn({ run: { failure, outcome } }: Output): Failure {
  if (failure) return { ...failure, message: `On the likeliest input: ${failure.message}` };
  const printed = outcome.stdout.trim();
  return wrong(`On the likeliest input, the program printed ${printed ? 'this:' : 'nothing.'}`, printed || undefined);
}
