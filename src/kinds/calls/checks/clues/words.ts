import { errorKindOf } from '../../../../result/error-kind.ts';
import type { MistakeKind } from '../../../../result/kinds.ts';
import type { Mistake } from '../../../../result/schema.ts';
import type { Ruling } from '../../../../result/verdict.ts';

/** The key comes from the label, so a label holds only the assignment's names, and none that a student chose. */
export function memberMistake(kind: MistakeKind, label: string, message: string, lookFor: string): Mistake {
  const key = `${kind}/${label.replace(/\W+/g, '-').replace(/-$/, '')}`;
  return { kind, key, label, message, lookFor: `${lookFor}.` };
}

/** For a member that is missing or never returns. `role` is such as "the getter", and `call` is such as "getBoard()". */
export function stoppage(kind: MistakeKind, role: string, call: string, ruling: Ruling): Mistake | undefined {
  const told = (does: string, lookFor: string): Mistake =>
    memberMistake(kind, `${role} ${does}`, `${call} ${does}.`, lookFor);
  if (ruling.reason === 'missing')
    return memberMistake(
      kind,
      `${role} is missing`,
      ruling.message,
      'its name and its parameters: compare them with the handout',
    );
  if (ruling.reason === 'timeout') return told('does not finish', 'a loop whose condition never becomes false');
  if (ruling.reason !== 'crashed') return undefined;
  const error = errorKindOf(ruling);
  if (error === 'never-made')
    return told('uses something never made', 'an array that is declared, and used before it is created');
  if (error === 'bad-index')
    return told('uses an index that is out of range', 'a loop that goes one too far, or an array that is too small');
  return told('crashes', 'the line that the error names');
}
