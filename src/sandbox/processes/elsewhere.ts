import { type ChildProcess, spawnSync } from 'node:child_process';
import { killProcess, type ProcessTree } from './tree.ts';

interface Listed {
  readonly id: number;
  readonly parent: number;
  readonly group: number;
  readonly bytes: number;
  readonly state: string;
  readonly cpuSeconds: number;
}

const unknown = { awaitsInput: () => undefined, unlinkedBytes: () => 0 };

/** For macOS and the BSDs, which have `ps` and no /proc. */
export function listedTree(root: number): ProcessTree {
  let members: Listed[] = [];
  let isOver = false;
  const look = (): Listed[] => {
    members = isOver ? [] : membersOf(root);
    // The id of an empty group may be given to a stranger.
    isOver ||= !groupExists(root);
    return members;
  };
  const total = (key: 'bytes' | 'cpuSeconds'): number => members.reduce((sum, member) => sum + member[key], 0);
  return {
    ...unknown,
    measure: () => {
      look();
      return {
        cpuSeconds: total('cpuSeconds'),
        threads: members.length,
        holdsMoreThan: (most) => total('bytes') > most,
      };
    },
    isBusy: () => members.some(({ state }) => /^[RDU]/.test(state)),
    kill: () => {
      const alive = look().filter(({ state }) => !state.startsWith('Z'));
      if (!isOver) killProcess(-root);
      for (const { id } of alive) killProcess(id);
      return alive.length > 0;
    },
  };
}

/** Windows tells nothing cheaply, so only the clock limits a job there. */
export function windowsTree(root: ChildProcess): ProcessTree {
  return {
    ...unknown,
    measure: () => undefined,
    isBusy: () => false,
    kill: () => {
      const isAlive = root.exitCode === null && root.signalCode === null;
      if (!isAlive) return false;
      // Only taskkill reaches the job's children, but some systems lack it or forbid it.
      if (spawnSync('taskkill', ['/pid', String(root.pid), '/t', '/f'], { windowsHide: true }).status !== 0)
        root.kill();
      return false;
    },
  };
}

function groupExists(group: number): boolean {
  try {
    return process.kill(-group, 0);
  } catch {
    return false;
  }
}

function membersOf(root: number): Listed[] {
  const columns = ['pid', 'ppid', 'pgid', 'rss', 'state', 'time'].flatMap((name) => ['-o', `${name}=`]);
  const all = (spawnSync('ps', ['-A', ...columns], { encoding: 'utf8' }).stdout ?? '').split('\n').map(parseLine);
  const members = all.filter(({ group }) => group === root);
  for (const member of members)
    members.push(...all.filter(({ parent, group }) => parent === member.id && group !== root));
  return members;
}

function parseLine(line: string): Listed {
  const [id, parent, group, kilobytes, state = '', time = ''] = line.trim().split(/\s+/);
  const cpuSeconds = time.split(':').reduce((seconds, part) => seconds * 60 + Number.parseFloat(part), 0);
  return {
    id: Number(id),
    parent: Number(parent),
    group: Number(group),
    bytes: Number(kilobytes) * 1024,
    state,
    cpuSeconds,
  };
}
