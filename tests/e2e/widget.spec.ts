import { expect, expectAccessible } from './fixtures.ts';
import { button, heard, openStep, takeUsual, test, typeSize } from './website.ts';

const CART = '<lamel-cart shop="pk_demo"></lamel-cart>';

test('a screen is configured and added without the mouse; a reload or a link keeps it', async ({ page, website }) => {
  await page.goto(
    website({
      body: `<lamel-configurator shop="pk_demo" product="screen" steps="all" autofocus></lamel-configurator>${CART}`,
    }),
  );
  const { keyboard } = page;
  async function press(keys: string[], then: string) {
    for (const key of keys) await keyboard.press(key);
    await expect(openStep(page)).toHaveText(then);
  }
  await expect(page.getByRole('textbox', { name: 'Breedte' })).toBeFocused();
  await keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Sneltoetsen' })).toBeVisible();
  await expectAccessible(page);
  await press(['Escape', ...'1.800', 'Enter'], 'Hoogte');
  await press(['Alt+ArrowUp'], 'Breedte');
  await press([...'1900', 'Enter', ...'1500', 'Enter', 'Enter', 'Enter'], 'Bedieningszijde');
  await press(['1', 'Enter'], 'Kastmaat');
  await expect(page.getByRole('img', { name: /1900 × 1500 mm.*bediening links/ })).toBeVisible();

  await page.reload();
  await expect(openStep(page)).toHaveText('Kastmaat');
  while ((await openStep(page).innerText()) !== 'Doek') await keyboard.press('Enter');
  await press(['/', ...'s503', 'Enter'], 'Doekzijde');
  while ((await openStep(page).innerText()) !== 'Referentie') await keyboard.press('Enter');
  await keyboard.type('Wat? 1/2');
  await expect(button(page, 'Plaats in winkelwagen')).toBeEnabled();

  await button(page, 'Delen').press('Enter');
  const link = await page.getByLabel('Link naar deze samenstelling').inputValue();
  await press(['Escape', 'ControlOrMeta+Enter'], 'Breedte');
  const [{ line }] = await heard(page, 'cart-change');
  expect(line).toMatchObject({
    reference: 'Wat? 1/2',
    answers: { breedte: 1900, bedieningszijde: 'LINKS', doek: 'S503' },
  });

  await page.goto(link);
  await button(page, 'Plaats in winkelwagen').click();
  await expect.poll(() => heard(page, 'cart-change')).toMatchObject([{ line: { answers: line.answers } }]);
  await page.goto(link.slice(0, -20));
  await expect(openStep(page)).toHaveText('Breedte');
});

test('every view fits 320 px and passes axe', async ({ page, website }) => {
  await page.setViewportSize({ width: 320, height: 720 });
  await page.goto(
    website({ body: `<lamel-configurator shop="pk_demo"></lamel-configurator>${CART}`, css: 'body { margin: 0 }' }),
  );
  async function check() {
    await expectAccessible(page);
    const overflow = (nodes: Element[]) =>
      nodes.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.className);
    expect(await page.locator('html, .configurator, .cart, .dialog-body').evaluateAll(overflow)).toEqual([]);
  }
  await expect(page.getByText('Wat wil je samenstellen?')).toBeVisible();
  await check();
  await page.getByRole('button', { name: /^Rolluik/ }).click();
  await typeSize(page, 'Breedte', 240);
  await check();

  await button(page, 'Hulp bij inmeten').click();
  await page.getByLabel('Breedte opening').fill('3300');
  await page.getByLabel('Hoogte opening').fill('1800');
  await expect(page.locator('.sum')).toHaveText([
    'Dagmaat3300 mmGeleiders+ 110 mmBestelbreedte3410 mm',
    'Dagmaat1800 mmKast+ 165 mmOverlap+ 30 mmBestelhoogte1995 mm',
  ]);
  await check();
  await button(page, 'Maten overnemen').click();
  await expect(page.getByLabel('Tot 3000 mm breed')).toBeDisabled();
  await check();

  await button(page, 'Verder met standaardkeuzes').click();
  await button(page, 'Kleur kast').click();
  await page.getByLabel('RAL-kleur naar keuze').check();
  await button(page, 'Volgende stap').click();
  await expect(page.getByRole('option', { name: 'RAL 1000' })).toBeVisible();
  await check();
  await page.keyboard.press('Enter');
  await button(page, 'Volgende stap').click();
  await button(page, 'Meer opties').click();
  await button(page, 'Kastvorm').click();
  await expect(page.locator('[part=option]').last()).toContainText(/Rond.*\+.€.\d/);
  await expect(page.locator('[part=option] svg')).toHaveCount(3);
  await page.locator('[part=price] .money').click();
  await expect(page.getByRole('dialog', { name: 'Prijsopbouw' })).toContainText(/Basisprijs.*RAL-kleur/);
  await check();
  await page.keyboard.press('Escape');
  await check();
  await button(page, 'Referentie').click();
  await page.getByLabel('Referentie').fill('Slaapkamerraamaandeachterkantbovenverdiepinglinks');
  await check();
  await button(page, 'Plaats in winkelwagen').click();
  await button(page, 'Bekijk winkelwagen').click();
  await expect(page.locator('[part=line]')).toBeInViewport();
  await check();
  await button(page, '3410 × 1995 mm').click();
  await check();
  await page.getByRole('dialog').getByRole('button', { name: 'Aanpassen' }).click();
  await expect(button(page, 'Wijzigingen opslaan')).toBeEnabled();
  await check();
  await page.keyboard.press('Escape');
  await button(page, 'Offerte aanvragen').click();
  await button(page, 'Aanvraag versturen').click();
  await expect(page.getByLabel('Voornaam')).toHaveAttribute('aria-invalid', 'true');
  await check();
});

