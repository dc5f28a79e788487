import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { BrowserContext, Page } from '@playwright/test';
import { moveClock } from '../support/move-clock.mjs';
import { test as base, expect } from './fixtures.ts';

/** The network between phone and server. It sees the service worker's requests too, which `page.route` does not. */
async function startNetwork(target: string) {
  const network = {
    url: '',
    /** The answer to the next request whose path matches never comes. */
    loseAnswer: null as RegExp | null,
    /** The same build under other file names, as a new release has; the old names are gone. */
    newRelease: false,
  };
  const server = createServer((incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const { newRelease } = network;
    if (newRelease && /^\/assets\/(?!next\/)/.test(url)) return void outgoing.writeHead(404).end();
    const asked = { ...headers, 'accept-encoding': 'identity', 'if-none-match': '' };
    const onward = request(
      target + url.replace('/assets/next/', '/assets/'),
      { method, headers: asked },
      async (answer) => {
        const body = await buffer(answer).catch(() => null);
        const lost = network.loseAnswer?.test(url);
        if (lost) network.loseAnswer = null;
        // Halfway, since a browser repeats a request by itself when nothing at all comes back.
        if (lost || !body) return void outgoing.write('{', () => outgoing.destroy());
        const { 'content-length': _, 'transfer-encoding': __, ...rest } = answer.headers;
        const renamed = () =>
          `${body}`.replaceAll('assets/', 'assets/next/').replaceAll('"revision":"', '"revision":"next');
        outgoing
          .writeHead(answer.statusCode, rest)
          .end(newRelease && /html|script|css/.test(rest['content-type']) ? renamed() : body);
      },
    );
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  network.url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(network, { stop: () => server.close().closeAllConnections() });
}

/** A browser with a profile of its own, which outlasts it, and in which the service worker runs. */
export const test = base.extend({
  phone: async ({ lamel, playwright, launchOptions, viewport }, use) => {
    const [profile, network] = [await mkdtemp(join(tmpdir(), 'lamel-phone-')), await startNetwork(lamel.url)];
    const errors: string[] = [];
    let context: BrowserContext | undefined;
    await use({
      network,
      /** Closes the browser if it is open, and starts it. */
      async start(): Promise<Page> {
        await context?.close();
        const options = { ...launchOptions, viewport, baseURL: network.url, serviceWorkers: 'allow' } as const;
        context = await playwright.chromium.launchPersistentContext(profile, options);
        if (process.env.TEST_AHEAD_MS) await context.addInitScript(moveClock, Number(process.env.TEST_AHEAD_MS));
        context.on('weberror', (fault) => errors.push(fault.error().message));
        return context.pages()[0];
      },
    });
    await context?.close();
    network.stop();
    await rm(profile, { recursive: true });
    expect(errors).toEqual([]);
  },
});

/** Logs in, and waits until the work is on the phone. */
export async function takeAlong(page: Page, logIn: () => Promise<unknown>) {
  await page.goto('/login');
  await logIn();
  await page.getByRole('link', { name: /^Op dit apparaat/ }).click({ timeout: 60_000 });
  await expect(page.getByText('Je kunt zonder verbinding werken.')).toBeVisible({ timeout: 60_000 });
}

/** All that the browser holds of anyone's work, as text. */
export function storedIn(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const done = (asked) => new Promise((resolve) => asked.addEventListener('success', () => resolve(asked.result)));
    const database = await done(indexedDB.open('lamel-device'));
    const values = await done(database.transaction('work').objectStore('work').getAll());
    database.close();
    return JSON.stringify([...values, ...Object.entries(localStorage).filter(([key]) => /:user-\d/.test(key))]);
  });
}
