import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = {
  // The headless shell builds no browser window around each test's page.
  chromium: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

/** A browser from CHROMIUM_PATH or FIREFOX_PATH, or else from PATH. Undefined leaves it to Playwright's own. */
export function findBrowser(kind) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES[kind].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[`${kind.toUpperCase()}_PATH`] ?? candidates.find(existsSync);
}
