import { defineConfig } from '@playwright/test';
import { findBrowser } from '../support/browsers.mjs';

const firefox = findBrowser('firefox');

/** No emulated graphics card, no spare processes, and no optimising of scripts that live for seconds. */
const LEAN = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--renderer-process-limit=1',
  '--in-process-gpu',
  '--js-flags=--max-opt=1 --single-threaded-gc',
];

export default defineConfig({
  outputDir: '../../test-results',
  globalSetup: './demo-template.ts',
  timeout: 180_000,
  expect: { timeout: 25_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    locale: 'nl-NL',
    timezoneId: 'Europe/Amsterdam',
    viewport: { width: 1280, height: 900 },
    actionTimeout: 30_000,
    // A worker would store the portal in every test, and hide requests from `page.route`. offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  projects: [
    {
      name: 'firefox',
      grep: /@firefox/,
      // Starting it takes as long as its tests.
      workers: 1,
      use: {
        browserName: 'firefox',
        ...(firefox && { channel: 'moz-firefox', launchOptions: { executablePath: firefox } }),
      },
    },
    {
      name: 'chromium',
      use: { browserName: 'chromium', launchOptions: { executablePath: findBrowser('chromium'), args: LEAN } },
    },
  ],
});
