import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { changeShop } from '../../shared/api/shops/shops.ts';
import { codeBlocks, readDoc } from '../support/docs.ts';
import { signingLink } from './closing.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { configure, fixedPriceCatalogue } from './portal.ts';
import { button, openStep, takeUsual, test } from './website.ts';

const ROOT = join(import.meta.dirname, '../..');
const CONFIGURATOR = '<lamel-configurator shop="pk_demo" product="rolluik"></lamel-configurator>';
const CART = '<lamel-cart shop="pk_demo"></lamel-cart>';

test('what a visitor does in our fields and dialogs never reaches the page @firefox', async ({ page, website }) => {
  // A page that takes all that does not come from a field of its own.
  const js = `window.taken = [];
    for (const type of ['keydown', 'keypress', 'keyup', 'beforeinput', 'paste', 'copy', 'mousedown', 'selectstart', 'wheel'])
      for (const [at, capture] of [[window, false], [document, true], [document, false]])
        at.addEventListener(type, (event) => {
          if (!window.greedy) return;
          taken.push(event.key ?? type);
          event.preventDefault();
        }, { capture, passive: false });`;
  await page.goto(website({ body: CONFIGURATOR.replace('product', 'steps="all" product') + CART, js }));
  const { keyboard } = page;
  const taken = () => page.evaluate('[...new Set(taken.splice(0))]');
  await takeUsual(page);
  await page.evaluate('greedy = true');
  await page.getByLabel('Referentie').click();
  await keyboard.type('Raam 1/2');
  for (const key of ['ControlOrMeta+a', 'ControlOrMeta+c', 'End', 'ControlOrMeta+v']) await keyboard.press(key);
  await expect(page.getByLabel('Referentie')).toHaveValue('Raam 1/2Raam 1/2');
  await keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Aantal' })).toBeFocused();
  expect(await taken()).toEqual([]);
  // The page may lead the focus on, and our own keys still work.
  await keyboard.press('Tab');
  expect(await taken()).toEqual(['Tab']);
  await keyboard.press('ControlOrMeta+Enter');
  await expect(page.locator('[part=line]')).toHaveCount(1);

  await button(page, 'Offerte aanvragen').click();
  await taken();
  await page.getByLabel('Voornaam').click();
  await keyboard.press('Tab');
  await keyboard.type('de Wit/Smit');
  await expect(page.getByLabel('Achternaam')).toHaveValue('de Wit/Smit');
  await page.mouse.wheel(0, 100);
  await keyboard.down('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await taken()).toEqual([]);
});

test("the manual's React component keeps its handlers and properties when it is hydrated", async ({
  page,
  website,
  lamel,
}) => {
  const project = mkdtempSync(join(tmpdir(), 'lamel-hydration-'));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules/lamel'));
  for (const name of ['react', 'react-dom'])
    symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name));
  const files = {
    'page.tsx': codeBlocks(readDoc('embedding.md'), 'tsx')[0].replace('http://localhost:3000', lamel.url),
    'server.tsx': `import { renderToString } from 'react-dom/server'; import Page from './page.tsx';
      console.log(renderToString(<Page />));`,
    'client.tsx': `import { hydrateRoot } from 'react-dom/client'; import Page from './page.tsx';
      hydrateRoot(document.getElementById('root'), <Page />);`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  const bundle = (options) => build({ root: project, configFile: false, logLevel: 'silent', build: options });
  await bundle({ ssr: 'server.tsx' });
  const html = `${execFileSync(process.execPath, [join(project, 'dist/server.mjs')])}`.trim();
  await bundle({ rolldownOptions: { input: join(project, 'client.tsx'), output: { entryFileNames: 'widget.mjs' } } });
  await page.route(/\/(widget\.mjs|assets\/.*)$/, (route) =>
    route.fulfill({ path: join(project, 'dist', new URL(route.request().url()).pathname) }),
  );

  await page.goto(website({ body: `<div id="root">${html}</div><script type="module" src="/widget.mjs"></script>` }));
  await button(page, 'Hulp bij inmeten').click();
  await page.getByLabel('Breedte opening').press('Escape');
  await takeUsual(page);
  const logged = page.waitForEvent('console', (message) => /^\d+$/.test(message.text()));
  await button(page, 'Zet in mijn aanvraag').click();
  expect(Number((await logged).text())).toBeGreaterThan(0);
  rmSync(project, { recursive: true });
});

