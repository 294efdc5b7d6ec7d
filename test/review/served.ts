import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { onTestFinished } from 'vitest';
import { builtCommand, start } from '../helpers/command.ts';
import { scratch } from '../helpers/scratch.ts';

/** Runs the built `lifecheck review` on a report folder, until the test ends. */
export async function served(report: string, { args = ['--no-open'], env = {} } = {}) {
  const child = start(process.execPath, [builtCommand, 'review', report, ...args], { env });
  const ended = once(child, 'exit');
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop()));
  const [printed] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  const url = /http:\S+/.exec(String(printed))?.[0];
  if (!url) throw new Error(String(printed));
  const read = (path: string) => readFileSync(join(report, path), 'utf8');
  const post = async (route: string, body: object) => {
    const headers = { origin: new URL(url).origin };
    const response = await fetch(`${url}api/${route}`, { method: 'POST', headers, body: JSON.stringify(body) });
    return response.json();
  };
  const ask = async (route: string, query = {}) =>
    (await fetch(`${url}api/${route}?${new URLSearchParams(query)}`)).json();
  return {
    url,
    report,
    stop,
    read,
    post,
    ask,
    save: (...changes: object[]) => post('save', { label: 'A change', changes }),
    undo: async () =>
      post(
        'undo',
        (await ask('overview')).history.find(({ isUndone }) => !isUndone),
      ),
    scores: () =>
      Object.fromEntries(
        parse(read('gradebook.csv'), { bom: true, columns: true }).map(({ id, score }) => [id, score]),
      ),
  };
}

/** A copy for one test to change. */
export function copyOf(report: string): string {
  const copy = join(scratch(), 'report');
  cpSync(report, copy, { recursive: true });
  return copy;
}

export function marking(folder: string, item: string, after: string[] | null, before: string[] | null = null) {
  const mark = (cells) => cells && { points: cells[0], reason: cells[1] ?? '' };
  return { kind: 'adjustment', folder, item, before: mark(before), after: mark(after) };
}
