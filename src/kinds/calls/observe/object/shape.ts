import type { Part } from '../../../../assignment/assignment.ts';
import { requestOn } from '../../../../assignment/samples.ts';
import { type ObjectSettings, USUAL_PARAMETERS } from '../../../../assignment/settings/library.ts';
import { type Signature, signaturesOf } from '../../../../assignment/settings/signature.ts';
import { type Library, looseName, type Member, membersSchema } from '../../../../languages/library.ts';
import { hasRing } from '../../../../life/ring.ts';
import type { Start } from '../../../../life/world.ts';
import type { Failure } from '../../../../result/verdict.ts';
import { argumentsFor } from '../arguments.ts';
import { type Match, matchMember, memberOfFile, missingMember } from '../names.ts';
import { type Padding, paddingOf } from '../padding.ts';
import { isFailure } from '../values.ts';
import { type Reader, readerOf } from './board-field.ts';
import { callOf, makingCalls } from './making.ts';

export const ROLES = ['load', 'place', 'step', 'steps', 'read', 'neighbours'] as const;
export type Role = (typeof ROLES)[number];

/** A student's class, as matched to the assignment's settings. */
export interface Shape {
  readonly kind: Match;
  readonly ancestors: readonly string[];
  /** The accepted constructor that works, or else one that does not. */
  readonly construct: Signature;
  readonly canBeMade: boolean;
  readonly padding: Padding;
  /** The rule passes the board's outer cells by, so nobody need be able to count their neighbours. */
  readonly hasRing: boolean;
  /** Whether `load` is there to put the board into an object whose constructor takes none. */
  readonly loads: boolean;
  /** The member that plays a role, or why none does. */
  member(role: Role): Match | Failure;
  /** Where the getter is missing or returns nothing, the field that it should have given. It keeps the other checks alive. */
  readonly fieldToRead?: Match | undefined;
}

export async function shapeOf(
  library: Library,
  settings: ObjectSettings,
  part: Part,
  samples: readonly [Start, ...Start[]],
): Promise<Shape | Failure> {
  const padding = paddingOf(settings, part);
  const request = requestOn(samples[0]);
  const kind = await memberOfFile(library, signaturesOf(settings.class), request);
  if (isFailure(kind)) return kind;
  const name = kind.written;
  const { values } = await library.ask([{ verb: 'members', name: kind.name }], request);
  const { construct, members } = await firstObject(library, kind, settings, samples, padding);
  const accepted = (role: Role): Signature[] => signaturesOf(settings[role] ?? [], USUAL_PARAMETERS[role]);
  const matched = (role: Role): Match | Failure => {
    if (!Array.isArray(members)) return members;
    const able = role === 'read' ? members : members.filter(({ field }) => !field);
    return matchMember(accepted(role), able) ?? missingMember(name, accepted(role), members);
  };
  if (Array.isArray(members) && areAllRenamed(members, ROLES.flatMap(accepted))) {
    const { message } = missingMember(name, accepted('step'), members);
    return {
      reason: 'needs-person',
      message: `None of the methods has a name that the assignment asks for. ${message}`,
    };
  }
  const handed = padding.around(samples[0]);
  const loads = settings.load !== undefined;
  const step = matched('step');
  const making = makingCalls({ kind, construct, padding, loads, member: matched }, samples[0], construct);
  const { read, fieldToRead }: Reader = Array.isArray(members)
    ? await readerOf(matched('read'), {
        library,
        members,
        making: Array.isArray(making) ? making : [callOf('new', { ...construct, name: kind.name }, handed)],
        step: isFailure(step) ? [] : [callOf('do', step, handed)],
        request,
        padding,
      })
    : { read: members };
  return {
    kind: { ...kind, label: name },
    ancestors: membersSchema.safeParse(values[0]).data?.ancestors ?? [],
    construct,
    canBeMade: Array.isArray(members),
    padding,
    hasRing: part.readings.some(({ edges }) => hasRing(edges)),
    loads,
    member: (role) => (role === 'read' ? read : matched(role)),
    fieldToRead,
  };
}

/** It has methods of its own, so it is no empty shell, and none is called what the assignment says. */
function areAllRenamed(members: readonly Member[], asked: readonly Signature[]): boolean {
  const methods = members
    .filter(({ field, name }) => !field && !name.startsWith('__'))
    .map(({ name }) => looseName(name));
  return methods.length > 0 && !asked.some(({ name }) => methods.includes(looseName(name)));
}

/** Python and JavaScript have no fields until there is an object, so members are listed from one. */
async function firstObject(
  library: Library,
  kind: Match,
  settings: ObjectSettings,
  samples: readonly Start[],
  padding: Padding,
): Promise<{ construct: Signature; members: Member[] | Failure }> {
  const failed: { construct: Signature; members: Failure }[] = [];
  for (const construct of signaturesOf(settings.construct)) {
    for (const start of samples) {
      const handed = padding.around(start);
      const make = { verb: 'new', name: kind.name, arguments: argumentsFor(construct, handed) } as const;
      const { values, failure } = await library.ask([make, { verb: 'members' }], requestOn(start));
      if (!failure) {
        const members = membersIn(values[1]);
        const load = matchMember(signaturesOf(settings.load ?? [], USUAL_PARAMETERS.load), members);
        if (!load) return { construct, members };
        const loading = { verb: 'do', name: load.name, arguments: argumentsFor(load, handed) } as const;
        const loaded = await library.ask([make, loading, { verb: 'members' }], requestOn(start));
        return { construct, members: loaded.failure ? members : membersIn(loaded.values[2]) };
      }
      failed.push({ construct, members: constructorFailure(failure, kind, construct) });
      if (failure.reason !== 'crashed') break;
    }
  }
  const telling = failed.find(({ members }) => members.reason !== 'missing') ?? failed[0];
  if (!telling) throw new Error('The settings name no constructor.');
  return telling;
}

function membersIn(value: unknown): Member[] {
  return membersSchema.safeParse(value).data?.members ?? [];
}

/** A driver does not know the words that the assignment has for a constructor's parameters. */
export function constructorFailure(failure: Failure, { written: name }: Match, { parameters }: Signature): Failure {
  if (failure.reason !== 'missing') return failure;
  return {
    reason: 'missing',
    message: `${name} has no constructor ${name}(${parameters.join(', ')}) that can be called.`,
  };
}
