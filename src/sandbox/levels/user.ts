import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../../support/errors.ts';
import { literally } from '../../support/words.ts';
import { isReachable, reachableTempFolder } from '../toolchain/access.ts';
import { mirrorOf, sharedMirrorOf } from '../toolchain/mirror.ts';
import { asUser } from '../workspace/users.ts';
import { JobWorkspace } from '../workspace/workspace.ts';
import type { Enclosure, Level, Plan } from './level.ts';
import { closeSecrets, presentSecrets } from './secrets.ts';

const sharedFolders = ['/tmp', '/var/tmp', '/dev/shm', '/run/lock'];

/** The job runs as a user who owns nothing but its workspace. It needs root, and no namespaces. */
export function userLevel(secrets: readonly string[]): Level {
  if (process.platform !== 'linux' || process.getuid?.() !== 0) {
    throw new SetupError('The sandbox level user needs root, on Linux.', 'Unset LIFECHECK_SANDBOX to use another.');
  }
  return {
    changesUser: true,
    parentFolder: reachableTempFolder(),
    countsProcesses: true,
    enclose: (plan) => enclose(plan, presentSecrets(secrets)),
  };
}

function enclose(plan: Plan, secrets: readonly string[]): Enclosure {
  closeSecrets(secrets);
  const { user } = plan.workspace;
  if (user === undefined) throw new Error('This workspace was made by another sandbox.');
  const copies = copiesOfPrivatePaths(plan, secrets);
  const moved = relocation(copies);
  const libraries = plan.installations.flatMap(({ folders }) => folders).flatMap((path) => copies.get(path) ?? []);
  const groups = plan.readable.flatMap((path) => JobWorkspace.holding(path)?.user ?? []);
  return {
    command: [...asUser(user, groups), ...plan.command.map(moved)],
    environment: {
      // A program may have the old place of its libraries built in.
      ...(libraries.length > 0 && { LD_LIBRARY_PATH: libraries.map((folder) => join(folder, 'lib')).join(':') }),
      ...Object.fromEntries(Object.entries(plan.environment).map(([name, value]) => [name, moved(value)])),
    },
    strayFiles: () => sharedFolders.flatMap((folder) => filesOwnedBy(user, folder)),
  };
}

/** Opening a home folder to let the job reach a toolchain in it would open all the rest too. */
function copiesOfPrivatePaths(
  { readable, installations, workspace }: Plan,
  secrets: readonly string[],
): Map<string, string> {
  const copies = new Map<string, string>();
  for (const path of installations.flatMap(({ folders }) => folders)) {
    if (!isReachable(path)) copies.set(path, sharedMirrorOf(path, secrets));
  }
  for (const path of readable) {
    if (copies.has(path) || JobWorkspace.holding(path) || isReachable(path)) continue;
    copies.set(path, mirrorOf(path, workspace.newFolder(), secrets));
  }
  return copies;
}

/** Replaces the paths wherever they stand in an argument, as in `-cp a:b` or `--module-path=a`. */
function relocation(copies: ReadonlyMap<string, string>): (text: string) => string {
  if (copies.size === 0) return (text) => text;
  const paths = [...copies.keys()].sort((one, other) => other.length - one.length);
  const choices = paths.map(literally).join('|');
  const pattern = new RegExp(`(?<![\\w./])(?:${choices})(?![\\w.-])`, 'g');
  return (text) => text.replace(pattern, (path) => copies.get(path) ?? path);
}

function filesOwnedBy(user: number, folder: string): string[] {
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((path) => lstatSync(path, { throwIfNoEntry: false })?.uid === user);
}
