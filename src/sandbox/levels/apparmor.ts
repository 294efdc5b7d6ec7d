import { existsSync, readFileSync } from 'node:fs';
import { findProgram, realProgram } from '../../host/programs.ts';

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Ubuntu 24.04 and later let a program make user namespaces only if an AppArmor profile says so. */
export function appArmorAdvice(restriction: string = RESTRICTION): string | undefined {
  const bwrap = findProgram('bwrap');
  if (!bwrap || !existsSync(restriction) || readFileSync(restriction, 'utf8').trim() !== '1') return undefined;
  return [
    'bubblewrap is installed, but AppArmor stops it, as it does on Ubuntu 24.04 and later. These commands allow it for every user:',
    `  echo 'abi <abi/4.0>, profile bwrap "${realProgram(bwrap)}" flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap`,
    '  sudo apparmor_parser --replace /etc/apparmor.d/bwrap',
  ].join('\n');
}
