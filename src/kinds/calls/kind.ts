import type { SubmissionKind } from '../../result/kinds.ts';
import type { Failure } from '../../result/verdict.ts';
import type { Context } from '../../submission/submission.ts';
import type { Kind, Opened } from '../kind.ts';
import type { Definition } from './observe/find.ts';
import { isFailure } from './observe/values.ts';

type Called = Extract<SubmissionKind, 'function' | 'object' | 'adapter'>;
type SettingsOf<Name extends Called> = NonNullable<Context['part']['settings'][Name]>;

/** A kind whose code is called rather than run. It exists only where the assignment has its section of settings. */
export function calledKind<Name extends Called>(
  name: Name,
  find: (context: Context, settings: SettingsOf<Name>) => Promise<Definition | Failure>,
  open: (context: Context, settings: SettingsOf<Name>) => Promise<Opened>,
): Kind {
  return {
    name,
    shows: ['text'],
    async recognises(context) {
      const { accepts, [name]: settings } = context.part.settings;
      if (!settings) return false;
      // Where nothing else is accepted, "there is no such function" says more than "no program was recognised".
      const isOnlyKind = accepts.every((kind) => kind === name || kind === 'outputs');
      return isOnlyKind || !isFailure(await find(context, settings));
    },
    open(context) {
      const settings = context.part.settings[name];
      if (!settings) throw new Error(`The assignment has no "${name}" section.`);
      return open(context, settings);
    },
  };
}
