import { expect, test } from 'vitest';
import { parseSettings } from '../../../src/assignment/settings/parse.ts';
import { checksFor } from '../../../src/kinds/window/handouts/described.ts';

test.each([
  ['{ colours: free }', 'set board to'],
  ['{ board: clicks }', 'set colours to'],
  ['{ board: file, colours: free }', 'controls.load'],
  ['{ board: arguments, colours: free, arguments: [10] }', '{file} stands among them'],
  ['{ board: random, colours: free, arguments: ["{width}"] }', 'the placeholders are'],
  ['{ board: random, colours: free, controls: { random: Reset, clear: [Clear, reset] } }', 'one of its labels'],
  ['{ board: random, colours: free, controls: { faster: "+" } }', 'go together'],
])('the window %s is refused', (window, told) => {
  expect(() => parseSettings(`window: ${window}`, 'a.yaml')).toThrow(told);
});

test.each([
  ['board: random, colours: free', ['rule']],
  ['board: [file, clicks], colours: picture, controls: { load: Open }', ['colours', 'load', 'clicks', 'rule']],
  [
    'board: random, colours: free, arguments: ["{size}"], controls: { start: Go, pause: Go }',
    ['grid', 'start', 'pause', 'rule'],
  ],
])('a window with %s has the checks %j', (window, names) => {
  const checks = checksFor(parseSettings(`window: { ${window} }`, 'a.yaml'));
  expect(checks.map(({ id }) => id)).toEqual(names.map((name) => `window/${name}`));
});
