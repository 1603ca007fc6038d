import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { attempt, installed } from './project.js';

/** The headless shell builds no browser window for each test, which makes it the quickest. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * CHROMIUM_PATH, else one on PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function aptGet(args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  return process.getuid?.() === 0 ? attempt('env', command) : attempt('sudo', ['env', ...command]);
}

/**
 * Installs a Chromium if the machine has none. The browser tests are never skipped: without one, this ends the run.
 * @returns {void}
 */
export function ensureChromium() {
  if (findChromium()) return;
  console.log('Installing Chromium for the browser tests...');
  if (!attempt(process.execPath, [installed('@playwright/test/cli.js'), 'install', '--no-shell', 'chromium'])) {
    console.log("Playwright's download failed. Trying Debian's package...");
    aptGet(['update']);
    const install = ['install', '-y', '--no-install-recommends', 'fonts-liberation'];
    if (!aptGet([...install, 'chromium-headless-shell'])) aptGet([...install, 'chromium']);
  }
  if (findChromium()) return;
  console.error('The browser tests need Chromium. Install it, or set CHROMIUM_PATH to Chrome or Chromium.');
  process.exit(1);
}
