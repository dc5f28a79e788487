import { codeBlocks, readDoc } from '../support/docs.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { button, fillInRequest, heard, openStep, takeUsual, test, typeSize } from './website.ts';

test('the four example pages, which share one cart', async ({ page }) => {
  async function open(name: string) {
    await page.goto('/examples/');
    await page.getByRole('link', { name }).click();
  }

  await open('A bare page');
  await takeUsual(page);
  await button(page, 'Plaats in winkelwagen').click();
  await expect(page.getByText('1× Rolluik')).toBeVisible();

  await open('A React host');
  await expect(page.getByText('React telt 1 in de winkelwagen')).toBeVisible();
  await page.getByRole('combobox', { name: 'Product' }).selectOption('screen');
  await expect(page.getByRole('heading', { name: 'Screen' })).toBeVisible();
  await typeSize(page, 'Hoogte', 1500);
  await button(page, 'Verder met standaardkeuzes').click();
  await button(page, 'In mijn mandje').click();
  await expect(page.getByText('React telt 2 in de winkelwagen')).toBeVisible();
  await expect(page.getByText('2400 × 1500 mm')).toBeVisible();
  await button(page, 'Leegmaken').click();
  await expect(page.getByText('React telt 0 in de winkelwagen')).toBeVisible();

  await open("An integrator's page");
  await page.getByRole('button', { name: /^Screen/ }).click();
  await takeUsual(page);
  await button(page, 'Plaats in winkelwagen').click();
  const log = page.locator('#log');
  await expect(log).toContainText('GA4 add_to_cart');
  const { totalCents } = await page.locator('lamel-cart').evaluate((cart) => cart.getCart());
  expect(await page.evaluate(() => window.dataLayer.at(-1))).toMatchObject({
    event: 'add_to_cart',
    ecommerce: { currency: 'EUR', value: totalCents / 100, items: [{ item_id: 'screen', quantity: 1 }] },
  });
  await button(page, 'updateLine').click();
  await button(page, 'addLine').click();
  await expect(log).toContainText('lamel-error {"kind":"refused"');
  await page.getByLabel('Take the checkout over').check();
  await button(page, 'Offerte aanvragen').click();
  await expect(log).toContainText(new RegExp(`priced again .*"total_cents":${2 * totalCents}`));
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await open("A dealer's website");
  await page.getByRole('button', { name: /^Rolluik/ }).click();
  await takeUsual(page);
  await expect(button(page, 'Zet in mijn aanvraag')).toHaveCSS('background-color', 'rgb(23, 89, 74)');
  await expectAccessible(page);
  await button(page, 'Zet in mijn aanvraag').click();
  await button(page, 'Mijn aanvraag 3').click();
  await button(page, 'Offerte aanvragen').click();
  await fillInRequest(page);
  await button(page, 'Aanvraag versturen').click();
  await expect(page.getByRole('dialog')).toContainText('Bedankt voor je aanvraag');
  await expect(page.getByText('Rolluik is toegevoegd.')).toHaveCount(0);
});

test("the manual's snippets do what it says", async ({ page, website, lamel }) => {
  const manual = readDoc('embedding.md').replaceAll('http://localhost:3000', lamel.url);
  const [[body], [css], [update, priceAgain]] = ['html', 'css', 'js'].map((language) => codeBlocks(manual, language));
  await page.goto(website({ body, css }));
  await expect(openStep(page)).toHaveText('Breedte');
  await expect(button(page, 'Volgende stap')).toHaveCSS('background-color', 'rgb(23, 89, 74)');
  await expect(button(page, 'Volgende stap')).toHaveCSS('text-transform', 'uppercase');
  await takeUsual(page);
  await button(page, 'Plaats in winkelwagen').click();
  await expect(page.locator('#count')).toHaveText(/^1 in the cart, € \d+/);

  await page.evaluate(`(async () => { ${update} })()`);
  const { cart } = (await heard(page, 'cart-change')).at(-1);
  expect(cart.lines).toMatchObject([{ quantity: 2, answers: { breedte: 1800 } }]);

  const onServer = new (async () => {}).constructor('lines', priceAgain);
  expect(await onServer([{ ...cart.lines[0], unitPriceCents: 1 }])).toBe(cart.totalCents);
  await expect(onServer([{ ...cart.lines[0], answers: { breedte: 1 } }])).rejects.toThrow('Not for sale');
});
