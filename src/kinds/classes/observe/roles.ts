import { posix } from 'node:path';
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
    declared(inOrder, short).find((found) => /\bgetNewState\b/.test(codeOf(found)));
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

export function codeOf({ name, source }: StudentClass): string {
  const type = source.types.find((each) => each.name === name);
  return type ? source.code.slice(type.start, type.end) : source.code;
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
  const code = codeOf(found);
  const takesFile = String.raw`\b${found.name.replaceAll('$', '\\$')}\s*\(\s*(final\s+)?([\w.]+\.)?(String|File|Path)\s+[^\s,()]+\s*\)`;
  return new RegExp(takesFile).test(code) && /\bstep\s*\(\s*\)/i.test(code);
}

/** Nested classes count too, after those at the top level. */
function declared(sources: readonly JavaSource[], spelling: RegExp): StudentClass[] {
  const top = sources.flatMap((source) => typesOf(source).map(({ name }) => ({ name, source })));
  const nested = sources.flatMap((source) =>
    [...source.code.matchAll(/(?<![.\w])class\s+(\w+)/g)].map(([, name = '']) => ({ name, source })),
  );
  return [...top, ...nested].filter(({ name }) => spelling.test(name));
}

function readsSecondArgument({ code }: JavaSource): boolean {
  const name = /\bmain\s*\(\s*(?:final\s+)?String\W+(\w+)/.exec(code)?.[1] ?? 'args';
  return new RegExp(String.raw`\b${name}\s*\[\s*1\s*\]`).test(code);
}
