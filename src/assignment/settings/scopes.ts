import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { SubmissionKind } from '../../result/kinds.ts';
import { listed } from '../../support/words.ts';
import type { Problem } from './conflicts.ts';
import { callsTake, startsEmpty } from './library.ts';
import { memberChecks } from './members.ts';
import { type AssignmentSettings, type PartSettings, partSettings } from './schema.ts';
import { readsFiles } from './window.ts';

/** When some settings have an effect. A setting that no scope names always has one. */
interface Scope {
  /** Such as `input.via`, with spaces between them. */
  readonly keys: string;
  /** Completes "It counts only …". */
  readonly only: string;
  applies(part: PartSettings, assignment: AssignmentSettings): boolean;
}

export interface IdleSetting extends Problem {
  /** The first release passed it over in silence, so a course that works may hold it. */
  readonly wasIgnored: boolean;
}

const CALLED = ['function', 'object', 'adapter'] as const;

/** The settings of the first release. Where one of these is idle, grading goes on with a warning. Add none here. */
const RELEASED_SCOPES: readonly Scope[] = [
  { keys: 'program.build program.run input.via', ...accepting('program') },
  {
    keys: 'program.readable',
    only: 'where "accepts" holds program, or with tests',
    applies: (part) => accepts(part, 'program') || part.tests !== undefined,
  },
  {
    keys: 'program.python',
    only: 'where a program, a function, an object or an adapter is accepted',
    applies: (part) => accepts(part, 'program') || isCalled(part),
  },
  {
    keys: 'program.entry input.given java.home java.javafx java.support java.replace',
    only: 'where code is accepted',
    applies: runsCode,
  },
  {
    keys: 'program.entry',
    only: 'without program.run',
    applies: (part) => part.program.run === undefined || part.window !== undefined || isCalled(part),
  },
  { keys: 'java.replace', only: 'with java.support', applies: ({ java }) => java.support !== undefined },
  {
    keys: 'input.format input.file input.header input.alive input.dead input.separator input.verbatim',
    only: 'where a program, a window or Java classes read the board, or a call takes "file"',
    applies: readsBoardFile,
  },
  {
    keys: 'input.format input.header input.alive input.dead input.separator generated.count',
    only: 'without input.verbatim',
    applies: ({ input }) => !input.verbatim,
  },
  {
    keys: 'input.alive input.dead input.separator',
    only: 'with input.format: grid',
    applies: ({ input }) => input.format === 'grid',
  },
  {
    keys: 'generated.generations generated.smallest generated.largest',
    only: 'where generated.count is above 0',
    applies: ({ generated }) => generated.count > 0,
  },
  {
    keys: 'generated.smallest generated.largest',
    only: 'without world.size',
    applies: ({ world }) => world.size === undefined,
  },
  {
    keys: 'text.title text.strict text.layoutCredit',
    only: 'where text.shown is not off',
    applies: ({ text }) => text.shown !== 'off',
  },
  { keys: 'text.title text.strict', ...accepting('program', 'classes', 'outputs') },
  {
    keys: 'picture.anyCellSize picture.tolerance',
    only: 'where picture.shown is not off',
    applies: ({ picture, window }) => picture.shown !== 'off' || window !== undefined,
  },
  {
    keys: 'picture.shown',
    only: 'where a kind of submission that can draw is accepted',
    applies: (part) =>
      part.picture.shown === 'off' || part.accepts.some((kind) => !CALLED.some((each) => each === kind)),
  },
  { keys: 'classes', ...accepting('classes') },
  {
    keys: 'window',
    only: 'where "accepts" holds window',
    applies: (part) =>
      accepts(part, 'window') || (part.window?.handout === 'classic' && accepts(part, 'classes', 'program')),
  },
  {
    keys: 'window.title window.delay',
    only: 'with window.handout: torus, or with no handout',
    applies: ({ window }) => (window?.handout ?? 'torus') === 'torus',
  },
  { keys: 'limits.windowSeconds', only: 'with a window', applies: ({ window }) => window !== undefined },
  {
    keys: 'object.place',
    only: 'where some constructor makes an empty board',
    applies: ({ object }) => !!object && (object.otherConstructors !== undefined || startsEmpty(object)),
  },
];

