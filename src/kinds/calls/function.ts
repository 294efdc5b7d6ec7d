import type { Kind } from '../kind.ts';
import { calledKind } from './kind.ts';
import { findFunction, openFunction } from './observe/function.ts';

export const functionKind: Kind = calledKind('function', findFunction, async (context, settings) => ({
  submission: await openFunction(context, settings),
}));
