import { useState } from 'preact/hooks';

/** A switch that outlasts the page. Where a browser forbids storage, as in some frames, it still works, and is forgotten. */
export function usePreference(name: string): [boolean, (on: boolean) => void] {
  const key = `lifecheck ${name}`;
  const [on, setOn] = useState(() => withStorage(() => localStorage.getItem(key)) === 'true');
  const change = (next: boolean): void => {
    setOn(next);
    withStorage(() => localStorage.setItem(key, String(next)));
  };
  return [on, change];
}

/** Undefined where the browser forbids storage, or has no room. */
export function withStorage<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
