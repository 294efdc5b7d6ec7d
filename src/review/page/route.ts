import { useEffect, useState } from 'preact/hooks';
import type { Task } from '../data.ts';

/** Where the page is. It stands after the `#`, so that Back and a reload work. */
export interface Route {
  readonly view?: 'groups' | 'history';
  readonly group?: string;
  readonly folder?: string;
  readonly stage?: string;
  readonly cause?: string;
}

export function hrefOf(route: Route): string {
  return `#${new URLSearchParams(Object.entries(route))}`;
}

export function taskHref({ folder, stage, cause }: Task): string {
  return hrefOf({ folder, stage, cause });
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

/** A student who was opened from elsewhere stands at their first place in the queue. */
export function taskAt(queue: readonly Task[], { folder, stage, cause }: Route): Task | undefined {
  const own = queue.filter((task) => task.folder === folder);
  const ofStage = own.filter((task) => task.stage === stage);
  return ofStage.find((task) => task.cause === cause) ?? ofStage[0] ?? own.find(({ isDone }) => !isDone) ?? own[0];
}

/** The next that is left, round to the start. */
export function nextTask(queue: readonly Task[], current: Task | undefined): Task | undefined {
  const at = current ? queue.indexOf(current) : -1;
  return [...queue.slice(at + 1), ...queue.slice(0, Math.max(at, 0))].find(({ isDone }) => !isDone);
}

/** Done or not, since one goes back to look again. */
export function previousTask(queue: readonly Task[], current: Task | undefined): Task | undefined {
  return current && queue[queue.indexOf(current) - 1];
}
