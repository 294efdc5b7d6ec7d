import { join } from 'node:path';
import type { Absences } from './lacking.ts';
import type { RunContext } from './program.ts';

// Toolchains that only an assignment's own commands start.

export const TOOLCHAIN_PACKAGES: ReadonlyMap<string, readonly string[]> = new Map([
  ['go', ['golang-go']],
  ['rustc', ['rustc']],
  ['cargo', ['cargo']],
]);

export const OTHER_ABSENCES: Absences = {
  files:
    /no required module provides package ([^\s;:]+)|(\S+?)@\S+: (?:missing go\.sum entry|module lookup disabled)|missing go\.sum entry for module providing package ([^\s;]+)|no matching package named `([\w-]+)`|failed to download `([\w-]+)/,
  tools:
    /(?:go\.mod|module) requires (Go [\d.]+|go >= [\d.]+)|invalid (go version '[\d.]+')|requires (rustc [\d.]+)|feature `(edition\d+)` is required|(lock file version `?\d+)|linker `(\w+)` not found/,
};

/**
 * Nothing is fetched, and a large machine does not start more threads than the limits allow. Each job has a new home,
 * so what a build has cached is kept in the copy where a case needs the toolchain again.
 */
export function otherEnvironment({
  workspace,
  part,
  command = part.settings.program.run,
}: RunContext): Record<string, string> {
  return {
    GOPROXY: 'off',
    GOTOOLCHAIN: 'local',
    GOMAXPROCS: '4',
    CARGO_NET_OFFLINE: 'true',
    CARGO_BUILD_JOBS: '4',
    ...(/\b(go|make|sh|bash)\b/.test(command ?? '') && { GOCACHE: join(workspace.folder, '.lifecheck-cache') }),
  };
}
