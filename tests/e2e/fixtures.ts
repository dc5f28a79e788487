import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { loggedIn } from '../support/client.ts';
import { startHosted } from '../support/hosted.ts';
import { moveClock } from '../support/move-clock.mjs';
import { startLamel } from '../support/process.ts';

export { expect };

async function startDemo() {
  const dataDir = await mkdtemp(join(tmpdir(), 'lamel-e2e-'));
  await cp(process.env.TEST_DEMO, dataDir, { recursive: true });
  let server = await startHosted(['demo', '--port', '0', '--data', dataDir]);
  const { url } = server;
  return {
    url,
    dataDir,
    /** An API client, to set a scene or to check its outcome. */
    api: (who: string) => loggedIn(url, who),
    stop: () => server.stop(),
    /** On the same port and data: with settings such as SMTP_URL and flags such as --catalogue, or else as a new process. */
    async restart(env = undefined, flags: string[] = []) {
      await server.stop();
      server = await (env ? startHosted : startLamel)(
        ['demo', '--port', new URL(url).port, '--data', dataDir, ...flags],
        env,
      );
    },
  };
}

interface Fixtures {
  /** The built demo, fresh for every test. `page.goto('/…')` goes to it. */
  lamel: Awaited<ReturnType<typeof startDemo>>;
  /** Logs the test's browser in as a demo account, without the form. */
  logIn(who: string): Promise<void>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  lamel: async ({}, use) => {
    const demo = await startDemo();
    await use(demo);
    await demo.stop();
    await rm(demo.dataDir, { recursive: true });
  },
  baseURL: ({ lamel }, use) => use(lamel.url),
  logIn: ({ lamel, context }, use) =>
    use(async (who) => {
      const { cookies } = await lamel.api(who);
      await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url: lamel.url })));
    }),
  context: async ({ context }, use) => {
    if (process.env.TEST_AHEAD_MS) await context.addInitScript(moveClock, Number(process.env.TEST_AHEAD_MS));
    await use(context);
  },
  // An uncaught exception or a console error fails the test. A refused request is logged by the browser itself.
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !/Failed to load resource|CORS|Cross-Origin/.test(message.text()))
        errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

const AXE = await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs in the page. */
async function violations() {
  // Halfway through a fade, contrast is not what users read.
  const fading = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
  await Promise.allSettled(fading.map(({ finished }) => finished));
  const found = await window.axe.run({
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    // The only frame holds a PDF.
    iframes: false,
    // Describing all that passed takes longer than checking it.
    resultTypes: ['violations'],
  });
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}

/** Call it once per screen, in its fullest state. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  expect(await page.evaluate(violations)).toEqual([]);
}
