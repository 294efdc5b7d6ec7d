import { expect, test } from 'vitest';
import type { Widget } from '../../../../src/kinds/window/observe/driver/protocol.ts';
import {
  controlFor,
  offersToStop,
  type Purpose,
  switchIn,
  toggleIn,
} from '../../../../src/kinds/window/observe/labels.ts';

function controls(role: Widget['role'], ...labels: string[]): Widget[] {
  return labels.map((text, id) => ({ id, role, text, enabled: true, children: [] }));
}

test.for<[Purpose, string, string[]]>([
  ['life', 'Life', ['Save life', 'Life']],
  ['life', 'Randomly populated world', ['Empty world', 'Randomly populated world']],
  ['saveImage', 'Save Image...', ['Save configuration', 'Save Image...']],
  ['saveImage', 'Save', ['Save configuration', 'Save']],
  ['saveBoard', 'Save configuration', ['Save image', 'Save configuration']],
  ['loadBoard', 'Open world', ['Load image', 'Open world']],
  ['exit', 'QUIT', ['Life', 'QUIT']],
])('the item for %s is "%s"', ([purpose, wanted, labels]) => {
  expect(controlFor(purpose, controls('item', ...labels))?.text).toBe(wanted);
});

test('an item that saves the image is no bonus part', () => {
  expect(controlFor('saveBoard', controls('item', 'Life', 'Save Image', 'Exit'))).toBeUndefined();
});

test.for(['Start', 'Run', 'start', 'Continue', '<html><b>Play</b></html>', 'Los'])(
  '"%s" starts the program',
  (label) => {
    expect(toggleIn(controls('button', 'Scramble', label))?.text).toBe(label);
    expect(offersToStop(label)).toBe(false);
  },
);

test('two buttons that mean nothing are not guessed at', () => {
  expect(toggleIn(controls('button', 'Los', 'Leeren'))).toBeUndefined();
});

test('a program may have one button to start and another to stop', () => {
  const buttons = controls('button', 'Start', 'Stop');
  expect([switchIn(buttons, 'start')?.text, switchIn(buttons, 'stop')?.text]).toEqual(['Start', 'Stop']);
});
