import { getAssemblyOrder, listAssemblyOrders } from '../../shared/api/assembly/assembly.ts';
import { getLead, listLeads } from '../../shared/api/leads/leads.ts';
import { phonePhoto } from '../support/quotes.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test.use({ viewport: { width: 390, height: 844 } });

test("a fitter's photo and comment outlast a tab that is closed without a connection", async ({
  context,
  lamel,
  logIn,
}) => {
  const fitter = await lamel.api('monteur');
  const [{ id }] = (await fitter(listAssemblyOrders, {})).data;
  const photos = async () => (await fitter(getAssemblyOrder, { id })).assembly.photos.length;
  const before = await photos();
  const buffer = Buffer.from(await (await phonePhoto()).arrayBuffer());
  await logIn('monteur');

  const first = await context.newPage();
  await first.goto(`/montageopdracht/${id}`);
  await first.getByLabel('Nieuwe opmerking').fill('Kabel ligt achter de kast');
  await context.setOffline(true);
  await first
    .locator('input[type=file]')
    .setInputFiles(['klaar.jpg', 'mislukt.jpg'].map((name) => ({ name, mimeType: 'image/jpeg', buffer })));
  const unwanted = first.locator('.transfers li', { hasText: 'mislukt.jpg' });
  await unwanted.getByRole('button', { name: 'Sluiten' }).click();
  await expect(first.locator('.transfers li')).toHaveText([/klaar\.jpg.*Geen verbinding/]);
  await first.close();

  await context.setOffline(false);
  const second = await context.newPage();
  await second.goto(`/montageopdracht/${id}`);
  await expect(second.getByLabel('Nieuwe opmerking')).toHaveValue('Kabel ligt achter de kast');
  await expect.poll(photos).toBe(before + 1);
  await second.getByRole('button', { name: 'Montageopdracht opslaan' }).click();
  await expect(second.getByText('Montageopdracht opgeslagen')).toBeVisible();

  const third = await context.newPage();
  await third.goto(`/montageopdracht/${id}`, { waitUntil: 'networkidle' });
  await expect(third.getByLabel('Nieuwe opmerking')).toBeEmpty();
  await expect(third.locator('.transfers')).toHaveCount(0);
  expect(await photos()).toBe(before + 1);
});

test("a lead's unsaved note is offered back in the next tab", async ({ page, context, lamel, logIn }) => {
  const dealer = await lamel.api('dealer');
  const [{ id }] = (await dealer(listLeads, {})).data;
  await logIn('dealer');

  const first = await context.newPage();
  await first.goto(`/lead/${id}`);
  await expect(first.locator('[name=note]')).toBeVisible();
  // A closing tab's last save gets past the browser's emulated outage.
  await lamel.stop();
  await first.locator('[name=note]').fill('Terugbellen na de vakantie');
  await expect(first.getByText('Niet opgeslagen')).toBeVisible();
  await first.goto('about:blank');
  await first.close();

  await lamel.restart();
  await page.goto(`/lead/${id}`);
  await expect(page.locator('.notice q')).toHaveText('Terugbellen na de vakantie');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Terugzetten' }).click();
  await expect.poll(async () => (await dealer(getLead, { id })).note).toBe('Terugbellen na de vakantie');
  await expect(page.locator('.notice q')).toHaveCount(0);
});
