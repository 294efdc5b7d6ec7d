import { readFileSync } from 'node:fs';
import { packagePath } from '../host/package.ts';
import type { SyntaxNode } from './syntax.ts';

/** What a node can be to the search for faulty lines. */
export type Role =
  /** Has a value, and may stand in brackets. */
  | 'expression'
  /** Lies inside an expression without being one, as a list of arguments does. */
  | 'inner'
  /** May stand in a branch of an `if`. */
  | 'statement'
  | 'block'
  | 'loop'
  | 'function'
  | 'call'
  | 'subscript'
  | 'member'
  | 'number'
  | 'string'
  /** Its first named child is set to its last. */
  | 'assignment'
  /** Brings in a variable, with or without a value. */
  | 'declarator';

/** How code is recognised and written in one language, so that one set of edits serves all. */
export interface Editing {
  /** The types of node that have each role. */
  readonly roles: Readonly<Record<Role, RegExp>>;
  readonly words: Readonly<Record<'and' | 'or' | 'not' | 'true' | 'false' | 'self' | 'end' | 'elseIf', string>>;
  /** An assignment to a plain name makes a new local variable. */
  readonly assignmentDeclares: boolean;
  choice(condition: string, yes: string, no: string): string;
  /** An `if` statement that starts at this indentation, as its branches do. */
  branch(condition: string, yes: string, no: string | undefined, indent: string): string;
  /** Several statements where one stood. */
  together(statements: readonly string[], indent: string): string;
  declaration(name: string, value: string): string;
  /** Absent where an array does not know its length. */
  readonly lengthOf?: (array: string) => string;
  /** Copies that share no row with the grid. */
  copiesOf(grid: string): string[];
  /** Puts statements off until `run`. They know each of these variables with `Now` after its name. */
  readonly deferral?: {
    start: string;
    add(kept: readonly string[], statements: string, indent: string): string;
    run: string;
  };
  /** Other texts for a node, which mend slips that only this language has. */
  rewrites?(node: SyntaxNode): string[];
  /** Other texts for a line that may keep a file from loading. */
  mendings?(line: string, previous: string): string[];
  readonly switching: Switching;
}

/**
 * Many edits are built into one copy of a program, and each run chooses one by `EDIT_VARIABLE`. The code that reads it
 * is in `drivers/edits/`.
 */
export interface Switching {
  /** The expressions for the chosen edit, for whether it is in a range, and for counting a turn of a loop. */
  terms(file: number): { chosen: string; among(first: number, last: number): string; turn: string };
  /** What the terms need, put before a file's first statement or after its last. */
  before?(file: number): string;
  after?(file: number): string;
  /** A last change to the whole file. */
  adapt?(text: string, file: number): string;
}

/** Holds the number of an edit, and the turns that loops may take. With -1 turns, reaching the edit ends the run. */
export const EDIT_VARIABLE = 'LIFECHECK_EDIT';

export function switchSource(name: string): string {
  return readFileSync(packagePath('drivers', 'edits', name), 'utf8');
}

export function oneOf(types: string): RegExp {
  return new RegExp(`^(?:${types.trim().split(/\s+/).join('|')})$`);
}

/** What the languages with braces share. */
export const BRACES: Pick<Editing, 'words' | 'assignmentDeclares' | 'choice' | 'branch' | 'together'> = {
  words: { and: '&&', or: '||', not: '!', true: 'true', false: 'false', self: 'this.', end: ';', elseIf: 'else if' },
  assignmentDeclares: false,
  choice: (condition, yes, no) => `(${condition} ? ${yes} : ${no})`,
  branch: (condition, yes, no) => `{ if (${condition}) { ${yes} }${no === undefined ? '' : ` else { ${no} }`} }`,
  together: (statements) => `{ ${statements.join(' ')} }`,
};
