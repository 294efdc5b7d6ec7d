import * as z from 'zod';
import type { RunRequest } from '../../../assignment/assignment.ts';
import type { CallingSettings } from '../../../assignment/settings/library.ts';
import { type Size, sameSize, sizeName } from '../../../life/grid.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Limits } from '../../../sandbox/sandbox.ts';
import { caseLimits } from '../../../submission/limits.ts';
import type { Context } from '../../../submission/submission.ts';
import { seededRandom } from '../../../support/random.ts';
import { withBoardFile } from '../../board-file.ts';
import { GARBLED } from '../../driver.ts';
import type { Answer, Call, Library } from '../../library.ts';
import type { RunContext } from '../../program.ts';
import { watching } from '../memory/watch.ts';
import type { Caller } from './callers.ts';
import { type Callee, membersOf } from './members.ts';
import { codesOf, type GivenCall, type PlannedCall, type Planning, planCall } from './plan.ts';
import type { Session } from './session.ts';
import { typeSchema } from './types.ts';
import type { Unit } from './unit.ts';

interface Loaded {
  readonly context: RunContext;
  readonly unit: Unit;
  readonly callers: readonly Caller[];
  readonly settings: CallingSettings;
  readonly session: Session;
  isNamed(name: string): boolean;
}

const typesSchema = z.array(z.array(typeSchema));
const stepSchema = z.object({ grid: z.array(z.array(z.unknown())) });

/** Turns the calls that every language takes into those of the built driver. */
export class CalledCode implements Pick<Library, 'ask' | 'close'> {
  #callees: Callee[] | Failure | undefined;
  /** By caller and size. */
  readonly #worksInPlace = new Map<string, boolean>();
  #watched: { library: Library; context: Context } | undefined;

  constructor(
    private readonly loaded: Loaded,
    private readonly loadAgain: (context: Context) => Promise<Library>,
  ) {}

  async ask(calls: readonly Call[], request: RunRequest): Promise<Answer> {
    const { context, unit, isNamed } = this.loaded;
    const limits = caseLimits(context.part, request);
    this.#callees ??= await this.#described(limits);
    const callees = this.#callees;
    if (!Array.isArray(callees)) return { values: [], failure: callees, seconds: 0 };
    let planning = this.#planningFor(callees, request);
    const { size } = planning;
    const planned: PlannedCall[] = [];
    const listed = new Map<number, unknown>();
    let refusal: Failure | undefined;
    for (const call of (await withBoardFile(calls, request, context.part, context.workspace)) as GivenCall[]) {
      const named = unit.outline.classes.find(({ name }) => name === call.name);
      const grid = call.arguments?.find((each) => Array.isArray(each));
      if (grid) planning = { ...planning, size: { rows: grid.length, columns: grid[0].length } };
      if (call.verb === 'new') planning = { ...planning, of: named };
      if (call.verb === 'members')
        listed.set(planned.length, membersOf(named ?? planning.of, unit.outline, callees, isNamed));
      const plan: PlannedCall | Failure =
        call.verb === 'members'
          ? { verb: 'none' }
          : call.verb === 'hold' || call.verb === 'look'
            ? { verb: call.verb, arguments: call.arguments }
            : planCall(call, planning);
      if ('reason' in plan) {
        refusal = plan;
        break;
      }
      planned.push(await this.#settled(plan, planning.size, limits));
    }
    const { values, failure, seconds } = await this.#send(planned, size, limits);
    return {
      values: values.map((value, index) => listed.get(index) ?? value),
      failure: failure ? await this.#withCause(failure, calls, request) : refusal,
      seconds,
    };
  }

  async close(): Promise<void> {
    await this.loaded.session.close();
    await this.#watched?.library.close();
  }

  #planningFor(callees: readonly Callee[], { start: { grid } }: RunRequest): Planning {
    const { context, unit, settings } = this.loaded;
    const { world, cases } = context.part;
    const ring = settings.padded ? 2 : 0;
    return {
      callees,
      hints: unit.hints,
      characters: settings.characters,
      of: undefined,
      size: { rows: grid.rows + ring, columns: grid.columns + ring },
      isPromised: world.size ? sameSize(world.size, grid) : cases.every(({ start }) => sameSize(start.grid, grid)),
    };
  }

  #send(calls: readonly PlannedCall[], { rows, columns }: Size, limits: Limits): Promise<Answer> {
    const { session, settings } = this.loaded;
    return session.ask({ calls, rows, columns, ...codesOf(settings.characters) }, limits);
  }

  async #described(limits: Limits): Promise<Callee[] | Failure> {
    const { values, failure } = await this.#send([{ verb: 'members' }], { rows: 0, columns: 0 }, limits);
    const all = typesSchema.safeParse(values[0]).data;
    if (failure || !all) return failure ?? GARBLED;
    return this.loaded.callers.map((caller, index) => {
      const result = all[index]?.at(-1);
      const parameters = (all[index] ?? [])
        .slice(0, -1)
        .map((type, at) => ({ name: caller.parameters[at]?.name ?? '', type }));
      return { ...caller, index, types: result && { parameters, result } };
    });
  }

  /** A second grid may be where the answer goes, or only room to work in. A crowded board shows which. */
  async #settled(plan: PlannedCall, size: Size, limits: Limits): Promise<PlannedCall> {
    if (plan.otherSource === undefined) return plan;
    const inPlace = { ...plan, source: plan.otherSource };
    const key = `${plan.caller} ${sizeName(size)}`;
    if (!this.#worksInPlace.has(key)) {
      const random = seededRandom('second grid');
      const row = (): string => Array.from({ length: size.columns }, () => Number(random() < 0.4)).join('');
      const rows = Array.from({ length: size.rows }, row);
      const cellsAfter = async (call: PlannedCall): Promise<string | undefined> => {
        const { values } = await this.#send([{ verb: 'hold', arguments: [rows] }, call], size, limits);
        return stepSchema.safeParse(values[1]).data?.grid.flat().join('');
      };
      const first = await cellsAfter(inPlace);
      const isChanged = first !== undefined && first !== rows.join('');
      // Some wipe the old grid, to use it for the generation after.
      this.#worksInPlace.set(key, isChanged && (first.includes('1') || !(await cellsAfter(plan))?.includes('1')));
    }
    return this.#worksInPlace.get(key) ? inPlace : plan;
  }

  /** A signal may come long after the slip, and says little. The sanitizer names the slip and its line. */
  async #withCause(failure: Failure, calls: readonly Call[], request: RunRequest): Promise<Failure> {
    const { context } = this.loaded;
    if (!/^SIG(SEGV|BUS|ABRT)$/.test(failure.cause ?? '') || context.memory || context.trial) return failure;
    const watched = this.#watched?.context ?? watching(context);
    this.#watched ??= { context: watched, library: await this.loadAgain(watched) };
    await this.#watched.library.ask(calls, request);
    const fault = watched.memory?.faults.splice(0).find(({ kind }) => kind === 'errors');
    if (!fault?.place) return failure;
    const { place, detail, message, errorKind } = fault;
    return {
      reason: 'crashed',
      message: `The code crashed. ${message}`,
      cause: failure.cause,
      place,
      detail,
      errorKind,
    };
  }
}
