import type { RunRequest } from '../../assignment/assignment.ts';
import { takesBoard, USUAL_PARAMETERS } from '../../assignment/settings/library.ts';
import { type Signature, signatureText } from '../../assignment/settings/signature.ts';
import { callOf, makingCalls, wordsFor } from '../../kinds/calls/observe/object/making.ts';
import { paddingOf } from '../../kinds/calls/observe/padding.ts';
import { type Call, membersSchema } from '../../languages/library.ts';
import { Board } from '../../life/board.ts';
import { type Grid, pointAt, sameGrid } from '../../life/grid.ts';
import { hasRing, liesOnRing } from '../../life/ring.ts';
import { lawsOf } from '../../life/world.ts';
import { listed } from '../../support/words.ts';
import { type Bench, changed, type Draft, type Guessed, type Lead, partFor } from '../draft.ts';
import { firstProbe, looksLikeLife, requestFor } from '../laws.ts';
import type { Declaration } from '../source/declarations.ts';
import { distinct } from '../source/meanings.ts';
import type { CalledFile, Cells } from './called.ts';
import { fileFormat, gridsIn } from './files.ts';
import { callsOf, LOADS, likeliestFirst, NEVER_CALLED, type Need, STEPS, written } from './signatures.ts';

/** A class, with its own methods and those that it may inherit. */
interface Class {
  readonly name: string;
  readonly file: CalledFile;
  readonly constructors: readonly Declaration[];
  readonly methods: readonly Declaration[];
}

/** How an object gets its board. */
interface Making {
  readonly construct: Signature;
  readonly load?: Signature;
  readonly place?: Signature;
}

interface Trial {
  readonly kind: Class;
  readonly making: Making;
  readonly request: RunRequest;
}

const GETS = /get|board|grid|cell|state|alive|world|to_?(list|array)|snapshot/i;
const MOST = { classes: 4, makings: 8, steps: 5, reads: 6 };

/** Makes an object of each class in each way that its declarations suggest, and gives those that step. */
export async function* objectLeads(bench: Bench, files: readonly CalledFile[]): AsyncGenerator<Lead> {
  const classes = classesIn(files).slice(0, MOST.classes);
  for (const size of bench.clues.sizes) {
    const request = requestFor(firstProbe(size), 1);
    for (const kind of classes) {
      for (const cells of kind.file.cells) {
        for (const making of makingsOf(kind)) {
          const trial = { kind, making, request };
          const found = await firstWorking(bench, trial, cells);
          if (!found) continue;
          const others = classes
            .filter((each) => each !== kind && each.name.includes(kind.name))
            .map(({ name }) => name);
          yield {
            draft: found.draft,
            guesses: [
              ...found.guesses,
              ...(others.length > 0 ? [`Only ${kind.name} is graded. For ${listed(others)} too, use "parts".`] : []),
            ],
            size,
            show: (draft, asked) => kind.file.show(draft, asked),
            finish: (draft) => withOtherMembers(trial, draft),
          };
        }
      }
    }
  }
}

function classesIn(files: readonly CalledFile[]): Class[] {
  const all = files.flatMap(({ declared }) => declared);
  const classes = files.flatMap((file) =>
    distinct(file.declared.flatMap(({ owner }) => owner ?? [])).map((name) => {
      const own = file.declared.filter(({ owner }) => owner === name);
      const isAbove = ({ owner }: Declaration): boolean =>
        owner !== undefined && owner !== name && file.file.text.includes(owner);
      const methods = [...own, ...all.filter(isAbove)].filter(
        (each) => !each.isConstructor && !NEVER_CALLED.test(each.name),
      );
      const constructors = own.filter(({ isConstructor }) => isConstructor);
      const implicit = { name, owner: name, parameters: [], isConstructor: true, isPrivate: false };
      const merit =
        Number(own.some((each) => STEPS.test(each.name) && !each.isConstructor)) * 2 +
        Number(!/cell|point/i.test(name)) * 3;
      return { name, file, methods, merit, constructors: constructors.length > 0 ? constructors : [implicit] };
    }),
  );
  return classes
    .filter(({ methods }) => methods.some(({ parameters }) => parameters.length === 0))
    .sort((one, other) => other.merit - one.merit || one.name.length - other.name.length);
}

