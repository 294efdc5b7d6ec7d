import { expect, test } from 'vitest';
import type { SpeedSettings } from '../../../../src/assignment/settings/window.ts';
import { descriptionOf } from '../../../../src/kinds/window/observe/description.ts';
import type { Widget } from '../../../../src/kinds/window/observe/driver/protocol.ts';
import { speedControlIn } from '../../../../src/kinds/window/observe/speed-control.ts';

/** Controls side by side. A word in capitals is a role, and any other a label. */
function row(...words: string[]): Widget[] {
  return words.map((word, id) => ({
    id,
    role: /^[A-Z]+$/.test(word) ? (word.toLowerCase() as Widget['role']) : 'label',
    text: /^[A-Z]+$/.test(word) ? '' : word,
    enabled: true,
    bounds: { x: 100 * id, y: 0, width: 90, height: 20 },
    children: [],
  }));
}

test.for<[Partial<SpeedSettings>, string[], number | undefined]>([
  [{ labels: 'Delay' }, ['Zoom', 'SLIDER', 'Delay (ms): 300', 'SLIDER'], 3],
  [{ labels: 'Delay' }, ['SLIDER', 'Delay', 'SLIDER'], 2],
  [{ labels: 'ms' }, ['SLIDER', '300 ms'], 0],
  [{ labels: 'Delay' }, ['SLIDER'], undefined],
  [{}, ['SLIDER'], 0],
  [{}, ['Zoom', 'SLIDER'], undefined],
  [{}, ['SLIDER', 'SLIDER'], undefined],
  [{}, ['Speed', 'FIELD'], undefined],
  [{ values: [1, 9] }, ['Speed', 'FIELD', 'Rows', 'FIELD'], 1],
])('for %j, the control for the speed among %j is number %s', ([speed, words, wanted]) => {
  const description = descriptionOf({ window: { controls: { speed: { fastest: 'lowest', ...speed } } }, checks: {} });
  expect(speedControlIn(row(...words), description)?.id).toBe(wanted);
});

test.for(['conrad', 'torus'] as const)('%s drags no slider that is for something else', (handout) => {
  const description = descriptionOf({ window: { handout }, checks: {} });
  expect(speedControlIn(row('Zoom', 'SLIDER'), description)).toBeUndefined();
  expect(speedControlIn(row('Zoom', 'SLIDER', 'Frame rate', 'SLIDER'), description)?.id).toBe(3);
});

test("a handout's slider is left alone where its check is off", () => {
  const description = descriptionOf({ window: { handout: 'conrad' }, checks: { 'window/speed': 'off' } });
  expect(speedControlIn(row('SLIDER'), description)).toBeUndefined();
});
