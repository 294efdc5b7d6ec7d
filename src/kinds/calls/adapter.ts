import type { Kind } from '../kind.ts';
import { calledKind } from './kind.ts';
import { findAdapted, openAdapter } from './observe/adapter.ts';

export const adapterKind: Kind = calledKind('adapter', findAdapted, async (context, settings) => ({
  submission: await openAdapter(context, settings),
}));