function callsAmong(declared: readonly Declaration[], need: Need, pattern: RegExp): Signature[] {
  return distinct(likeliestFirst(declared, pattern).flatMap((each) => callsOf(each, need)));
}

function makingsOf({ constructors, methods }: Class): Making[] {
  const made = (need: Need): Signature[] => callsAmong(constructors, need, /./).map((each) => ({ ...each, name: '' }));
  const loaders = methods.filter(({ name }) => LOADS.test(name));
  const setters = methods.filter(({ name }) => !/^_*(get|is|has|count|num)|neighbo|dead|kill|remove/i.test(name));
  const fillings = [
    ...callsAmong(loaders, 'grid', LOADS).map((load) => ({ load })),
    ...callsAmong(setters, 'cell', /set|alive|add|birth|grow|spawn/i)
      .slice(0, 4)
      .map((place) => ({ place })),
    ...callsAmong(loaders, 'file', LOADS).map((load) => ({ load })),
  ];
  const empty = made('nothing').sort((one, other) => other.parameters.length - one.parameters.length);
  return [
    ...[...made('grid'), ...made('file')].map((construct) => ({ construct })),
    ...empty.slice(0, 2).flatMap((construct) => fillings.map((filling) => ({ construct, ...filling }))),
  ].slice(0, MOST.makings);
}

/** Makes the object, and gives the values of these further calls. Undefined if anything fails. */
async function askObject(
  { kind, making, request }: Trial,
  draft: Draft,
  calls: readonly Call[],
): Promise<unknown[] | undefined> {
  const match = (signature: Signature) => ({ ...signature, written: signature.name, label: signature.name });
  const part = partFor(draft);
  const maker = {
    kind: match({ name: kind.name, parameters: [] }),
    construct: making.construct,
    padding: paddingOf({ argument: 'lists', packages: [], padded: false }, part),
    loads: making.load !== undefined,
    member: () => match(making.load ?? making.place ?? making.construct),
  };
  const first = makingCalls(maker, request.start, making.construct);
  if (!Array.isArray(first)) return undefined;
  const { values, failure } = await kind.file.ask(draft, [...first, ...calls], request);
  return failure ? undefined : values.slice(first.length);
}

/** What a getter gives after these calls, for the whole board or for each cell. */
async function gridGivenBy(
  trial: Trial,
  draft: Draft,
  read: Signature,
  before: readonly Call[] = [],
): Promise<unknown> {
  const { start } = trial.request;
  const { rows, columns, cells } = start.grid;
  if (!read.parameters.includes('row'))
    return (await askObject(trial, draft, [...before, callOf('get', read, start)]))?.at(-1);
  const calls = Array.from(cells, (_, index) => callOf('get', read, start, wordsFor(pointAt(start.grid, index))));
  const values = (await askObject(trial, draft, [...before, ...calls]))?.slice(before.length);
  return values && Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns));
}

