import type { Page } from '@playwright/test';
import { getAssemblyOrder } from '../../shared/api/assembly/assembly.ts';
import { getQuote } from '../../shared/api/quotes/quotes.ts';
import { loggedIn } from '../support/client.ts';
import { moveClock } from '../support/move-clock.mjs';
import { CLOCK, startLamel } from '../support/process.ts';
import { copyInstallation, released } from '../support/release.ts';
import { test as base, expect } from './fixtures.ts';

const keys = released('keys.json');
const kept = released('browser.json');

/** The release's installation, on the day that it was left. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use, { outputDir }) => {
    await copyInstallation(outputDir);
    const server = await startLamel(['demo', '--port', '0', '--data', outputDir], { ...CLOCK, TEST_NOW: keys.now });
    await use(server.url);
    await server.stop();
  },
});

/** Runs in the page. */
async function putBack({ local, session, uploads }) {
  for (const [storage, items] of [
    [localStorage, local],
    [sessionStorage, session],
  ]) {
    storage.clear();
    Object.assign(storage, items);
  }
  for (const [id, { file, ...rest }] of Object.entries(uploads)) {
    const opening = indexedDB.open('lamel-uploads');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
    const writing = opening.result.transaction('files', 'readwrite');
    writing.objectStore('files').put({ ...rest, file: new File([bytes], file.name, file) }, id);
    await new Promise((resolve) => writing.addEventListener('complete', resolve));
    opening.result.close();
  }
}

async function become(page: Page, url: string, who: string) {
  await page.goto('/examples/');
  await page.context().clearCookies();
  const cookies = Object.entries(keys.cookies[who] ?? {});
  await page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url })));
  await page.evaluate(putBack, kept[who]);
}

test('what the release kept in a browser is all still there', async ({ page, baseURL }) => {
  await page.context().addInitScript(moveClock, Date.parse(keys.now) - Date.now());
  const main = page.getByRole('main');

  await test.step("a visitor's cart, unfinished product and shared link", async () => {
    await page.goto(`/examples/bare/${kept.visitor.shared}`);
    await expect(page.locator('lamel-configurator [part=steps]')).toContainText('1234');
    await become(page, baseURL, 'visitor');
    await page.goto('/examples/bare/');
    await page.reload();
    expect(await page.locator('lamel-cart').evaluate((cart) => cart.getCart())).toMatchObject(kept.visitor.cart);
    await expect(page.locator('lamel-configurator [part=steps]')).toContainText('1234');
  });

  await test.step("a dealer's unfinished product, list of windows, order form and note", async () => {
    await become(page, baseURL, 'dealer');
    await page.goto('/product/screen');
    await expect(page.locator('[part=steps]')).toContainText('1357');
    await page.getByRole('button', { name: 'Meerdere tegelijk' }).click();
    await expect(page.getByLabel('Referentie, regel 1')).toHaveValue('Dakkapel');
    await page.goto('/winkelwagen');
    await expect(page.getByLabel('Klantnaam')).toHaveValue('Familie Öztürk');
    await page.goto('/lead/2');
    await expect(page.locator('[name=note]')).toHaveValue('Terugbellen na de vakantie');
  });

  await test.step("an adviser's current quote and its unsaved price line", async () => {
    await become(page, baseURL, 'adviseur');
    await page.goto('/');
    await expect(page.getByText('Je zit in het offertesysteem.')).toBeVisible();
    await page.goto('/offerte/5');
    const adviser = await loggedIn(baseURL, 'adviseur');
    await expect
      .poll(async () => (await adviser(getQuote, { id: 5 })).added_prices)
      .toMatchObject([{ label: 'Steigerhuur', price_cents: 17_550 }]);
  });

  await test.step("a fitter's comment, and a photo that never arrived", async () => {
    await become(page, baseURL, 'monteur');
    await page.goto('/montageopdracht/2');
    await expect(page.getByLabel('Nieuwe opmerking')).toHaveValue('Steiger staat er nog');
    const fitter = await loggedIn(baseURL, 'monteur');
    await expect.poll(async () => (await fitter(getAssemblyOrder, { id: 2 })).assembly.photos).toHaveLength(1);
  });

  await test.step("a kiosk's cart", async () => {
    await become(page, baseURL, 'kiosk');
    await page.goto('/kiosk');
    await page.getByRole('button', { name: /Winkelwagen/ }).click();
    await expect(main).toContainText('1468');
  });
});
