import type { Student } from '../../result/class.ts';

export const PLATFORM_NAMES = [
  'gradescope',
  'moodle',
  'blackboard',
  'brightspace',
  'canvas',
  'classroom50',
  'github-classroom',
  'folder',
] as const;
export type PlatformName = (typeof PLATFORM_NAMES)[number];

/** A file or folder at the top of a download. */
export interface Item {
  readonly name: string;
  readonly isFolder: boolean;
}

export interface Listing {
  /** Of the folder that holds the items. */
  readonly name?: string;
  /** Sorted by name. */
  readonly items: readonly Item[];
  /** The text of a receipt or of a list of submitters. */
  read(name: string): Promise<string>;
}

/** An item that holds a student's work. A folder gives its contents, and a file goes under the name it was sent with. */
export interface Piece {
  readonly item: string;
  readonly sentAs?: string | undefined;
  /** Files at the top of the folder that the platform put there. */
  readonly without?: readonly string[];
}

/** What one student or one group handed in. */
export interface HandIn {
  /** Tells it from the others, in this download and in a later one. */
  readonly key: string;
  readonly name: string;
  readonly students: readonly Student[];
  readonly late: boolean;
  /** When the platform got it, as `readTime` takes it. */
  readonly time?: string | undefined;
  /** Empty when there is nothing to run, as with a text entry. */
  readonly pieces: readonly Piece[];
  /** The items that it accounts for besides: receipts, text entries and earlier attempts. */
  readonly setAside: readonly string[];
  readonly notes: readonly string[];
}

/** How one course platform lays out its download. */
export interface Platform {
  readonly name: PlatformName;
  /** Completes "The download is …". */
  readonly description: string;
  /** Files of the platform's own, which belong to no student. */
  readonly ownFiles?: readonly string[];
  recognises(items: readonly Item[], folder: string): boolean;
  handIns(listing: Listing): Promise<HandIn[]>;
}
