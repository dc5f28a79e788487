import sharp from 'sharp';
import { getAssemblyOrder, listAssemblyOrders, saveAssemblyOrder } from '../../shared/api/assembly/assembly.ts';
import { confirmQuote } from '../../shared/api/closing/closing.ts';
import { correctSizes, getMeasuring } from '../../shared/api/closing/measuring.ts';
import { getQuote, listQuotes, sendQuote, updateQuote } from '../../shared/api/quotes/quotes.ts';
import { formatEuro } from '../../shared/pricing/money.ts';
import { BOTH } from '../support/closing.ts';
import { startSmtp } from '../support/smtp.ts';
import { drawSignature } from './closing.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { doubleTapWhileBusy, logInByForm } from './portal.ts';

const button = (within, name) => within.getByRole('button', { name });

test.describe('on an English phone with a forced dark theme', () => {
  test.use({ locale: 'en-US', viewport: { width: 390, height: 780 } });

  test('a fitter plans a return visit, and hands over only what fits', async ({ page, context, lamel, logIn }) => {
    const fitter = await lamel.api('monteur');
    const [{ id }] = (await fitter(listAssemblyOrders, { status: 'measuring_error' })).data;
    const { order_items } = await fitter(saveAssemblyOrder, { id, comment: 'Klant is vrijdag thuis' });
    await logIn('monteur');
    await page.goto(`/montageopdracht/${id}`);
    const error = page.locator('.notice', { hasText: 'Er is een inmeetfout gemeld' });
    await expect(error).toContainText(new RegExp(`${order_items[0].reference}.*40 mm smaller`));
    await expect(error).not.toContainText('vrijdag');

    const dialog = page.getByRole('dialog');
    await button(page, 'Inplannen').click();
    const date = dialog.getByLabel('Datum');
    await date.pressSequentially('3/4/20');
    await date.blur();
    await expect(date).toHaveValue('03-04-2020');
    await expect(dialog).toContainText('deze datum is al voorbij');
    await date.fill('4/13/2099');
    await date.press('Enter');
    await expect(dialog.getByRole('alert')).toContainText('Vul een geldige datum in');
    await dialog.locator('[type=date]').fill('2099-01-15');
    await expect(date).toHaveValue('15-01-2099');
    await expectAccessible(page);
    await date.fill('03042099');
    await date.press('Enter');
    await expect(page.getByRole('heading', { name: 'vr 03-04-2099' })).toBeVisible();

    await page.getByRole('combobox', { name: 'Status' }).selectOption('Nog te plannen');
    await expect(dialog).toContainText(
      'De afspraak van vr 03-04-2099, 08:00–12:00 vervalt. De inmeetfout blijft open.',
    );
    await button(dialog, 'Nee').click();

    // The message of an upload stands clear of the buttons, and goes when the upload is done.
    let finishUpload: () => void;
    const held = new Promise<void>((resolve) => {
      finishUpload = resolve;
    });
    await page.route('**/api/**', async (route) => {
      if (route.request().headers()['content-type']?.startsWith('multipart')) await held;
      await route.continue();
    });
    const buffer = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'red' } })
      .jpeg()
      .toBuffer();
    await page.locator('input[type=file]').setInputFiles({ name: 'klaar.jpg', mimeType: 'image/jpeg', buffer });
    await expect(page.getByRole('progressbar')).toBeVisible();
    await button(page, 'Laat de klant tekenen').click();
    const toast = page.locator('.toast[data-tone=danger]');
    expect((await toast.boundingBox()).y).toBeLessThan(200);
    finishUpload();
    await expect(toast).toBeHidden();

    await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await button(page, 'Laat de klant tekenen').click();
    await expect(dialog).toContainText(`Nog niet opgeleverd: ${order_items[0].title}`);
    await drawSignature(dialog, 'Handtekening klant');
    const pad = await dialog.getByRole('img', { name: 'Handtekening klant' }).screenshot();
    const { channels } = await sharp(await sharp(pad).greyscale().toBuffer()).stats();
    // Grey 220 and 80 are 5.9 to 1.
    expect(channels[0].mean).toBeGreaterThan(220);
    expect(channels[0].min).toBeLessThan(80);
    await button(dialog, 'Annuleren').click();
    await button(page, 'Laat de klant tekenen').click();
    await expect(dialog.getByText('Teken hier')).toBeVisible();
    await drawSignature(dialog, 'Handtekening klant');
    await button(dialog, 'Opleveren').click();
    await expect(page.getByText(/Getekend door/)).toBeVisible();
    await expect(error).toBeVisible();

    await button(error, 'Oplossen').click();
    await dialog.getByLabel('Hoe is het opgelost?').fill('Kozijn bijgewerkt');
    await button(dialog, 'Opslaan').click();
    await expect(error).toBeHidden();
    expect(await fitter(getAssemblyOrder, { id })).toMatchObject({ status: 'scheduled', handed_over: false });
  });
});

