import { expect } from './fixtures.ts';
import { button, fillInRequest, heard, openStep, takeUsual, test, typeSize } from './website.ts';

const CONFIGURATOR = '<lamel-configurator id="one" shop="pk_demo" product="rolluik"></lamel-configurator>';
const CART = '<lamel-cart id="cart" shop="pk_demo"></lamel-cart>';
const LOUD = `
  * { color: red !important; font: italic 31px/3 cursive !important; letter-spacing: 4px !important;
      text-transform: uppercase !important; text-align: center !important; box-sizing: content-box; }
  button, input, .btn, .step, h2 { background: lime; padding: 2rem; border: 9px dotted blue; }`;

/** The size and style of everything in an element's shadow root, or of the page's own button. */
const looks = (selector: string) => {
  const element = document.querySelector(selector);
  return [...(element.shadowRoot?.querySelectorAll('.lamel *') ?? [element])].map((node) => {
    const { color, font, letterSpacing, textTransform, textAlign, backgroundColor, padding } = getComputedStyle(node);
    const { width, height } = node.getBoundingClientRect();
    return [
      color,
      font,
      letterSpacing,
      textTransform,
      textAlign,
      backgroundColor,
      padding,
      Math.round(width),
      Math.round(height),
    ].join();
  });
};

test('a loud page and the widget leave each other alone, also in a flex row @firefox', async ({ page, website }) => {
  async function lookOf(css: string, body = CONFIGURATOR) {
    await page.goto(website({ css: `main { width: 900px; ${css}`, body: `${body}<button id="own">Knop</button>` }));
    if (body) await expect(openStep(page)).toHaveText('Breedte');
    return { ours: body && (await page.evaluate(looks, '#one')), theirs: await page.evaluate(looks, '#own') };
  }
  const { ours } = await lookOf('}');
  expect(ours.length).toBeGreaterThan(100);
  for (const size of [10, 20]) {
    const css = `} ${LOUD} html { font-size: ${size}px !important }`;
    expect(await lookOf(css)).toEqual({ ours, theirs: (await lookOf(css, '')).theirs });
  }
  expect((await lookOf('display: flex; flex-wrap: wrap }')).ours).toEqual(ours);
});

test('under a strict CSP, on another site, with the script loaded twice @firefox', async ({
  page,
  website,
  lamel,
  logIn,
}) => {
  // A dealer who is logged in to the portal is a visitor like any other here.
  await logIn('dealer');
  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request));
  const script = `<script src="${lamel.url}/widget.js" defer></script>`;
  const policy = `default-src 'none'; style-src 'self'; img-src 'self'; script-src 'self' ${lamel.url}; connect-src ${lamel.url}`;
  await page.goto(
    website({
      body: `<h1>Zonwering</h1>${script}${script}${CONFIGURATOR}${CONFIGURATOR.replace('one', 'two')}${CART}`,
      headers: { 'Content-Security-Policy': policy },
    }),
  );
  const [one, two, cart] = ['#one', '#two', '#cart'].map((id) => page.locator(id));

  await test.step('the first step takes one request, which may be cached', async () => {
    await expect.poll(() => heard(page, 'ready')).toHaveLength(3);
    await expect(button(one, 'Volgende stap')).toHaveCSS('background-color', 'rgb(184, 67, 15)');
    expect(calls.map((call) => `${call.method()} ${call.url()}`)).toEqual([
      `GET ${lamel.url}/api/embed/pk_demo/products/rolluik`,
    ]);
    expect((await calls[0].response()).headers()['cache-control']).toBe('public, max-age=60');
  });

  await test.step('detached and attached again, answers and properties stay and no listener doubles', async () => {
    await typeSize(one, 'Breedte', 2400);
    await typeSize(one, 'Hoogte', 1600);
    await button(one, 'Volgende stap').click();
    await one.evaluate(async (element) => {
      element.texts = { add: 'Neem mee' };
      const next = element.nextSibling;
      element.remove();
      await new Promise((resolve) => setTimeout(resolve));
      next.before(element);
    });
    await expect(openStep(one)).toHaveText('Bediening');
    await button(one, 'Verder met standaardkeuzes').click();
    await expect(button(one, 'Neem mee')).toBeEnabled();
    const steps = (await heard(page, 'configure')).map(({ finished, unitPriceCents }) => [finished, !!unitPriceCents]);
    expect(steps).toEqual([...Array(3).fill([false, false]), [true, false], [true, true]]);
    await expect(openStep(two)).toHaveText('Breedte');
  });

  await test.step('a tap in the RAL picker selects, and only one outside closes it', async () => {
    await button(one, 'Kleur kast').click();
    await one.getByLabel('RAL-kleur naar keuze').check();
    await button(one, 'Selecteer je gewenste RAL kleur').click();
    await one.getByRole('combobox').click();
    await expect(one.getByRole('listbox')).toBeVisible();
    await page.getByRole('heading', { name: 'Zonwering' }).click();
    await expect(one.getByRole('listbox')).toHaveCount(0);
    await button(one, 'Selecteer je gewenste RAL kleur').click();
    await one.getByRole('combobox').fill('mosgroen');
    await one.getByRole('option', { name: 'RAL 6005' }).click();
    await expect(button(one, 'RAL 6005 - Mosgroen').locator('.swatch')).not.toHaveCSS(
      'background-color',
      'rgba(0, 0, 0, 0)',
    );
    await button(one, 'Volgende stap').click();
  });

  await test.step('two configurators fill one cart, with one event an action', async () => {
    await button(one, 'Neem mee').click();
    await takeUsual(two, 1000);
    await button(two, 'Plaats in winkelwagen').click();
    await expect(cart.locator('[part=line]')).toHaveCount(2);
    await button(cart, 'Eén meer').first().click();
    await expect(cart.getByText('3× Rolluik')).toBeVisible();
    const [first, second, third, ...more] = await heard(page, 'cart-change');
    expect(first).toMatchObject({ from: 'one', action: 'add', line: { answers: { kleur_kast: 'RAL-KLEUR:6005' } } });
    expect(second).toMatchObject({ from: 'two', action: 'add', line: { answers: { breedte: 1000 } } });
    const totalCents = 2 * first.line.unitPriceCents + second.line.unitPriceCents;
    expect(third).toMatchObject({ from: 'cart', action: 'update', line: { quantity: 2 }, cart: { totalCents } });
    expect(more).toEqual([]);
  });

  expect([...(await heard(page, 'violation')), ...(await heard(page, 'error'))]).toEqual([]);
  for (const call of calls) expect(await call.allHeaders()).not.toHaveProperty('cookie');
});

