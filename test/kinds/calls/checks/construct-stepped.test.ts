import { expect, it, vi } from 'vitest';
import { graded, rightStep } from '../../../helpers/called.ts';
import { describeWith } from '../../../helpers/needs.ts';

vi.mock('../../../../src/diagnosis/diagnose.ts', () => import('../../../helpers/no-diagnosis.ts'));

const object = {
  class: 'Life',
  otherConstructors: ['(size)', '()'],
  place: 'put(row, column)',
  step: 'step',
  read: 'show',
};
const SOUND = 'self.board, self.side = [[0] * given for _ in range(given)], given';

/** The step leans on `side`, which each way of making the object has to set. */
function grade({ sized = SOUND, bare = 'self.board = None', step = 'following(self.board)[:self.side]' }) {
  const code = `class Life:
    side = 0
    def __init__(self, given=None):
        if given is None: ${bare}
        elif isinstance(given, int): ${sized}
        else: self.board, self.side = given, len(given)
    def put(self, r, c): self.board[r][c] = 1
    def show(self): return self.board
    def step(self): self.board = ${step}
${rightStep.python}`;
  return graded({ accepts: ['object'], object, checks: { '*/text': 'off' } }, { 'life.py': code });
}

describeWith(['python3'], 'an object from another constructor', () => {
  it.each([
    ['is right, and needs no board when it is given nothing', {}, []],
    ['may start with a board of its own', { bare: 'self.board, self.side = [[0, 1, 0] for _ in range(3)], 3' }, []],
    ['is stepped', { sized: 'self.board = [[0] * given for _ in range(given)]' }, ['construct-size']],
    [
      'is stepped with cells in it',
      { sized: 'self.board, self.side = [[0] * given] * given, given' },
      ['construct-size'],
    ],
    ['is stepped if it shows a board', { bare: 'self.board = [[0] * 5 for _ in range(5)]' }, ['construct-default']],
    ['is not charged for a wrong step', { step: 'following(following(self.board))' }, ['step']],
    ['is not charged for a step that crashes', { step: '1 / 0', bare: 'self.board = [[0]]' }, ['step']],
  ])('%s', async (_, code, lost) => {
    expect((await grade(code)).lost).toEqual(lost.map((name) => `object/${name}`));
  });
});
