import type { Part } from '../../../assignment/assignment.ts';
import type { ObjectSettings } from '../../../assignment/settings/library.ts';
import { judgeText } from '../../../judge/judge-text.ts';
import { readObservation } from '../../../judge/read.ts';
import type { World } from '../../../life/world.ts';
import type { Ruling } from '../../../result/verdict.ts';
import type { Run } from '../observe/object/run.ts';
import type { Role } from '../observe/object/shape.ts';
import type { Survey } from '../observe/object/survey.ts';
import { isFailure } from '../observe/values.ts';

/** All that the check of one member goes by. */
export interface Evidence {
  readonly survey: Survey;
  readonly part: Part;
  readonly settings: ObjectSettings;
  readonly world: World;
}

/** The first run that failed or showed a wrong board, judged just as a case is. */
export function firstFault(runs: readonly Run[], { part, world }: Evidence): Ruling | undefined {
  for (const { start, boards, failure } of runs) {
    const keep = boards.map(({ generation }) => generation);
    const request = { name: 'sample', start, generations: Math.max(0, ...keep), keep };
    const {
      id: _id,
      case: _case,
      ...ruling
    } = judgeText(readObservation({ boards, failure }, request, part), part, world);
    if (ruling.reason) return ruling;
  }
  return undefined;
}

/** Says which call a wrong board came from. A crash speaks for itself. */
export function introduced(fault: Ruling, sentence: string): Ruling {
  return fault.reason === 'mismatch' ? { ...fault, message: `${sentence} ${fault.message}` } : fault;
}

export function labelOf({ shape }: Survey, role: Role): string {
  const member = shape.member(role);
  return isFailure(member) ? (shape.fieldToRead?.label ?? role) : member.label;
}
