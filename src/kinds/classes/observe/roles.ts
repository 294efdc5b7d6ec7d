import { posix } from 'node:path';
import { nextOf, placesOf, says, type Tokens } from '../../../languages/code.ts';
import { mainsIn } from '../../../languages/java/methods.ts';
import { sourcesNeededBy, typesOf } from '../../../languages/java/needed.ts';
import type { JavaSource } from '../../../languages/java/scan.ts';

/** The classes that the handout names. */
export type Role = 'Board' | 'ConwayCell' | 'FredkinCell' | 'GameOfLife';
export type CellRole = Extract<Role, `${string}Cell`>;

/** The student's class for a role. */
export interface StudentClass {
  readonly name: string;
  readonly source: JavaSource;
}

export type Roles = Partial<Record<Role, StudentClass>>;

const spellings: Readonly<Record<Role, RegExp>> = {
  Board: /^board$/i,
  ConwayCell: /^conways?_?cells?$/i,
  FredkinCell: /^fredkins?_?cells?$/i,
  GameOfLife: /^game_?of_?life$/i,
};

/** Finds the handout's classes. Of several copies, those that go with the chosen Board come first. */
export function rolesIn(sources: readonly JavaSource[]): Roles {
  const Board = findBoard(sources);
  const isBeside = ({ path }: JavaSource): boolean => posix.dirname(path) === posix.dirname(Board?.source.path ?? '');
  const used = Board ? sourcesNeededBy([Board.source], sources) : [];
  const inOrder = [...used, ...sources.filter(isBeside), ...sources];
  const cell = (role: CellRole, short: RegExp): StudentClass | undefined =>
    declared(inOrder, spellings[role])[0] ??
    declared(inOrder, short).find((found) => says(tokensOf(found), 'getNewState'));
  return {
    Board,
    ConwayCell: cell('ConwayCell', /^conways?$/i),
    FredkinCell: cell('FredkinCell', /^fredkins?$/i),
    GameOfLife: declared(inOrder, spellings.GameOfLife)[0],
  };
}

/** Whether these are the handout's classes, and not a program that takes a board and a number of generations. */
export function areHandoutClasses(sources: readonly JavaSource[]): boolean {
  const own = sources.filter(({ support }) => !support);
  const { Board, ConwayCell, FredkinCell } = rolesIn(own);
  const hasCells = ConwayCell !== undefined || FredkinCell !== undefined;
  const mains = own.filter(({ types }) => types.some(({ hasMain }) => hasMain));
  const isProgram = mains.some(readsSecondArgument);
  if (Board && followsHandout(Board)) return hasCells || !isProgram;
  return hasCells ? !isProgram : Board !== undefined && mains.length === 0;
}

function tokensOf({ name, source }: StudentClass): Tokens {
  return (source.types.find((each) => each.name === name) ?? source).tokens;
}

function findBoard(sources: readonly JavaSource[]): StudentClass | undefined {
  const named = declared(sources, spellings.Board);
  const knowsCells = ({ source }: StudentClass): boolean =>
    [...source.words].some((word) => spellings.ConwayCell.test(word));
  const renamed = (): StudentClass | undefined =>
    declared(sources, /./).find((found) => followsHandout(found) && knowsCells(found));
  return named.find(followsHandout) ?? named[0] ?? renamed();
}

function followsHandout(found: StudentClass): boolean {
  const tokens = tokensOf(found);
  const takesFile = (at: number): boolean => {
    const end = nextOf(tokens, at, ')', ',');
    return tokens[end]?.text === ')' && says(tokens.slice(end - 2, end), 'String|File|Path _');
  };
  const steps = placesOf(tokens, '_ ( )').some((at) => tokens[at]?.text.toLowerCase() === 'step');
  return steps && placesOf(tokens, `${found.name} (`).some(takesFile);
}

/** Nested classes count too, after those at the top level. */
function declared(sources: readonly JavaSource[], spelling: RegExp): StudentClass[] {
  const top = sources.flatMap((source) => typesOf(source).map(({ name }) => ({ name, source })));
  const nested = sources.flatMap((source) =>
    source.declarations.filter(({ keyword }) => keyword === 'class').map(({ name }) => ({ name, source })),
  );
  return [...top, ...nested].filter(({ name }) => spelling.test(name));
}

function readsSecondArgument({ tokens }: JavaSource): boolean {
  return says(tokens, `${mainsIn(tokens).find(({ parameter }) => parameter)?.parameter ?? 'args'} [ 1 ]`);
}