async function firstWorking(bench: Bench, trial: Trial, cells: Cells): Promise<Guessed | undefined> {
  const { kind, making, request } = trial;
  const { construct, load, place } = making;
  const { grid: start } = request.start;
  const object = {
    class: kind.name,
    construct: signatureText(construct),
    ...(load && { load: written(load, USUAL_PARAMETERS.load) }),
    ...(place && { place: written(place, USUAL_PARAMETERS.place) }),
    step: 'step',
    read: 'read',
    ...cells,
  };
  const steps = callsAmong(
    kind.methods.filter(({ name }) => !/^(get|is|to)[\p{Lu}_]/u.test(name) || STEPS.test(name)),
    'nothing',
    STEPS,
  )
    .filter(({ parameters }) => parameters.length === 0)
    .slice(0, MOST.steps);
  const counted = callsAmong(
    kind.methods.filter(({ name }) => STEPS.test(name)),
    'n',
    STEPS,
  ).slice(0, 2);
  steps.push(
    ...counted.map(({ name, parameters }) => ({
      name,
      parameters: parameters.map((word) => (word === 'n' ? '1' : word)),
    })),
  );

  const working = async (draft: Draft): Promise<Draft | undefined> => {
    const [listing] = (await askObject(trial, draft, [{ verb: 'members' }])) ?? [];
    const members = membersSchema.safeParse(listing).data?.members;
    if (!members) return undefined;
    const getters = kind.methods.filter(({ name }) => !STEPS.test(name) || /^get/.test(name));
    const reads = distinct([
      ...callsAmong(getters, 'nothing', GETS).filter(({ name }) => GETS.test(name)),
      ...callsAmong(
        getters.filter(({ name }) => !/neighbo|^set/i.test(name) && name !== place?.name),
        'cell',
        GETS,
      )
        .filter(({ parameters }) => parameters.length === 2)
        .slice(0, 4),
      ...callsAmong(getters, 'nothing', GETS),
      ...likeliestFirst(
        members.filter(({ field }) => field),
        GETS,
      ).map(({ name }) => ({ name, parameters: [] })),
    ]).filter((read) => members.some(({ name }) => name === read.name));
    const seen: { read: Signature; padded: boolean; showsStart: boolean }[] = [];
    for (const read of reads) {
      const [first] = gridsIn(await gridGivenBy(trial, draft, read), start);
      const showsStart = first !== undefined && sameGrid(first.grid, start);
      if (first && (showsStart || !first.grid.cells.includes(1))) seen.push({ read, padded: first.padded, showsStart });
      if (showsStart || seen.length === MOST.reads) break;
    }
    if (
      !seen.some(({ showsStart }) => showsStart) &&
      !takesBoard({ parameters: construct.parameters.filter((word) => word !== 'file') })
    )
      return undefined;
    for (const { read, padded, showsStart } of seen) {
      for (const step of steps.filter(({ name }) => name !== read.name)) {
        const named = {
          step: written(step, []),
          read: written(read, []),
          ...(padded && { padded }),
          ...(!showsStart && { checkGenerationZero: false }),
        };
        const stepped = changed(draft, { object: named });
        // Two steps show a method that works the next board out, and does not keep it.
        const boards = await kind.file.show(stepped, requestFor(start, 2));
        const [one, two] = boards;
        if (one && two && !sameGrid(one, two) && looksLikeLife({ start, boards })) return stepped;
      }
    }
    return undefined;
  };
  const draft: Draft = { accepts: ['object'], object, picture: { shown: 'off' } };
  if (![construct, load].some((each) => each?.parameters.includes('file'))) {
    const found = await working(draft);
    return found && { draft: found, guesses: [] };
  }
  const found = await fileFormat(bench, draft, working);
  return found && { draft: found.answer, guesses: found.guesses };
}

/** The method for several steps and the one that counts neighbours are known by their answers. */
async function withOtherMembers(trial: Trial, draft: Draft): Promise<Guessed> {
  const { kind, request } = trial;
  const { world, settings } = partFor(draft);
  const board = new Board(request.start.grid, lawsOf(world, 0));
  const start = board.grid();
  const object: { steps?: string; neighbours?: string } = {};
  const isOpen = ({ isPrivate }: Declaration): boolean => !isPrivate;
  const counts = (row: number, column: number): number => new Board(start, board.laws).countLiveNeighbors(row, column);
  for (const call of settings.object?.padded
    ? []
    : callsAmong(
        kind.methods.filter(isOpen).filter(({ name }) => /neighbo|count|around|adjacent/i.test(name)),
        'cell',
        /neighbo/i,
      )) {
    const points = Array.from(start.cells, (_, index) => pointAt(start, index)).filter(
      ({ row, column }) => !(hasRing(world.edges) && liesOnRing(start, row, column)),
    );
    const values = await askObject(
      trial,
      draft,
      points.map((point) => callOf('get', call, request.start, wordsFor(point))),
    );
    if (points.every(({ row, column }, at) => values?.[at] === counts(row, column)))
      object.neighbours ??= written(call, USUAL_PARAMETERS.neighbours);
  }
  board.step(3);
  for (const call of callsAmong(kind.methods.filter(isOpen), 'n', STEPS).slice(0, 4)) {
    const asStep = signatureText({ ...call, parameters: call.parameters.map((word) => (word === 'n' ? '3' : word)) });
    const [after]: Grid[] = await kind.file.show(changed(draft, { object: { step: asStep } }), request);
    if (after && sameGrid(after, board.grid())) object.steps ??= written(call, USUAL_PARAMETERS.steps);
  }
  return { draft: changed(draft, { object }), guesses: [] };
}
