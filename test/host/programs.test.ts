import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findProgram, realProgram } from '../../src/host/programs.ts';
import { appArmorAdvice } from '../../src/sandbox/levels/apparmor.ts';
import { scratch } from '../helpers/scratch.ts';

afterEach(() => void vi.unstubAllEnvs());

test('finds an app execution alias, which like a dangling link can be listed but not examined', () => {
  const aliases = join(scratch({ 'Microsoft/WindowsApps/other.txt': '' }), 'Microsoft', 'WindowsApps');
  const elsewhere = scratch();
  for (const folder of [aliases, elsewhere]) symlinkSync('nowhere', join(folder, 'python.exe'));
  vi.stubEnv('PATH', `${elsewhere}:${aliases}`);
  expect(realProgram(findProgram('python'))).toBe(join(aliases, 'python.exe'));
  expect(findProgram('py')).toBeUndefined();
});

test('blames AppArmor only where it restricts a bubblewrap that is installed', () => {
  const folder = scratch({ bwrap: '', on: '1\n', off: '0\n' });
  vi.stubEnv('PATH', folder);
  expect(appArmorAdvice(join(folder, 'on'))).toBeUndefined();
  chmodSync(join(folder, 'bwrap'), 0o755);
  expect(appArmorAdvice(join(folder, 'on'))).toMatch(/AppArmor stops it.*bwrap" flags=.*userns,.*apparmor_parser/s);
  expect(appArmorAdvice(join(folder, 'off'))).toBeUndefined();
  expect(appArmorAdvice(join(folder, 'absent'))).toBeUndefined();
});
