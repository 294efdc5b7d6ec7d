import type { Kind } from '../kind.ts';
import { examineObject, objectCheckIds } from './checks/examine.ts';
import { calledKind } from './kind.ts';
import { findClass, openObject } from './observe/object/open.ts';

export const objectKind: Kind = {
  ...calledKind('object', findClass, async (context, settings) => {
    const { submission, survey } = await openObject(context, settings);
    return {
      submission,
      examine: async (wanted) => ({ verdicts: await examineObject(survey, context.part, settings, wanted) }),
    };
  }),
  checkIds: (part) => (part.settings.object ? objectCheckIds(part, part.settings.object) : []),
};
