import { adapterKind, functionKind, objectKind } from './calls/kind.ts';
import { classesKind } from './classes/kind.ts';
import type { Kind } from './kind.ts';
import { outputsKind } from './outputs/kind.ts';
import { picturesKind } from './pictures/kind.ts';
import { programKind } from './program/kind.ts';
import { windowKind } from './window/kind.ts';

/** In the order of recognition: the more a kind asks of a submission, the earlier it stands. */
export const KINDS: readonly Kind[] = [
  adapterKind,
  objectKind,
  functionKind,
  classesKind,
  windowKind,
  programKind,
  outputsKind,
  picturesKind,
];
