import type { Part, RunRequest } from '../../assignment/assignment.ts';
import { type CallingSettings, functionSettings } from '../../assignment/settings/library.ts';
import type { Definition } from '../../kinds/calls/observe/find.ts';
import { openFunction } from '../../kinds/calls/observe/function.ts';
import { openObject } from '../../kinds/calls/observe/object/open.ts';
import { languageOf } from '../../languages/index.ts';
import type { Answer, Call, Library } from '../../languages/library.ts';
import type { Grid } from '../../life/grid.ts';
import { type Bench, type Draft, partFor } from '../draft.ts';
import { symbolsFor } from '../input/formats.ts';
import { type Declaration, declaredIn } from '../source/declarations.ts';

/** What the cells of a grid are made of. */
export type Cells = Partial<Pick<CallingSettings, 'argument' | 'characters' | 'packages'>>;

const PACKAGES = ['numpy', 'scipy'];

/** One source file, loaded once for each kind of cell, and called under any settings. */
export class CalledFile {
  readonly #libraries = new Map<string, Promise<Library>>();
  /** A library writes the board's file as its part says, so each try changes this one. */
  readonly #part: Part = partFor({});

  constructor(
    private readonly bench: Bench,
    readonly file: Definition,
    readonly declared: readonly Declaration[],
    /** The likeliest first. */
    readonly cells: readonly Cells[],
  ) {}

  async ask(draft: Draft, calls: readonly Call[], request: RunRequest): Promise<Answer> {
    return (await this.#libraryFor(draft, request)).ask(calls, request);
  }

  /** The boards that the draft's function or object gives, just as in a grading. */
  async show(draft: Draft, request: RunRequest): Promise<Grid[]> {
    const library = await this.#libraryFor(draft, request);
    const { handedIn, sandbox, obstacles } = this.bench;
    const context = { handedIn, sandbox, part: this.#part };
    const { object, function: called } = this.#part.settings;
    const found = { ...this.file, load: async () => library };
    const opened = object
      ? await openObject(context, object, found)
      : called && (await openFunction(context, called, found));
    const { boards = [], failure } = (await opened?.submission.observe(request)) ?? {};
    // That a guess gave no board says something of the guess, and nothing of the code.
    if (failure?.place || failure?.reason === 'build-failed') obstacles.push(failure);
    return failure ? [] : boards.filter(({ generation }) => generation > 0 || !object).map(({ grid }) => grid);
  }

  #libraryFor(draft: Draft, request: RunRequest): Promise<Library> {
    Object.assign(this.#part, partFor(draft, request));
    const { argument, characters, padded } = draft.object ?? draft.function ?? {};
    const isCompiled = this.file.language.name === 'C';
    const key = JSON.stringify([argument, characters, isCompiled && padded]);
    const known = this.#libraries.get(key);
    if (known) return known;
    // C gets a caller for each name in its settings, so one build serves for all of them.
    const settings = {
      ...functionSettings.parse({ name: 'step', argument, characters, padded }),
      name: this.declared.flatMap(({ name, owner }) => [name, owner ?? name]).filter((name) => name !== 'main'),
    };
    const { handedIn, sandbox, closers } = this.bench;
    const library = this.file.load({ handedIn, sandbox, part: this.#part }, { entry: this.file, settings });
    closers.push(() =>
      library.then(
        (each) => each.close(),
        () => undefined,
      ),
    );
    this.#libraries.set(key, library);
    return library;
  }
}

export async function calledFiles(bench: Bench): Promise<CalledFile[]> {
  const files: CalledFile[] = [];
  const read = await Promise.all(
    bench.clues.sources.flatMap(async (source) => {
      const language = languageOf(source.path);
      const load = language?.calls?.load;
      return language && load
        ? [{ file: { ...source, language, load }, declared: await declaredIn(source, language) }]
        : [];
    }),
  );
  for (const { file, declared } of read.flat()) {
    const stem = file.path.replace(/\.h(pp|h)?$/, '.');
    // A header is called through the file that defines what it declares.
    const isDefinedElsewhere =
      stem !== file.path && read.flat().some((other) => other.file !== file && other.file.path.startsWith(stem));
    const header = read
      .flat()
      .find(
        (other) =>
          /\.h(pp|h)?$/.test(other.file.path) &&
          other.file !== file &&
          file.path.startsWith(other.file.path.replace(/h(pp|h)?$/, '')),
      );
    if (!isDefinedElsewhere)
      files.push(
        new CalledFile(bench, file, [...declared, ...(header?.declared ?? [])], await cellsFor(file, declared, bench)),
      );
  }
  return files;
}

async function cellsFor(file: Definition, declared: readonly Declaration[], { clues }: Bench): Promise<Cells[]> {
  const { imports } = await file.language.scan(file);
  const packages = PACKAGES.filter((each) => imports.some(({ name }) => name.split('.')[0] === each));
  const types = declared.flatMap(({ parameters }) => parameters.map(({ type }) => type)).join(' ');
  const isTyped = ['C', 'Java'].includes(file.language.name);
  const marked = symbolsFor(clues)
    .filter(({ value, cost }) => cost < 2 && /^[ -~]{2}$/.test(value.alive + value.dead))
    .slice(0, 3)
    .map(({ value }): Cells => ({ characters: value }));
  const flags: Cells[] = isTyped ? [] : [{ argument: 'booleans' }];
  const arrays: Cells[] = packages.length > 0 ? [{ argument: 'numpy' }, { argument: 'numpy-booleans' }] : [];
  const numbers: Cells[] =
    isTyped && /\bchar\b/.test(types) && file.language.name === 'C' ? [{ characters: 'numbers' }] : [];
  const first = /ndarray/.test(types) ? arrays : /\[bool|boolean\[/.test(types) ? flags : [];
  const all = [...first, {}, ...arrays, ...marked, ...numbers, ...flags];
  return [...new Set(all)].map((cells) => ({ ...cells, ...(packages.length > 0 && { packages }) }));
}
