import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeWith } from '../helpers/needs.ts';
import { initFrom, step } from './solutions.ts';

describeWith(['python3'], 'a course from a program', () => {
  test('takes its order of arguments and its layout, and leaves out boards on which it stops early', async () => {
    const { settings, stdout, folder } = await initFrom({
      'life.py': `import sys
${step()}
steps = int(sys.argv[1])
g = [[int(cell == '#') for cell in line.strip()] for line in open(sys.argv[2])]
for t in range(1, steps + 1):
    before, g = g, step(g)
    print(f'=== Round {t} ===')
    for row in g: print(''.join('-#'[cell] for cell in row))
    if g == before: break
`,
    });
    expect(settings).toMatchObject({
      accepts: ['program'],
      program: { arguments: ['{generations}', '{input}'] },
      world: { cells: 'B3/S23', edges: 'dead' },
      keep: [1, 2, 3, 4],
      input: { format: 'grid', alive: '#', dead: '-', separator: '' },
      text: { alive: '#', dead: '-', separator: '', header: '=== Round {generation} ===' },
    });
    expect(settings.generated).toBeUndefined();
    expect(stdout).toMatch(/left out: block, .*all random boards/);
    expect(readdirSync(folder)).toContain('wide.txt');
    expect(readdirSync(folder)).not.toContain('block.txt');
  });
});
