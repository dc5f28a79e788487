import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Locator, Page } from '@playwright/test';
import { test as base, expect } from './fixtures.ts';

/** Keeps every event of the elements, and every CSP violation, in `window.heard`. */
const LISTENER = `
  window.heard = [];
  for (const name of ['ready', 'step', 'configure', 'cart-change', 'checkout', 'lead', 'error'])
    document.addEventListener('lamel-' + name, ({ detail, target }) => heard.push({ name, from: target.id, ...detail }));
  document.addEventListener('securitypolicyviolation', (event) => heard.push({ name: 'violation', what: event.violatedDirective }));`;

interface HostPage {
  body: string;
  css?: string;
  js?: string;
  headers?: Record<string, string>;
}

/** `website` puts a page on another site than the demo's: 127.0.0.1 against localhost. It gives the page's address. */
export const test = base.extend<{ website: (page: HostPage) => string }>({
  website: async ({ lamel }, use) => {
    const files = new Map<string, [Record<string, string>, string]>();
    const server = createServer((request, response) => {
      const [headers, content] = files.get(request.url.split('?')[0]) ?? [];
      response.writeHead(headers ? 200 : 204, headers).end(content);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(({ body, css = '', js = '', headers }) => {
      const path = `/page${files.size}`;
      const html = `<!doctype html><html lang="nl"><meta name="viewport" content="width=device-width"><title>Website</title>
        <link rel="stylesheet" href="${path}.css"><script src="${path}.js"></script>
        ${/\/widget\.m?js/.test(body) ? '' : `<script src="${lamel.url}/widget.js" defer></script>`}<main>${body}</main>`;
      files.set(`${path}.css`, [{ 'Content-Type': 'text/css' }, css]);
      files.set(`${path}.js`, [{ 'Content-Type': 'text/javascript' }, `${LISTENER}\n${js}`]);
      files.set(path, [{ 'Content-Type': 'text/html; charset=utf-8', ...headers }, html]);
      return `http://127.0.0.1:${server.address().port}${path}`;
    });
    server.closeAllConnections();
    server.close();
  },
});

export const heard = (page: Page, name: string) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.name === wanted), name);

export const openStep = (within: Page | Locator) => within.locator('[aria-current=step] .step-title');
export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name });

export async function typeSize(within: Page | Locator, title: string, size: number) {
  const field = within.getByRole('textbox', { name: title });
  await field.fill(`${size}`);
  await field.press('Enter');
}

/** From the first step of a shutter or screen to its add button, with the usual choices. */
export async function takeUsual(within: Page | Locator, width = 2000) {
  await typeSize(within, 'Breedte', width);
  await typeSize(within, 'Hoogte', 1500);
  await button(within, 'Verder met standaardkeuzes').click();
  await expect(within.locator('[part=add]')).toBeEnabled();
}

export async function fillInRequest(page: Page) {
  await page.getByLabel('Voornaam').fill('Daniëlle');
  await page.getByLabel('Achternaam').fill('Voorbeeld');
  await page.getByLabel('E-mailadres').fill('danielle@example.com');
  await page.getByRole('checkbox').last().check();
}