test('an adviser mends a refused address, sees what measuring changed, and logs out in another tab', async ({
  page,
  context,
  lamel,
  logIn,
}) => {
  const smtp = await startSmtp();
  await lamel.restart({ SMTP_URL: smtp.url, MAIL_FROM: 'portaal@example.com' });
  const adviser = await lamel.api('adviseur');
  const [{ id }] = (await adviser(listQuotes, { search: 'Iris' })).data;
  await adviser(updateQuote, {
    id,
    customer: { email: '550@example.com' },
    measuring_pending: true,
    discount: { basis_points: 1000 },
  });
  const refused = () => expect.poll(async () => (await adviser(getQuote, { id })).undelivered).toBe(true);
  await adviser(sendQuote, { id });
  await refused();
  await logIn('adviseur');
  await page.goto(`/offerte/${id}`);
  await expect(page.locator('.page-head .status')).toHaveText('Niet bezorgd');
  await expect(page.getByText('550 No such user here')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Adres corrigeren').click();
  await expect(page.getByLabel('E-mailadres')).toBeEditable();

  const { order_id } = await adviser(confirmQuote, { id, ...BOTH });
  const [line] = (await adviser(getMeasuring, { id: order_id })).lines;
  const measured = await adviser(correctSizes, {
    id: order_id,
    line_id: line.id,
    answers: { breedte: line.answers.breedte - 300 },
  });
  await refused();
  await page.reload();
  await button(page, 'Adres corrigeren').click();
  await page.getByRole('dialog').getByLabel('E-mailadres').fill('iris\u200b@example.com');
  await button(page.getByRole('dialog'), 'Versturen').click();
  await expect.poll(() => smtp.received.flatMap(({ recipients }) => recipients)).toContain('iris@example.com');
  await smtp.stop();
  await expect(page.locator('.payment-amounts')).toContainText('Totaal na inmeten');

  await button(page, /^Pinnen$/).click();
  const terminal = page.getByRole('dialog', { name: 'Pinbetaling' });
  // Until the payment has started the dialog is small, so the second tap lands beside it.
  const starting = new Promise((hold) => page.route('**/api/pos-payment', hold, { times: 1 }));
  await doubleTapWhileBusy(button(page, 'Start pinbetaling'), terminal);
  await (await starting).continue();
  await expect(terminal).toContainText('Wacht op de klant');

  await page.goto(`/inmeten/${order_id}`);
  const sizes = measured.lines[0].difference_cents * line.quantity;
  const discount = measured.customer.now_cents - measured.customer.signed_cents - sizes;
  await expect(page.locator('.totals')).toContainText(
    new RegExp(`Verschil.*${formatEuro(-sizes).slice(2)}Korting daarover.*${formatEuro(discount).slice(2)}`),
  );

  const other = await context.newPage();
  await other.goto('/logout');
  const relogin = page.getByRole('dialog', { name: 'Log opnieuw in' });
  await expect(relogin).toBeVisible();
  expect(await page.locator('body').innerText()).not.toMatch(/Iris|€/);
  await page.bringToFront();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/\/login\?naar=/);
  await logInByForm(page, 'adviseur');
  await expect(page).toHaveURL(`/inmeten/${order_id}`);
});
