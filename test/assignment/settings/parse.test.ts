import { expect, test } from 'vitest';
import { parseSettings } from '../../../src/assignment/settings/parse.ts';

const parse = (text: string) => parseSettings(text, 'a.yaml');

test('an empty file gives the defaults', () => {
  expect(parse('')).toMatchObject({ points: 100, generations: 4, limits: { cpuSeconds: 5, memoryMegabytes: 512 } });
});

test.each([
  ['title: x\ngenerashuns: 3', 'a.yaml:2: generashuns: unknown key'],
  ['world:\n  cells: conway\n  edge: dead', 'a.yaml:3: world.edge: unknown key'],
  ['\ngenerations: many', 'a.yaml:2: generations: expected number'],
  ['generations: -1', 'a.yaml:1: generations:'],
  ['world:\n  edges: round', /a\.yaml:2: world\.edges: .*"torus".*but it is "round"/],
  ['world:\n  edges:\n    - dead\n    - round', 'a.yaml:4: world.edges.1:'],
  ['world: { cells: B9/S1 }', /world\.cells: expected conway, fredkin, or a rule/],
  ['world: { size: 5000 }', /world\.size: expected a side from 1 to 4096/],
  ['picture:\n  colours:\n    alive: #00ff00', 'a.yaml:3: picture.colours.alive:'],
  ['text:\n  alive: "."', 'a.yaml:2: text.alive: live and dead cells need different symbols'],
  ['text: { header: "{gen}" }', 'the placeholders are'],
  ['input: { header: "{width} {height}" }', 'input.header: the placeholders are'],
  ['text: { shown: "off" }\npicture: { shown: "off" }', 'cannot both be off'],
  [
    'accepts: [program]\nfunction: { name: f }',
    'a.yaml:2: function: this has no effect. It counts only where "accepts" holds function',
  ],
  ['parts:\n  one: {}\n  two:\n    wait: 2', 'a.yaml:4: parts.two.wait: unknown key'],
  ['generations: x\nparts:\n  one: {}\n  two: {}', /^a\.yaml:1: generations: [^\n]*$/],
  ['title: a\ntitle: b', 'a.yaml:2:'],
  ['world:\n\tedges: dead', 'a.yaml:2:'],
  ['schemaVersion: 2', 'a.yaml:1: schemaVersion:'],
  ['- a', 'a.yaml:1: settings:'],
])('%j is refused with its line and key', (text, message) => expect(() => parse(text)).toThrow(message));

test('a part takes the settings above it, and changes some', () => {
  const { parts } = parse(
    'world: { cells: B36/S23 }\nparts:\n  flat:\n  round: { weight: 3, world: { edges: torus } }',
  );
  expect(parts?.flat).toMatchObject({ weight: 1, world: { cells: 'B36/S23', edges: 'dead' } });
  expect(parts?.round).toMatchObject({ weight: 3, world: { cells: 'B36/S23', edges: 'torus' } });
});

test.each(['title:\u00a0Life\npoints: 1', 'world:\n\u00a0\u00a0edges: dead'])(
  '%j is told of its no-break space',
  (text) => {
    expect(() => parse(text)).toThrow(
      expect.objectContaining({ fix: expect.stringMatching(/^Line \d holds a no-break/) }),
    );
  },
);

test.each([
  ['text: { alive: @ }', '@'],
  ['text:\n  alive: #', '#'],
  ['text: { alive: *, dead: o }', '*'],
  ['picture: { colours: { alive: 000000 } }', '000000'],
  ['checks:\n  */text: 4', '*/text'],
])('%j is told what to quote', (text, bare) => {
  expect(() => parse(text)).toThrow(expect.objectContaining({ fix: expect.stringContaining(`write "${bare}".`) }));
});
