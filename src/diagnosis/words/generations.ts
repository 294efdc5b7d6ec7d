import type { Timing } from '../../model/model.ts';
import type { Wording } from './wording.ts';

type Words = readonly [label: string, message: string, lookFor: string];

const WHY =
  'Generation 0 is the start, generation N is the board after exactly N steps, and each one asked for is shown.';
const EXTRA_STEP = 'a step that is taken before the first board is shown, or a loop that runs one time too many';
const SEVERAL_STEPS =
  'a step that is called more than once in each pass of the loop, perhaps inside the code that shows the board';
const COUNTER = 'where the counter is increased, and whether that is before or after the board is shown';
const STUCK = 'a counter that is never increased, or is set back at each step';
const EARLY_EXIT = 'a test that leaves the loop early';

const PACES: Readonly<Record<Exclude<Timing['pace'], 'steady'>, Words>> = {
  ahead: ['is one generation ahead', 'Every board has had one step more than its number says.', EXTRA_STEP],
  'two-ahead': ['is two generations ahead', 'Every board has had two steps more than its number says.', EXTRA_STEP],
  'skips-one': [
    'is one generation ahead',
    'After the start, every board has had one step more than its number says.',
    EXTRA_STEP,
  ],
  behind: [
    'is one generation behind',
    'After the start, every board has had one step fewer than its number says.',
    'a loop that runs one time too few, or the old board being shown in place of the new one',
  ],
  frozen: [
    'never changes the board',
    'Your board never changes: every generation is the start again.',
    'a new board that is worked out but never kept or returned, or a step that is never called',
  ],
  restarts: [
    'restarts from generation 0',
    'Every step starts from generation 0 again, so your board never gets past generation 1.',
    'a new board that is shown but does not become the current one',
  ],
  double: ['steps twice', 'Your program takes two steps for each generation.', SEVERAL_STEPS],
  triple: ['steps three times', 'Your program takes three steps for each generation.', SEVERAL_STEPS],
  accumulates: [
    'steps more each time',
    'Your program takes N more steps to reach generation N, on top of those already taken.',
    'a request for N steps made on a board that has already moved on',
  ],
};

const HEADERS: Readonly<Record<Exclude<Timing['header'], 'right'>, Words>> = {
  lags: ['numbers boards one too low', 'After the start, the number above each board is one too low.', COUNTER],
  'from-minus-one': ['numbers boards one too low', 'The number above each board is one too low.', COUNTER],
  ahead: ['numbers boards from 1', 'The number above each board is one too high.', COUNTER],
  'skips-one': [
    'numbers boards one too high',
    'After the start, the number above each board is one too high.',
    COUNTER,
  ],
  'two-ahead': ['numbers boards from 2', 'The number above each board is two too high.', COUNTER],
  double: ['numbers boards in twos', 'The number above the boards goes up by two at each step.', COUNTER],
  'stuck-at-0': ['never raises the number', 'Every board has the same number above it.', STUCK],
  'stuck-at-1': ['never raises the number', 'Every board has the same number above it.', STUCK],
};

const OMISSIONS: Readonly<Record<Exclude<Timing['omits'], 'nothing'>, Words>> = {
  first: ['leaves out generation 0', 'The start is never shown.', 'a loop that steps before it shows anything'],
  last: [
    'leaves out the last generation',
    'The last generation is never shown.',
    'a loop that shows N boards, where 0 to N makes one more',
  ],
  'past-0': [
    'shows only the start',
    'Your program shows the start, and ends before any later generation.',
    'a loop that never runs, or an error in the first step that is caught and ends the program',
  ],
  'past-1': [
    'takes only one step',
    'Your program ends after generation 1, however many are asked for.',
    'a step that is not inside a loop, or a number of generations that is never read',
  ],
};

const STABLE: Words = ['stops when stable', 'Your program stops early once the board no longer changes.', EARLY_EXIT];
const EMPTY: Words = ['stops when empty', 'Your program stops early once every cell is dead.', EARLY_EXIT];
const REPEAT: Words = [
  'stops on a repeat',
  'Your program stops early once a board repeats an earlier one.',
  EARLY_EXIT,
];

const STOPS: Readonly<Record<Exclude<Timing['stops'], 'never'>, Words>> = {
  'before-stable': STABLE,
  'at-stable': STABLE,
  'before-empty': EMPTY,
  'at-empty': EMPTY,
  'before-repeat': REPEAT,
  'at-repeat': REPEAT,
};

export function generationWordings({ pace, header, omits, stops }: Timing): Wording[] {
  return [
    ...(pace === 'steady' ? [] : [PACES[pace]]),
    ...(header === 'right' ? [] : [HEADERS[header]]),
    ...(omits === 'nothing' ? [] : [OMISSIONS[omits]]),
    ...(stops === 'never' ? [] : [STOPS[stops]]),
  ].map(([label, message, lookFor]) => ({ key: label.replaceAll(' ', '-'), label, message, why: WHY, lookFor }));
}
