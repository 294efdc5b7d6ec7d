import { takesBoard } from '../../../../assignment/settings/library.ts';
import type { Signature } from '../../../../assignment/settings/signature.ts';
import type { Argument, Call } from '../../../../languages/library.ts';
import { livePoints } from '../../../../life/grid.ts';
import type { Point } from '../../../../life/point.ts';
import type { Start } from '../../../../life/world.ts';
import type { Failure } from '../../../../result/verdict.ts';
import { argumentsFor } from '../arguments.ts';
import type { Match } from '../names.ts';
import type { Padding } from '../padding.ts';
import { isFailure } from '../values.ts';

interface Maker {
  readonly kind: Match;
  readonly construct: Signature;
  readonly padding: Padding;
  readonly loads: boolean;
  member(role: 'load' | 'place'): Match | Failure;
}

/** The calls that give an object with this board. */
export function makingCalls(shape: Maker, board: Start, construct: Signature): Call[] | Failure {
  const start = shape.padding.around(board);
  const make: Call = { verb: 'new', name: shape.kind.name, arguments: argumentsFor(construct, start) };
  if (takesBoard(construct)) return [make];
  const live = livePoints(start.grid);
  // Another constructor is to make an empty board by itself.
  if (shape.loads && (construct === shape.construct || live.length > 0)) {
    const load = shape.member('load');
    return isFailure(load) ? load : [make, callOf('do', load, start)];
  }
  if (live.length === 0) return [make];
  const place = shape.member('place');
  return isFailure(place) ? place : [make, ...live.map((point) => callOf('do', place, start, wordsFor(point)))];
}

export function callOf(verb: Call['verb'], member: Signature, start: Start, own?: Record<string, Argument>): Call {
  return { verb, name: member.name, arguments: argumentsFor(member, start, own) };
}

export function wordsFor({ row, column }: Point): Record<string, Argument> {
  return { row, column };
}
