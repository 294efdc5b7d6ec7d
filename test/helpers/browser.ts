import { type Browser, chromium } from 'playwright-core';
import { findProgram } from '../../src/host/programs.ts';

const executablePath = [process.env.CHROMIUM, 'chromium', 'chromium-browser', 'google-chrome']
  .map((name) => name && findProgram(name))
  .find(Boolean);

export const systemChromium = { name: 'Chromium', present: executablePath !== undefined };

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

const firefoxPath = ['firefox-esr', 'firefox'].map((name) => findProgram(name)).find(Boolean);

export const systemFirefox = { name: 'Firefox', present: firefoxPath !== undefined };

/** Playwright drives only its own build of Firefox. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    timeout: 120_000,
    defaultViewport: { width: 1300, height: 800 },
  });
}
