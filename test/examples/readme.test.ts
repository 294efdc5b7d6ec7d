import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/host/package.ts';
import { lifecheck } from '../helpers/command.ts';
import { describeWith } from '../helpers/needs.ts';

describeWith(['python3'], 'the README', () => {
  it('shows what the command prints', async () => {
    const [, shown] = /```\n(classic: [\s\S]*?)```/.exec(readFileSync(packagePath('README.md'), 'utf8')) ?? [];
    const options = { cwd: packagePath(), env: { LIFECHECK_LINES: undefined } };
    const { stdout } = await lifecheck(['verify', 'examples/python/wrong'], options);
    expect(stdout.slice(0, shown.length)).toBe(shown);
  });
});
