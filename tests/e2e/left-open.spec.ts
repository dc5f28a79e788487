import { getDetails, updateDetails } from '../../shared/api/accounts/account.ts';
import { addCartLines, getCart } from '../../shared/api/cart/cart.ts';
import { saveTemplate } from '../../shared/api/cart/templates.ts';
import { cancelOrder, listOrders } from '../../shared/api/orders/orders.ts';
import { changeShop, getShop } from '../../shared/api/shops/shops.ts';
import { draftOf } from '../support/lines.ts';
import { demoCatalogue } from '../support/server.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const loseAnswer = (page, path) =>
  page.route(`**${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

test('the cart orders what it shows, and finds an order whose answer was lost', async ({ page, lamel, logIn }) => {
  const dealer = await lamel.api('dealer');
  const catalogue = await demoCatalogue();
  const fillCart = () => dealer(addCartLines, { lines: [draftOf(catalogue, {}, { quantity: 3 })] });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const orders = async () => (await dealer(listOrders, { search: 'eenmalig' })).data;
  const quantity = page.getByRole('textbox', { name: 'Aantal' });
  async function fillForm() {
    await expect(page.getByLabel('Klantnaam')).toHaveValue('');
    await expect(page.getByLabel('Ik ga akkoord')).not.toBeChecked();
    await page.getByLabel('Klantnaam').fill('Eenmalig');
    await page.getByLabel('Ik ga akkoord').check();
  }
  await logIn('dealer');
  await fillCart();
  await page.goto('/winkelwagen');

  await test.step('emptying the cart empties its form', async () => {
    await fillForm();
    await button('Leegmaken').click();
    await button('Ja').click();
    await expect(quantity).toHaveCount(0);
    await fillCart();
    await page.reload();
    await fillForm();
  });

  await test.step('Escape asks before it drops a remark', async () => {
    await button('Opmerking').click();
    await page.getByLabel('Opmerking voor de productie').fill('Kabel links');
    await page.keyboard.press('Escape');
    await button('Verder bewerken').click();
    await button('Opslaan').click();
    await expect(button('Kabel links')).toBeVisible();
  });

  await test.step('a quantity that is not saved holds the order back', async () => {
    await page.route('**/api/cart/lines', (route) => route.abort(), { times: 1 });
    await quantity.fill('1');
    await button('Bestelling afronden').click();
    await expect(page.locator('form').getByRole('alert')).toContainText('Geen verbinding');
    await expectAccessible(page);
    expect(await orders()).toEqual([]);
    await button('Opnieuw proberen').click();
    await expect.poll(async () => (await dealer(getCart, {})).lines[0].quantity).toBe(1);
  });

  for (const comeBack of [() => page.evaluate(() => dispatchEvent(new Event('focus'))), () => page.reload()]) {
    await loseAnswer(page, '/api/order/create');
    await button('Bestelling afronden').click();
    await expect(page.getByText('De server gaf geen antwoord.')).toBeVisible();
    await comeBack();
    await expect(page.getByRole('heading', { name: 'Bedankt voor je bestelling' })).toBeVisible();
    await fillCart();
    await page.goto('/winkelwagen');
    await fillForm();
  }
  const placed = await orders();
  expect(placed).toHaveLength(2);

  await dealer(cancelOrder, placed[0]);
  for (const [query, heading] of [
    [`?order=${placed[0].id}`, 'Deze bestelling is geannuleerd'],
    ['', 'Geen bestelling gevonden'],
  ]) {
    await page.goto(`/bestelling-geplaatst${query}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page.getByRole('main')).not.toContainText('per e-mail');
  }
});

test("a page left open undoes nobody's work, and drops none unasked", async ({ page, lamel, logIn }) => {
  const colleague = await lamel.api('adviseur');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await logIn('dealer');

  await test.step("the company's details", async () => {
    await page.goto('/mijn-gegevens');
    const card = page.locator('.editable-card', { hasText: 'Bedrijfsnaam' });
    await card.getByRole('button').click();
    await card.getByLabel('Telefoon').fill('0330000001');
    await colleague(updateDetails, { type: 'dealer', street_name: 'Nieuweweg', phone_number: '0330000002' });
    await card.getByRole('button', { name: 'Opslaan' }).click();
    await expect(card.getByLabel('Telefoon')).toHaveAccessibleDescription('Intussen gewijzigd in ‘0330000002’.');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Winkelwagen' }).click();
    await button('Verder bewerken').click();
    await button('Toch opslaan').click();
    await expect(card).toContainText('Nieuweweg');
    expect((await colleague(getDetails, {})).dealer).toMatchObject({
      street_name: 'Nieuweweg',
      phone_number: '0330000001',
    });
  });

  await test.step('the website', async () => {
    await page.goto('/mijn-website');
    await page.getByRole('textbox', { name: /kleur/i }).first().fill('#112233');
    const elsewhere = { origins: ['https://nieuw.example'], show_prices: false };
    await colleague(changeShop, elsewhere);
    await button('Opslaan').click();
    await expect.poll(() => colleague(getShop, {})).toMatchObject({ ...elsewhere, accent: '#112233' });
  });

  await test.step('a template over a half-finished product', async () => {
    const template = { type: 'rolluik', name: 'Smal', description: 'Smal', answers: { breedte: 900 } };
    const { id } = await colleague(saveTemplate, template);
    await page.goto('/product/rolluik');
    await page.getByRole('textbox', { name: 'Breedte' }).fill('1234');
    await Promise.all([page.waitForResponse('**/product-configurator-data/toggle'), page.keyboard.press('Enter')]);
    await page.goto(`/product/rolluik?sjabloon=${id}`);
    await button('Verder met mijn product').click();
    await expect(page.getByRole('button', { name: /^1 Breedte/ })).toContainText('1234');
  });
});