test('without storage the cart works in memory; with it, a request empties every tab @firefox', async ({
  page,
  context,
  website,
}) => {
  const broken = [
    `Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); };`,
    `for (const name of ['localStorage', 'sessionStorage'])
       Object.defineProperty(window, name, { get() { throw new DOMException('Forbidden', 'SecurityError'); } });`,
  ];
  for (const script of broken) {
    await page.goto(website({ body: CONFIGURATOR + CART, js: script }));
    await takeUsual(page);
    await button(page, 'Plaats in winkelwagen').click();
    await button(page, 'Eén meer').click();
    await expect(page.getByText('2× Rolluik')).toBeVisible();
    expect(await heard(page, 'error')).toEqual([]);
  }

  // Playwright cannot look into a page that Firefox restores from its history, so the page reports by itself.
  const js = `addEventListener('pageshow', () => setTimeout(async () => {
    localStorage.shown = (await document.querySelector('#cart').getCart()).count;
  }));`;
  await page.goto(website({ body: CONFIGURATOR + CART, js }));
  const other = await context.newPage();
  await other.goto(website({ body: CART }));
  await expect(other.getByText('Je winkelwagen is nog leeg.')).toBeVisible();
  await page.bringToFront();
  await takeUsual(page);
  await button(page, 'Plaats in winkelwagen').click();
  await expect
    .poll(() => heard(other, 'cart-change'))
    .toMatchObject([{ action: 'sync', line: null, cart: { count: 1 } }]);
  await other.bringToFront();
  await button(other, 'Offerte aanvragen').click();
  await fillInRequest(other);

  await page.bringToFront();
  await page.goto(website({ body: CART }));
  await button(page, 'Offerte aanvragen').click();
  await fillInRequest(page);
  await button(page, 'Aanvraag versturen').dblclick();
  await expect(page.getByText('Bedankt voor je aanvraag')).toBeVisible();
  expect(await heard(page, 'lead')).toMatchObject([{ id: expect.any(Number), cart: { count: 1 } }]);

  await expect(other.getByText('Je winkelwagen is nog leeg.')).toBeVisible();
  await expect(other.getByRole('button', { name: /aanvra/i })).toHaveCount(0);
  await page.evaluate(() => {
    delete localStorage.shown;
    // Leaving at once could end the page before this call has answered.
    setTimeout(() => history.back());
  });
  await expect.poll(() => other.evaluate(() => localStorage.shown)).toBe('0');
});