test('a wrong key, origin or product, or a server that is down, shows a calm message', async ({
  page,
  website,
  lamel,
}) => {
  const configurator = (attributes: string) => `<lamel-configurator ${attributes}></lamel-configurator>`;
  // The visitor's own machine is allowed, but not a sandboxed page on it: that has the origin `null`.
  const sandbox = { 'Content-Security-Policy': 'sandbox allow-scripts' };
  for (const [body, headers, message] of [
    [configurator('shop="pk_fout"'), {}, 'Deze winkelsleutel is niet bekend'],
    [configurator('shop="pk_demo"'), sandbox, 'staat niet bij de toegestane websites'],
    [configurator('shop="pk_demo" product="pergola"'), {}, "Het product 'pergola' is hier niet beschikbaar"],
  ]) {
    await page.goto(website({ body, headers }));
    await expect(page.getByText(message)).toBeVisible();
    expect(await heard(page, 'error')).toMatchObject([{ kind: 'setup', message: expect.stringContaining(message) }]);
  }

  await page.goto(website({ body: configurator('shop="pk_demo" product="rolluik"') + CART }));
  await takeUsual(page);
  await button(page, 'Plaats in winkelwagen').click();
  await button(page, 'Zelfde keuzes, andere maten').click();
  await lamel.stop();
  await typeSize(page, 'Breedte', 1800);
  await typeSize(page, 'Hoogte', 1500);
  await expect(page.getByText('Geen verbinding met de server')).toBeVisible();
  await expect(button(page, 'Plaats in winkelwagen')).toBeDisabled();
  await button(page, 'Eén meer').click();
  await expectAccessible(page);
  await lamel.restart();
  await button(page, 'Opnieuw proberen').click();
  await button(page, 'Plaats in winkelwagen').click();
  await expect(page.getByText('3× Rolluik')).toBeVisible();
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 1280, height: 600 },
]) {
  test(`at ${viewport.width} px nothing covers the chosen option, its button or the price`, async ({
    page,
    website,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto(website({ body: '<lamel-configurator shop="pk_demo" product="screen"></lamel-configurator>' }));
    const onTop = (node: Element) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const root = node.getRootNode() as ShadowRoot;
      return [y + 2, y + height - 2].every((at) => node.contains(root.elementFromPoint(x + width / 2, at)));
    };
    await typeSize(page, 'Breedte', 2000);
    await typeSize(page, 'Hoogte', 1500);
    while (await openStep(page).count()) {
      const step = await openStep(page).textContent();
      for (const shown of await page.locator('.option:focus-within, [part=next], [part=price]').all())
        expect(await shown.evaluate(onTop), `${step}: ${await shown.textContent()}`).toBe(true);
      // A long list is drawn in two goes.
      if (step === 'Doek') await expect.poll(() => page.locator('[part=option]').count()).toBeGreaterThan(30);
      await page.keyboard.press('Enter');
      await expect(openStep(page).filter({ hasText: new RegExp(`^${step}$`) })).toHaveCount(0);
    }
    await expect(page.locator('[part=add]')).toBeInViewport({ ratio: 1 });
    const scrolls = (nodes: Element[]) => nodes.some((node) => node.scrollHeight > node.clientHeight + 1);
    expect(await page.locator('[part=summary], [part=summary] section').evaluateAll(scrolls)).toBe(false);
  });
}
