import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { packagePath } from '../../../../src/host/package.ts';
import type { Result } from '../../../../src/result/schema.ts';
import type { Files } from '../../../helpers/scratch.ts';

export type Edit = readonly [from: string | RegExp, to: string];

export const DISPLAY = ['javac', 'Xvfb'];

/** The one file of an example. An edit that finds nothing is an error, so none can lapse unnoticed. */
export function example(name: string, ...edits: Edit[]): Files {
  const [file = ''] = readdirSync(packagePath('examples', 'window', name)).filter((each) => each.endsWith('.java'));
  let text = readFileSync(packagePath('examples', 'window', name, file), 'utf8');
  for (const [from, to] of edits) {
    if (text.replace(from, to) === text) throw new Error(`${name} has no ${from} to replace.`);
    text = text.replace(from, to);
  }
  return { [file]: text };
}

/** The panel example with 100×100 cells, for the assignment `small torus`. It costs a fraction of the whole one. */
export function smallPanel(...edits: Edit[]): Files {
  return example('torus-panel', ['SIZE = 300', 'SIZE = 100'], ...edits);
}

export function says(pattern: RegExp): unknown {
  return expect.stringMatching(pattern);
}

/** Every check that neither passed nor was skipped, with its reason and message. */
export function losses({ checks }: Result): Record<string, string> {
  const lost = checks.filter(({ status }) => status === 'failed' || status === 'error');
  return Object.fromEntries(
    lost.map(({ id, reason, message }) => [id.replace('window/', ''), `${reason}: ${message}`]),
  );
}

export function mistakesIn({ diagnosis }: Result): string[] {
  return diagnosis?.mistakes.map(({ kind }) => kind) ?? [];
}
