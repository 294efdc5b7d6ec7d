import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createScratchFolder } from '../../host/cleanup.ts';
import { writeWhole } from '../../host/files.ts';

/** Asks the desktop to open an address. `onFailure` is called if it cannot, as on a machine with no display. */
export function openBrowser(url: string, onFailure: () => void): void {
  const [program, ...args] = opener();
  spawn(program, [...args, url], { stdio: 'ignore', detached: true, windowsHide: true })
    .on('error', onFailure)
    .on('exit', (code) => code && onFailure())
    .unref();
}

/** For an address with a secret. Every user can read a program's arguments, so the browser gets a private page that leads there. */
export async function openPrivately(url: string, onFailure: () => void): Promise<void> {
  const page = join(createScratchFolder().folder, 'open.html');
  await writeWhole(
    page,
    `<!doctype html><meta http-equiv="refresh" content="0; url=${url}"><a href="${url}">Open</a>\n`,
    0o600,
  );
  openBrowser(pathToFileURL(page).href, onFailure);
}

function opener(): [string, ...string[]] {
  if (process.env.BROWSER) return [process.env.BROWSER];
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return [process.platform === 'darwin' ? 'open' : 'xdg-open'];
}
