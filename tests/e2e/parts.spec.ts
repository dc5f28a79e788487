import { getCart } from '../../shared/api/cart/cart.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a dealer finds parts and adds them, per piece and per millimetre', async ({ page, lamel, logIn }) => {
  await logIn('dealer');
  await page.goto('/onderdelen?page=9');
  await expect(page.getByRole('button', { name: /^Pagina \d+$/ })).toHaveText(['7', '8', '9', '10', '11']);
  const tree = page.getByRole('navigation', { name: 'Categorieën' });
  for (const name of [/^Rolluiken/, /^Pantser/, /^Lamellen/]) await tree.getByRole('button', { name }).click();
  await expect(page.getByText('1–10 van 18')).toBeVisible();
  await expectAccessible(page);

  const search = page.getByRole('searchbox');
  await search.fill('50%');
  await expect(page.getByText('Geen onderdelen gevonden.')).toBeVisible();
  await search.fill('compact CREMEWIT');
  const row = page.getByRole('row').filter({ hasText: 'RLL-' });
  await expect(row).toHaveText(/RLL-1030.*€\s2,31\/m/);

  const dialog = page.getByRole('dialog');
  const length = dialog.getByLabel('Lengte');
  async function add(millimetres: string, quantity: string) {
    await length.fill(millimetres);
    await dialog.getByLabel('Aantal').fill(quantity);
    await page.keyboard.press('Enter');
  }
  const open = () => row.getByRole('button', { name: /toevoegen/ }).click();
  await open();
  await expect(length).toHaveValue('100');
  await add('99', '10000');
  await expect(dialog.getByRole('alert')).toHaveText([
    'Vul a.u.b. een getal in tussen 100 en 100000',
    'Aantal mag maximaal 9999 zijn.',
  ]);
  await expectAccessible(page);

  // The line arrives but the answer does not: trying again must not double it.
  await page.route('**/api/cart/lines', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await add('1.250', '2');
  await expect(dialog.getByRole('alert')).toContainText('Geen verbinding');
  await expect(dialog.getByLabel('Aantal')).not.toBeEditable();
  await expect(dialog).toContainText(/Stukprijs€\s2,89Totaal excl. BTW€\s5,78/);
  await dialog.getByRole('button', { name: 'Toevoegen aan winkelwagen' }).click();
  const goOn = dialog.getByRole('button', { name: 'Verder winkelen' });
  await expect(dialog.getByRole('heading')).toHaveText('Onderdeel toegevoegd aan winkelwagen');
  await expect(goOn).toBeFocused();
  await goOn.click();

  await open();
  await add('1250 mm', '3');
  await expect(dialog).toContainText('zijn dat er 5.');
  await goOn.click();
  await open();
  await add('2000', '1');
  await goOn.click();

  // Reads that fail for one cause are told once, and tried again together.
  await page.route('**/api/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await expect(page.getByText('Niet geladen.')).toHaveCount(2);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Opnieuw proberen' }).click();
  await expect(page.getByText(/Niet geladen|Geen verbinding/)).toHaveCount(0);

  await page.goto('/onderdelen?category=weg');
  await expect(page.getByRole('alert')).toContainText('Deze categorie bestaat niet');
  await page.getByRole('button', { name: 'Opnieuw proberen' }).click();
  await search.fill('mot1020');
  await page.getByRole('button', { name: 'Buismotor draadloos 10 Nm toevoegen' }).click();
  await expect(length).toHaveCount(0);
  await page.keyboard.press('Enter');
  await dialog.getByRole('link', { name: 'Naar de winkelwagen' }).click();
  await expect(page).toHaveURL('/winkelwagen');
  await expect(page.locator('.thumb svg')).toHaveCount(3);
  expect((await (await lamel.api('dealer'))(getCart, {})).lines).toMatchObject([
    { part: { code: 'RLL-1030', length_mm: 1250 }, quantity: 5, purchase_cents: 289 },
    { part: { code: 'RLL-1030', length_mm: 2000 }, quantity: 1, purchase_cents: 462 },
    { part: { code: 'MOT-1020', length_mm: null }, quantity: 1 },
  ]);
});

test('while a quote is open, parts show consumer prices and go into that quote', async ({ page, lamel, logIn }) => {
  await logIn('adviseur');
  await page.goto('/');
  await page.getByRole('button', { name: 'Nieuwe offerte' }).click();
  await page.waitForURL('/offerte/*');
  const quote = page.url();
  await page.getByRole('button', { name: /product toevoegen/ }).click();
  await page
    .getByRole('list', { name: 'Producten' })
    .getByRole('link', { name: /Onderdelen/ })
    .click();
  await page.getByRole('searchbox').fill('RLL-1030');
  await expect(page.getByRole('row').filter({ hasText: 'RLL-1030' })).toHaveText(/€\s4,66\/m/);
  await expect(page.getByText('Kosten excl. BTW')).toHaveCount(0);
  await page.getByRole('button', { name: 'RLL-1030' }).click();
  await page.getByLabel('Lengte').fill('2000');
  await page.getByRole('button', { name: 'Toevoegen aan offertemap' }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Naar de offertemap' }).click();
  await expect(page).toHaveURL(quote);
  await expect(page.getByRole('main')).toContainText(/Lamel Compact.*2000 mm.*9,32/);
  expect((await (await lamel.api('adviseur'))(getCart, {})).lines).toEqual([]);
});
