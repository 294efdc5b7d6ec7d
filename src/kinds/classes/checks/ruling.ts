import type { Ruling } from '../../../result/verdict.ts';
import type { Seen } from '../observe/facts.ts';

/** Judges facts only when all of them were gathered, and fails nobody on the strength of a guess. */
export function rule<Facts extends object>({ value, failure }: Seen<Facts>, judge: (facts: Facts) => Ruling): Ruling {
  if (failure || !value) return failure ?? { reason: 'grader-fault', message: 'lifecheck got no answer from Java.' };
  const ruling = judge(value);
  if (ruling.reason !== 'mismatch' || !('guessed' in value && value.guessed)) return ruling;
  const message = `The code does not name its states DEAD, ALIVE and SAME, so lifecheck had to guess which is which. If it guessed right: ${ruling.message}`;
  return { ...ruling, reason: 'needs-person', message };
}
