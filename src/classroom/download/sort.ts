import { blackboard } from './blackboard.ts';
import { brightspace } from './brightspace.ts';
import { canvas } from './canvas.ts';
import { classroom50, githubClassroom } from './github.ts';
import { gradescope } from './gradescope.ts';
import { moodle } from './moodle.ts';
import { plainFolder } from './plain-folder.ts';
import type { HandIn, Item, Listing, Platform, PlatformName } from './platform.ts';

/** The surest signs come first. */
const PLATFORMS: readonly Platform[] = [
  gradescope,
  moodle,
  blackboard,
  brightspace,
  canvas,
  classroom50,
  githubClassroom,
  plainFolder,
];

export interface Sorted {
  readonly platform: Platform;
  readonly handIns: readonly HandIn[];
  /** The items that belong to nobody. */
  readonly strays: readonly string[];
}

/** Gives every item of a download to a student, or lists it as a stray. */
export async function sortDownload(listing: Listing, name?: PlatformName): Promise<Sorted> {
  const platform = PLATFORMS.find((each) => each.name === name) ?? recognise(listing.items, listing.name);
  const handIns = await platform.handIns(listing);
  const claimed = new Set([
    ...(platform.ownFiles ?? []),
    ...handIns.flatMap(({ pieces, setAside }) => [...pieces.map(({ item }) => item), ...setAside]),
  ]);
  return { platform, handIns, strays: listing.items.map((item) => item.name).filter((item) => !claimed.has(item)) };
}

export function recognise(items: readonly Item[], folder = ''): Platform {
  return PLATFORMS.find((platform) => platform.recognises(items, folder)) ?? plainFolder;
}
