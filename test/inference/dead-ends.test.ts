import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lifecheck } from '../helpers/command.ts';
import { contentsOf } from '../helpers/course.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch } from '../helpers/scratch.ts';
import { initFrom, step } from './solutions.ts';

const FRAMED = `import sys
${step()}
g = [[int(cell == '#') for cell in line.strip()] for line in open(sys.argv[1])]
for t in range(int(sys.argv[2])): g = step(g)
for row in g: print('|' + ''.join('.#'[cell] for cell in row) + '|')
`;

const IN_PLACE = `def step(g):
    for r, row in enumerate(g):
        for c, cell in enumerate(row):
            nine = sum(sum(near[max(c - 1, 0):c + 2]) for near in g[max(r - 1, 0):r + 2])
            row[c] = int(3 in (nine, nine - cell))
`;

const UNFINISHED_MAIN = "import sys\nif __name__ == '__main__':\n    print(sys.argv[1] +)\n";

describeWith(['python3'], 'no course is written', () => {
  test.each([
    ['does not build', { 'life.py': 'def step(grid):\n    return [[0\n' }, /does not build\.\n.*life\.py:2/],
    ['has no code', { 'README.md': 'Life' }, /no source file[\s\S]*--command/],
    ['is not Life', { 'life.py': 'def total(grid):\n    return len(grid)\n' }, /no way was found[\s\S]*function\.name/],
    ['has a slip', { 'life.py': IN_PLACE }, /by no rule and edges.*\n {2}\S[\s\S]*mend the solution/],
    [
      'has a layout with no setting',
      { 'life.py': FRAMED },
      /does not pass[\s\S]*separator: ""\n.*header[\s\S]*layoutCredit/,
    ],
    [
      'is a program of which only a helper can be called',
      { 'rules.py': step(), 'main.py': UNFINISHED_MAIN },
      /add --kind function/,
    ],
  ])('from a solution that %s', async (_, files, message) => {
    const { code, stderr, cwd } = await initFrom(files);
    expect(stderr).toMatch(message);
    expect([code, readdirSync(cwd)]).toEqual([2, ['solution']]);
  });
});

test.each([
  [['--from', 'absent'], 'absent: there is no such file or folder'],
  [['--from', 'life.py', '-a', 'hw1'], 'is there already'],
  [['--kind', 'object'], '--kind needs --from'],
  [['--from', 'life.py', '--command', '/absent/tool life.py'], 'names /absent/tool'],
])('init %j changes nothing in a course', async (flags, message) => {
  const cwd = scratch({ 'life.py': step(), 'fixtures/hw1/assignment.yaml': 'title: Mine\n' });
  const before = contentsOf(cwd);
  const { code, stderr } = await lifecheck(['init', '.', ...flags], { cwd });
  expect(stderr).toContain(message);
  expect([code, contentsOf(cwd)]).toEqual([2, before]);
});
