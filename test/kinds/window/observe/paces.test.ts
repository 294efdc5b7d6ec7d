import { expect, test } from 'vitest';
import { comparePaces, type Pace } from '../../../../src/kinds/window/observe/pace.ts';

const quiet = (seconds: number): Pace => ({ seconds, own: seconds, idle: seconds, least: seconds, most: seconds });
const starved = (seconds: number): Pace => ({ seconds, own: 0.05, idle: 0.01, least: 0, most: 2 * seconds });

// Each list gives the high setting and then the low one, round after round, and repeats.
test.for<[string, (Pace | undefined)[], string]>([
  ['far apart', [quiet(0.1), quiet(1)], 'high'],
  ['a little apart, the other way round', [quiet(0.6), quiet(0.4)], 'low'],
  ['the same', [quiet(0.5), quiet(0.52)], 'neither'],
  ['a board that moves and one that stands', [quiet(0.5), undefined], 'high'],
  ['the same only because the machine allows no more', [starved(0.3), starved(0.3)], 'unknown'],
  ['apart once on a busy machine', [starved(0.1), starved(0.3), starved(0.3), starved(0.2)], 'unknown'],
  ['apart every time on a busy machine', [starved(0.1), starved(0.3)], 'high'],
])('paces that are %s', async ([, paces, faster]) => {
  let count = 0;
  expect(await comparePaces(async () => paces[count++ % paces.length])).toMatchObject({ faster });
});
