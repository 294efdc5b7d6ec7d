import { expect, test } from 'vitest';
import { parseSettings } from '../../src/assignment/settings/parse.ts';

test.each([
  ['program: { answers: ["{file}"] }', 'program.answers: the placeholders are {input}'],
  ['input: { file: "{width}.pgm" }', 'input.file: the placeholders'],
  ['input: { format: pgm, header: P5 }', 'input.format: a picture goes with no header'],
  ['{ input: { format: pbm }, picture: { colours: { alive: "#ffff00" } } }', 'would look alike in a pbm'],
  ['text: { from: ../out.txt }', 'text.from: expected a relative path'],
  ['picture: { from: stdout }', 'cannot hold both text and pictures'],
  ['{ text: { from: out.txt }, program: { endless: true } }', 'program.endless'],
  ['refuses: { nothing: { exitCode: 1 } }', 'refuses.nothing: say what is bad'],
  ['refuses: { zero: { board: x, exitCode: 0 } }', 'alone is no refusal'],
  ['{ program: { run: ./life }, refuses: { usage: { arguments: [] } } }', 'write the whole command under run'],
])('%s is refused', (settings, message) => {
  expect(() => parseSettings(settings, 'assignment.yaml')).toThrow(message);
});
