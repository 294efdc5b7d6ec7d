import { expect, test } from 'vitest';
import { descriptionOf } from '../../../../src/kinds/window/observe/description.ts';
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

const torus = descriptionOf({ window: { handout: 'torus' }, checks: {} });
const conrad = descriptionOf({ window: { handout: 'conrad' }, checks: {} });

test.for<[Purpose, string, string[]]>([
  ['random', 'Life', ['Save life', 'Life']],
  ['random', 'Randomly populated world', ['Empty world', 'Randomly populated world']],
  ['saveImage', 'Save Image...', ['Save configuration', 'Save Image...']],
  ['saveImage', 'Save', ['Save configuration', 'Save']],
  ['save', 'Save configuration', ['Save image', 'Save configuration']],
  ['load', 'Open world', ['Load image', 'Open world']],
  ['exit', 'QUIT', ['Life', 'QUIT']],
])('the item for %s is "%s"', ([purpose, wanted, labels]) => {
  expect(controlFor(purpose, controls('item', ...labels), torus)?.text).toBe(wanted);
});

test('an item that saves the image is no bonus part', () => {
  expect(controlFor('save', controls('item', 'Life', 'Save Image', 'Exit'), torus)).toBeUndefined();
});

test.for(['Start', 'Run', 'start', 'Continue', '<html><b>Play</b></html>'])('"%s" starts the program', (label) => {
  expect(toggleIn(controls('button', 'Scramble', label), conrad)?.text).toBe(label);
  expect(offersToStop(label, conrad)).toBe(false);
});

test.for(['Los', 'Glider', ''])('"%s" is not guessed at, even as the only button that is left', (label) => {
  for (const words of [conrad, torus])
    expect(switchIn(controls('button', 'Random', label), 'start', words)).toBeUndefined();
});

test('a program may have one button to start and another to stop', () => {
  const buttons = controls('button', 'Start', 'Stop');
  expect([switchIn(buttons, 'start', conrad)?.text, switchIn(buttons, 'stop', conrad)?.text]).toEqual([
    'Start',
    'Stop',
  ]);
});

test.for(['Start over', 'Start again', 'Run once', 'Restart'])(
  '"%s" is not Start, even if nothing else is',
  (label) => {
    expect(switchIn(controls('button', 'Scramble', label), 'start', conrad)).toBeUndefined();
  },
);

const described = descriptionOf({
  window: {
    controls: { start: ['Start', '▶'], pause: 'Stop', step: ['>>', 'Next *'], random: 'New', clear: 'New game' },
  },
  checks: {},
});

test.for<[Purpose, string, boolean]>([
  ['start', '<html>START!</html>', true],
  ['start', '▶ Start the game (space)', true],
  ['start', 'Start / Stop', true],
  ['pause', 'Start/Stop', true],
  ['start', '▶', true],
  ['step', '>>', true],
  ['step', 'Next generation', true],
  ['clear', 'New game...', true],
  ['start', 'Start over', false],
  ['start', 'Restart', false],
  ['start', 'Run', false],
  ['start', '▶▶', false],
  ['random', 'New game', false],
  ['save', 'Save', false],
])('in a described window, whether the control for %s may read "%s" is %s', ([purpose, label, isAccepted]) => {
  expect(controlFor(purpose, controls('button', label), described) !== undefined).toBe(isAccepted);
});

test('a described window has no switch by elimination', () => {
  expect(switchIn(controls('button', 'New', 'Los'), 'start', described)).toBeUndefined();
});
