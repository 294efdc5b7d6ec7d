import { KINDS } from '../kinds/index.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Failure } from '../result/verdict.ts';
import type { Context } from '../submission/submission.ts';
import { listed } from '../support/words.ts';

export type Recognised =
  { readonly kind: Kind; readonly refusal?: undefined } | { readonly kind?: Kind; readonly refusal: Failure };

/** Finds the kind of a submission. Where it could be several, one that the assignment accepts comes first. */
export async function recognise(context: Context, forced?: Kind['name']): Promise<Recognised> {
  const { accepts } = context.part.settings;
  const name = forced ?? (context.command === undefined ? undefined : 'program');
  const candidates = KINDS.filter((kind) => name === undefined || kind.name === name);
  const isAccepted = (kind: Kind): boolean => accepts.includes(kind.name);
  for (const kind of [...candidates.filter(isAccepted), ...candidates.filter((each) => !isAccepted(each))]) {
    if (name === undefined && !(await kind.recognises(context))) continue;
    if (isAccepted(kind)) return { kind };
    const message = `This submission is of the kind "${kind.name}", but the assignment accepts only ${listed(
      accepts.map((each) => `"${each}"`),
      'or',
    )}.`;
    return { kind, refusal: { reason: 'not-accepted', message } };
  }
  const { files } = context.handedIn;
  if (files.length === 0) return { refusal: { reason: 'missing', message: 'The submission holds no files.' } };
  const message = 'No program was recognised among these files. If there is one, say how to run it with --command.';
  return {
    refusal: {
      reason: 'needs-person',
      message,
      detail: [...files.slice(0, 10), ...(files.length > 10 ? ['…'] : [])].join('\n'),
    },
  };
}
