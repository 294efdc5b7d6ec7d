import type { CallingSettings } from '../assignment/settings/library.ts';
import type { SourceFile } from '../submission/source-files.ts';

/** What to load, in any language. */
export interface Loading {
  readonly entry: SourceFile;
  readonly settings: CallingSettings;
  /** The instructor's, with the path that it takes beside the student's files. */
  readonly adapter?: SourceFile | undefined;
}
