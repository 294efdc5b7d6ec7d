import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { lifecheck, run, verify } from '../helpers/command.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch } from '../helpers/scratch.ts';

const program = `import sys
kind, size, *pairs = map(int, open(sys.argv[1]).read().split())
live = set(zip(pairs[::2], pairs[1::2]))
for generation in range(int(sys.argv[2]) + 1):
    print(f"generation {generation}:")
    for r in range(size):
        print(" ".join("@" if (r, c) in live else "." for c in range(size)))
    print()
    counts = {(r, c): sum((r + i, c + j) in live for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j) for r in range(size) for c in range(size)}
    live = {cell for cell, n in counts.items() if n == 3 or n == 1 and cell in live}  # <b>
`;
const on = { env: { LIFECHECK_LINES: undefined } };

async function courseWith(feedback) {
  const course = scratch({
    'fixtures/life/assignment.yaml': `feedback: ${feedback}\ngenerations: 2\npicture: { shown: off }\n`,
    'fixtures/life/busy.cells': 'OO.O.O\n.OOO..\nO.OO.O\n.OOOO.\nO..O.O\nOO...O\n',
  });
  await lifecheck(['update', '--course', course]);
  return ['--course', course];
}

describeWith(['python3'], 'a line at fault', () => {
  it('is shown to a student in the terminal, on the page and in CI, without its edit', async () => {
    const [report, given] = [scratch(), [scratch({ 'life.py': program }), ...(await courseWith('everything'))]];
    const env = { ...on.env, GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: undefined };
    const { stdout } = await lifecheck(['verify', ...given, '--report-dir', report, '--reporter', 'github'], { env });
    expect(stdout).toMatch(/Look at life\.py, line 10\.[\s\S]*\| > 10 +live = /);
    expect(stdout).toContain('::error file=life.py,line=10,');
    const [page, json] = ['index.html', 'result.json'].map((name) => readFileSync(join(report, name), 'utf8'));
    expect(page).toMatch(/<mark>(>|&gt;) 10 .*# &lt;b/);
    for (const text of [stdout, page, json]) expect(text).not.toContain('n == 2');

    expect((await verify([...given, '--staff'], on)).result.diagnosis?.places?.[0].edit?.after).toContain('n == 2');
    expect((await verify([...given, '--no-lines'], on)).result.diagnosis?.places).toBeUndefined();
    expect((await verify(given, { env: { LIFECHECK_LINES: 'off' } })).result.diagnosis?.places).toBeUndefined();
  });

  it.each([
    ['everything', false],
    ['edits', true],
  ])('has its edit in a starter repository exported under "%s": %s', async (feedback, isShown) => {
    const repository = join(scratch(), 'starter');
    await lifecheck(['export', 'student', '--out', repository, ...(await courseWith(feedback))]);
    const args = [join(repository, '.lifecheck', 'verify.mjs'), scratch({ 'life.py': program })];
    const { stdout } = await run(process.execPath, isShown ? args : [...args, '--staff'], on);
    expect(stdout).toContain('Look at life.py, line 10.');
    expect(stdout.includes('n == 2')).toBe(isShown);
  });
});