/** Where one of these is idle, every command refuses the course. A new setting that does not always count goes here. */
const SCOPES: readonly Scope[] = [
  ...CALLED.map((kind) => ({ keys: kind, ...accepting(kind) })),
  {
    keys: 'members',
    only: 'with "function" or "object", and without input.verbatim',
    applies: (part) => (part.function ?? part.object) !== undefined && !part.input.verbatim,
  },
  { keys: 'memory', ...accepting('program', 'function', 'object') },
  {
    keys: 'tests',
    only: 'where code is accepted',
    applies: runsCode,
  },
  { keys: 'deductions', only: 'with scoring: mistakes', applies: (_, { scoring }) => scoring === 'mistakes' },
  {
    keys: 'object.load',
    only: 'where some constructor takes no board',
    applies: ({ object }) =>
      !!object && (object.otherConstructors !== undefined || startsEmpty({ construct: object.construct })),
  },
  {
    keys: 'program.answers program.stepKey program.quitKey program.endless text.from picture.from refuses prints',
    ...accepting('program'),
  },
  { keys: 'text.from', only: 'where text.shown is not off', applies: ({ text }) => text.shown !== 'off' },
  { keys: 'picture.from', only: 'where picture.shown is not off', applies: ({ picture }) => picture.shown !== 'off' },
  {
    keys: 'program.tools',
    only: 'with program.build, program.run or tests.run',
    applies: ({ program, tests }) => (program.build ?? program.run ?? tests?.run) !== undefined,
  },
  {
    keys: 'program.arguments',
    only: 'where "accepts" holds program, and without program.run',
    applies: (part) => accepts(part, 'program') && part.program.run === undefined,
  },
  { keys: 'program.quitKey prints', only: 'without program.endless', applies: ({ program }) => !program.endless },
  {
    keys: 'input.footer',
    only: 'where the board is handed over, without input.verbatim',
    applies: (part) => readsBoardFile(part) && !part.input.verbatim,
  },
  {
    keys: 'window.board window.colours window.answer window.controls.step window.controls.clear window.controls.speed window.controls.faster',
    only: 'without window.handout: torus',
    applies: ({ window }) => window?.handout !== 'torus',
  },
  {
    keys: 'input.ragged',
    only: 'where the board is handed over with input.format: grid',
    applies: (part) => readsBoardFile(part) && part.input.format === 'grid' && !part.input.verbatim,
  },
];

/** The settings of a part that have no effect. One that only spells out its default asks for nothing, and is not among them. */
export function idleIn(part: PartSettings, assignment: AssignmentSettings): IdleSetting[] {
  const idle = [...SCOPES, ...RELEASED_SCOPES].flatMap((scope) => {
    const changed = scope.keys.split(' ').filter((key) => isChanged(part, key.split('.')));
    return changed.length === 0 || scope.applies(part, assignment) ? [] : changed.map((key) => ({ key, scope }));
  });
  return idle
    .filter(({ key }, index) => idle.findIndex((other) => other.key === key) === index)
    .map(({ key, scope }) => ({
      path: key.split('.'),
      message: `this has no effect. It counts only ${scope.only}`,
      wasIgnored: RELEASED_SCOPES.includes(scope),
    }));
}

function isChanged(part: PartSettings, path: readonly string[]): boolean {
  let value: unknown = part;
  let schema: z.ZodType | undefined = partSettings;
  for (const key of path) {
    while (schema instanceof z.ZodOptional || schema instanceof z.ZodPrefault) schema = schema.unwrap() as z.ZodType;
    schema = schema instanceof z.ZodObject ? schema.shape[key] : undefined;
    value = Object(value)[key];
  }
  if (!schema) throw new RangeError(`A scope names ${path.join('.')}, which is no setting.`);
  return value !== undefined && !isDeepStrictEqual(value, schema.safeParse(undefined).data);
}

function accepting(...kinds: SubmissionKind[]): Omit<Scope, 'keys'> {
  return { only: `where "accepts" holds ${listed(kinds, 'or')}`, applies: (part) => accepts(part, ...kinds) };
}

function accepts(part: PartSettings, ...kinds: SubmissionKind[]): boolean {
  return kinds.some((kind) => part.accepts.includes(kind));
}

function isCalled(part: PartSettings): boolean {
  return CALLED.some((kind) => part[kind] !== undefined);
}

function runsCode(part: PartSettings): boolean {
  return accepts(part, 'program', 'classes', 'window') || isCalled(part);
}

function readsBoardFile(part: PartSettings): boolean {
  return (
    accepts(part, 'program', 'classes') ||
    readsFiles(part.window) ||
    callsTake('file', part) ||
    memberChecks(part).some(({ signature }) => signature.parameters.includes('file'))
  );
}
