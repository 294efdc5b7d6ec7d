import type { CallingSettings } from '../../assignment/settings/library.ts';
import type { PartSettings } from '../../assignment/settings/schema.ts';
import { runControl } from '../../languages/control.ts';
import { LANGUAGES, languageOf } from '../../languages/index.ts';
import type { Language } from '../../languages/language.ts';
import type { Ability } from '../../languages/tool.ts';
import type { SubmissionKind } from '../../result/kinds.ts';
import type { Context } from '../../submission/submission.ts';
import { type Kind, type Opened, refused } from '../kind.ts';
import { examineObject, objectCheckIds } from './checks/examine.ts';
import { openAdapter } from './observe/adapter.ts';
import { type Definition, findDefinitions, type Wanted } from './observe/find.ts';
import { acceptedFunctions, openFunction } from './observe/function.ts';
import { openObject } from './observe/object/open.ts';

type Called = Extract<SubmissionKind, 'function' | 'object' | 'adapter'>;
type SettingsOf<Name extends Called> = NonNullable<PartSettings[Name]>;

interface Plan<Settings> {
  /** What `doctor` calls it. */
  readonly noun: string;
  wanted(settings: Settings): Wanted;
  open(context: Context, settings: Settings, found: Definition): Promise<Opened>;
}

export const functionKind: Kind = {
  ...calledKind('function', {
    noun: 'functions',
    wanted: (settings) => ({ what: 'function', names: acceptedFunctions(settings).map(({ name }) => name) }),
    open: openFunction,
  }),
  callsMembers: ({ object }) => !object,
};

export const objectKind: Kind = {
  ...calledKind('object', {
    noun: 'objects',
    wanted: (settings) => ({ what: 'class', names: [settings.class].flat() }),
    async open(context, settings, found) {
      const { submission, survey, askMember } = await openObject(context, settings, found);
      return {
        submission,
        askMember,
        examine: async (wanted) => ({ verdicts: await examineObject(survey(), context.part, settings, wanted) }),
      };
    },
  }),
  callsMembers: ({ object }) => object !== undefined,
  passedByStubs: /^object\/(construct|read$|extends$)/,
  checkIds: (part) => (part.settings.object ? objectCheckIds(part, part.settings.object) : []),
};

export const adapterKind: Kind = calledKind('adapter', {
  noun: 'code behind the adapter',
  wanted: ({ file, uses }) => ({
    what: 'class or function',
    names: [uses].flat(),
    languages: [file].flat().flatMap((path) => languageOf(path) ?? []),
  }),
  open: async (...given) => ({ submission: await openAdapter(...given) }),
});

/** A kind whose code is called rather than run. It exists only where the assignment has its section of settings. */
function calledKind<Name extends Called>(name: Name, { noun, wanted, open }: Plan<SettingsOf<Name>>): Kind {
  return {
    name,
    shows: ['text'],
    canBeWatched: name !== 'adapter',
    async find(context, isDemanded) {
      const { accepts, [name]: settings } = context.part.settings;
      if (!settings) return [];
      const found = await findDefinitions(context, wanted(settings));
      if (Array.isArray(found))
        return found.map((each) => ({
          path: each.path,
          open: () => open(context, settings, each),
          doubt: () => runControl(each.path, context),
        }));
      // Where nothing else is accepted, "there is no such function" says more than "no program was recognised".
      return isDemanded || accepts.every((kind) => kind === name || kind === 'outputs') ? [refused(found)] : [];
    },
    needs(all) {
      const settings = all[name];
      return settings ? abilitiesFor(noun, wanted(settings).languages, settings, all) : [];
    },
  };
}

/** Where the settings name the languages, the class is known to write in them. */
function abilitiesFor(
  noun: string,
  named: readonly Language[] | undefined,
  calling: CallingSettings,
  settings: PartSettings,
): Ability[] {
  return LANGUAGES.filter((language) => named?.includes(language) ?? true).flatMap(({ name, calls }) =>
    calls ? { name: `${name} ${noun}`, ...calls.needs(calling, settings), ...(named && { isEssential: true }) } : [],
  );
}