test('a browser like Safari 16.4 works, and an older one gets a sentence', async ({ page, website, lamel, logIn }) => {
  const link = await signingLink(await lamel.api('adviseur'));
  await logIn('dealer');
  await page.addInitScript('delete AbortSignal.any; delete URL.canParse; delete URLSearchParams.prototype.size');
  await page.goto(link);
  await expect(button(page, 'Opdracht geven')).toBeVisible();
  await page.goto('/mijn-bestellingen');
  await expect(page.getByRole('row').nth(1)).toBeVisible();

  await page.addInitScript(`delete Document.prototype.adoptedStyleSheets; delete ShadowRoot.prototype.adoptedStyleSheets;
    delete AbortSignal.timeout; delete Object.hasOwn`);
  const sentence = page.getByText('Deze browser is te oud');
  await page.goto('/');
  await expect(sentence).toBeVisible();
  for (const address of [link, website({ body: CONFIGURATOR })]) {
    await page.goto(address);
    await expect(sentence).toContainText(/Contact opnemen kan ook: \w.+, [\d -]+, \S+@\S+\.$/);
  }
  // Such a browser must be able to read the script at all.
  expect(readFileSync(join(ROOT, 'dist/widget.js'), 'utf8')).not.toMatch(/\(\?<[=!]|static\{/);
});

test('a long name fits a phone, and a yellow accent stays readable', async ({ page, website, lamel }) => {
  const dir = await fixedPriceCatalogue(join(lamel.dataDir, 'long'), '100');
  const product = JSON.parse(readFileSync(join(dir, 'products/vast.json'), 'utf8'));
  for (const slug of ['vast', 'twee']) {
    const title = slug === 'vast' ? 'Knikarmzonnescherm' : 'Buitenjaloezieënverduisteringscassettesysteem';
    writeFileSync(join(dir, `products/${slug}.json`), JSON.stringify({ ...product, slug, isp_code: slug, title }));
  }
  await lamel.restart({}, ['--catalogue', dir]);
  await (await lamel.api('dealer'))(changeShop, { accent: '#ffe600' });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(website({ body: `<lamel-configurator shop="pk_demo"></lamel-configurator>${CART}` }));
  const overflowing = () =>
    page
      .locator('html, .card, .card > *, .heading, .cart')
      .evaluateAll((nodes) =>
        nodes.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.className),
      );
  await expect(page.getByText('Je winkelwagen is nog leeg.')).toBeVisible();
  await expect(button(page, 'Knikarmzonnescherm')).toBeVisible();
  expect(await overflowing()).toEqual([]);
  await button(page, 'Buitenjaloezie').click();
  await configure(page, { Breedte: 1000 });
  await button(page, 'Plaats in winkelwagen').click();
  await expect(page.locator('[part=line]')).toBeVisible();
  expect(await overflowing()).toEqual([]);
  await button(page, 'Volgende stap').hover();
  await expectAccessible(page);
  await expect(button(page, 'Volgende stap')).toHaveCSS('background-color', /^color\(srgb 1 0\.91\d* 0\.16\)$/);
});

/** A stand-in for a browser's translator: it joins texts that stand side by side, and swaps each for `<font>`s. */
const translate = (page: Page) =>
  page.evaluate(() => {
    const roots = [document.body, ...[...document.querySelectorAll('*')].flatMap((node) => node.shadowRoot ?? [])];
    for (const element of roots.flatMap((root) => [...root.querySelectorAll(':not(font, svg *, textarea)')])) {
      for (const node of [...element.childNodes]) {
        if (!(node instanceof Text) || !node.parentNode || !node.data.trim()) continue;
        while (node.nextSibling instanceof Text) node.appendData(element.removeChild(node.nextSibling).data);
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).textContent = node.data;
        node.replaceWith(font);
      }
    }
  });

test('a translated page shows the new total, on a website and in the portal', async ({
  page,
  website,
  lamel,
  logIn,
}) => {
  await lamel.restart({}, ['--catalogue', await fixedPriceCatalogue(join(lamel.dataDir, 'fixed'), '100')]);
  await logIn('dealer2');
  for (const address of [website({ body: CONFIGURATOR.replace('rolluik', 'vast') + CART }), '/product/vast']) {
    await page.goto(address);
    await expect(openStep(page)).toHaveText('Breedte');
    await translate(page);
    await configure(page, { Breedte: 1000, Referentie: 'Keuken' });
    await button(page, 'Plaats in winkelwagen').click();
    await expect(page.locator('[part=totals]')).toContainText('121,00');
    await translate(page);
    await button(page, 'Eén meer').click();
    await expect(page.locator('[part=totals]')).toHaveText(/^2× Vast\D+200,00BTW 21%\D+42,00\D+242,00$/);
  }
  await expect(page.getByRole('link', { name: /^Winkelwagen 2$/ })).toBeVisible();
});
