import { type Signature, type Signatures, signaturesOf } from './signature.ts';

/** Parameters that make a member be called for one cell after another. */
export const CELL_WORDS: readonly string[] = ['row', 'column', 'cell', 'alive', 'count'];

export interface MemberCheck {
  readonly id: string;
  readonly signature: Signature;
}

/** A bare name takes the grid in an assignment of functions, and nothing in one of objects. */
export function memberChecks({
  members = [],
  object,
}: {
  members?: Signatures | undefined;
  object?: object | undefined;
}): MemberCheck[] {
  return signaturesOf(members, object ? [] : ['grid']).map((signature, index, all) => {
    const earlier = all.slice(0, index).filter(({ name }) => name === signature.name).length;
    return { id: `member/${signature.name}${earlier > 0 ? `-${earlier + 1}` : ''}`, signature };
  });
}
