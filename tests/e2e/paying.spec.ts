import type { Page } from '@playwright/test';
import { getLedger } from '../../shared/api/payments/payments.ts';
import { listQuotes, updateQuote } from '../../shared/api/quotes/quotes.ts';
import { formatEuro } from '../../shared/pricing/money.ts';
import { drawSignature, signingLink } from './closing.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

test('a customer signs at home, pays the deposit without a webhook and then the balance, and gets a part back', async ({
  page,
  logIn,
  lamel,
}) => {
  const adviser = await lamel.api('adviseur');
  const [{ id }] = (await adviser(listQuotes, { search: 'Iris' })).data;
  let { total_cents: total } = await adviser(updateQuote, { id, deposit_percent: 30 });
  const deposit = Math.round((total * 30) / 100);
  async function expectPaid(paid: number) {
    await expect(page.locator('.payment-amounts .money')).toHaveText([total, paid, total - paid].map(formatEuro));
    expect(await adviser(getLedger, { id })).toMatchObject({ paid_cents: paid, balance_cents: total - paid });
  }
  const press = (name: string | RegExp, within: Pick<Page, 'getByRole'> = page) =>
    within.getByRole('button', { name }).tap();

  const link = await signingLink(adviser);
  await page.goto(link);
  await expect(page.getByText(`Aanbetaling van ${formatEuro(deposit)} bij opdracht`)).toBeVisible();
  await drawSignature(page, 'Uw handtekening');
  await press('Opdracht geven met betaalverplichting');
  await expectPaid(0);
  await expectAccessible(page);

  // Coming back from the payment page proves nothing.
  const payDeposit = `Betaal de aanbetaling van ${formatEuro(deposit)}`;
  await press(payDeposit);
  await expect(page.getByRole('main')).toContainText(`Er wordt geen echt geld betaald. ${formatEuro(deposit)}`);
  await page.goto(`${link}?betaling=terug`);
  await expect(page.getByText('Wij hebben uw betaling nog niet ontvangen.')).toBeVisible();
  await expectPaid(0);

  await press(payDeposit);
  await press('Betaal, en verlies de webhook');
  await expect(page.getByText('Bedankt, wij hebben uw betaling ontvangen.')).toBeVisible();
  await expectPaid(deposit);

  await page.goto(link);
  await press(`Betaal het restant van ${formatEuro(total - deposit)}`);
  await press('Betaal met iDEAL');
  await expectPaid(total);

  await logIn('adviseur');
  await page.goto(`/offerte/${id}`);
  await expectPaid(total);
  await expect(page.locator('.payment-list > li')).toHaveCount(2);
  await press('Terugbetalen', page.locator('.payment-list > li').last());
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Bedrag').fill('0');
  await press('Betaal terug', dialog);
  await expect(dialog).toContainText('Vul een bedrag van meer dan € 0,00 in.');
  await dialog.getByLabel('Bedrag').fill('75,50');
  await dialog.getByLabel('Reden').selectOption('Prijsvermindering');
  await press(/Betaal €\s75,50 terug/, dialog);
  total -= 7550;
  await expectPaid(total);
  await expect(page.getByText('Gereserveerd')).toBeVisible();
  await expectAccessible(page);

  await page.goto(link);
  await expectPaid(total);
});
