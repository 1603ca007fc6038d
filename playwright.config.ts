import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

// Workers read this file again after the global set-up, which sets HUB_URL when it starts the server itself.
const baseURL = process.env.HUB_URL;
// Runs against different servers keep their results apart.
process.env.BROWSER_RESULTS ??= `test-results/${baseURL ? new URL(baseURL).port || 'remote' : 'browser'}`;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/support/browser-set-up.ts',
  outputDir: process.env.BROWSER_RESULTS,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    // A click is lost when its target slides between mouse-down and mouse-up. The theme then shows everything at once.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
