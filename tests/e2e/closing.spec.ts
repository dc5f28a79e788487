import type { Locator } from '@playwright/test';
import { getClosing, getSignatures } from '../../shared/api/closing/closing.ts';
import { listDemoMails } from '../../shared/api/mailbox.ts';
import { getLedger } from '../../shared/api/payments/payments.ts';
import { playCustomer } from '../../shared/api/payments/simulator.ts';
import { listQuotes, sendQuote, updateQuote } from '../../shared/api/quotes/quotes.ts';
import { drawSignature, openSigning, payAtTerminal } from './closing.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const quoteOf = async (adviser, search: string) => (await adviser(listQuotes, { search })).data[0];

/** Where the ink is, as shares of the pad's width and height. */
function inkBox(pad: Locator) {
  return pad.evaluate((canvas: HTMLCanvasElement) => {
    const { width, height, data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const box = [1, 1, 0, 0];
    for (let index = 0; index < width * height; index++) {
      if (data[index * 4] > 128) continue;
      const [x, y] = [(index % width) / width, Math.floor(index / width) / height];
      box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x), Math.max(box[3], y));
    }
    return box;
  });
}

async function expectInk(pad: Locator, expected: number[]) {
  await expect.poll(() => inkBox(pad)).toEqual(expected.map((share) => expect.closeTo(share, 1)));
}

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 }, deviceScaleFactor: 2 });

  test('the ink survives turning and reloading; a deposit is declined, then paid; the rest outlives the browser and the server', async ({
    page,
    logIn,
    lamel,
  }) => {
    const adviser = await lamel.api('adviseur');
    const { id, total_cents } = await quoteOf(adviser, 'Iris');
    await logIn('adviseur');
    await page.goto(`/offerte/${id}`);
    const dialog = await openSigning(page);
    await dialog.getByRole('button', { name: 'Nu pinnen' }).click();
    await expect(
      dialog.getByText('Handtekening van klant en adviseur zijn verplicht voor orderbevestiging.'),
    ).toBeVisible();

    const pad = dialog.getByRole('img', { name: 'Handtekening klant' });
    await drawSignature(dialog, 'Handtekening klant');
    const drawn = await inkBox(pad);
    expect(drawn[0]).toBeCloseTo(0.1, 1);
    expect(await pad.boundingBox()).toMatchObject({ width: 500, height: 250 });
    await page.setViewportSize({ width: 768, height: 1024 });
    await expect(pad).toHaveJSProperty('width', 600);
    expect(await pad.boundingBox()).toMatchObject({ width: 300, height: 150 });
    await expectInk(pad, drawn);
    const screen = await page.context().newCDPSession(page);
    await screen.send('Emulation.setDeviceMetricsOverride', {
      width: 1024,
      height: 768,
      deviceScaleFactor: 1,
      mobile: false,
    });
    await expect(pad).toHaveJSProperty('width', 500);
    await expectInk(pad, drawn);
    await expect.poll(async () => (await adviser(getSignatures, { id })).customer_signature).not.toBe('');
    await page.reload();
    await openSigning(page);
    await expectInk(pad, drawn);

    await dialog.getByRole('button', { name: /Teken met naam.*adviseur/ }).press('Enter');
    await expect(dialog.getByLabel('Een aanbetaling')).toBeChecked();
    await dialog.getByLabel('Bedrag', { exact: true }).fill('500,-');
    await page.keyboard.press('Enter');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Nu pinnen' }).click();

    const terminal = page.getByRole('dialog', { name: 'Pinbetaling' });
    await expect(terminal).toContainText('POS betaling gestart. Transactie ID:');
    await terminal.getByRole('button', { name: 'Pas geweigerd' }).click();
    await expect(terminal).toContainText('POS betaling afgewezen');
    await expectAccessible(page);
    await payAtTerminal(page);
    await expect(page.getByText('POS betaling succesvol voltooid!')).toBeVisible();
    expect(await adviser(getLedger, { id })).toMatchObject({
      deposit_cents: 50_000,
      balance_cents: total_cents - 50_000,
    });

    await page.clock.install();
    await page.goto(`/offerte/${id}`);
    const start = async () => {
      await page.getByRole('button', { name: 'Pinnen', exact: true }).click();
      await page.getByRole('button', { name: 'Start pinbetaling' }).click();
      await expect(terminal).toContainText('Wacht op de klant');
    };
    await start();
    await terminal.getByRole('button', { name: 'Betaling annuleren' }).click();
    await expect(terminal).toContainText('POS betaling geannuleerd');
    await page.keyboard.press('Escape');
    await start();
    // Another quote opens without a page load: this one's polling stops.
    const other = await quoteOf(adviser, 'Marit');
    await page.evaluate((path) => {
      history.pushState(null, '', path);
      dispatchEvent(new PopStateEvent('popstate'));
    }, `/offerte/${other.id}`);
    await expect(page.getByText(other.number).first()).toBeVisible();
    const asked = [];
    page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    await page.clock.runFor(10_000);
    await page.evaluate(() => fetch('/healthz'));
    await expect.poll(() => asked).toContain('/healthz');
    expect(asked).not.toContain('/api/pos-payment/status');
    await page.goto('about:blank');
    const { transaction_id } = (await adviser(getLedger, { id })).payments.at(-1);
    await adviser(playCustomer, { transaction_id, status: 'completed', silent: true });
    await lamel.restart();
    const balance = () => adviser(getLedger, { id }).then(({ balance_cents }) => balance_cents, String);
    await expect.poll(balance).toBe(0);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, deviceScaleFactor: 3, hasTouch: true });

  test('a customer signs at home; the dealer corrects a size, releases the order and, without a terminal, records a transfer', async ({
    page,
    context,
    logIn,
    lamel,
  }) => {
    const adviser = await lamel.api('adviseur');
    const { id } = await quoteOf(adviser, 'Iris');
    const send = async () => {
      await adviser(sendQuote, { id });
      return (await adviser(listDemoMails, {}))[0].blocks.find((block) => block.url).url;
    };
    await page.goto(await send());
    await drawSignature(page, 'Uw handtekening');
    const { company_id } = await adviser(updateQuote, { id, measuring_pending: true });
    const accept = page.getByRole('button', { name: 'Opdracht geven met betaalverplichting' });
    await accept.click();
    await expect(page.getByRole('heading', { name: 'Deze link werkt niet meer' })).toBeVisible();

    await page.goto(await send());
    await expect(page).toHaveTitle(/^Offerte \d+-\d+-2 · [^·]+$/);
    await accept.click();
    await expect(page.getByText('Zet een handtekening in het vak.')).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    const pad = page.getByRole('img', { name: 'Uw handtekening' });
    const { x, y } = await pad.boundingBox();
    const scrolled = await page.evaluate(() => scrollY);
    const finger = await context.newCDPSession(page);
    for (let step = 0; step <= 6; step++) {
      const touchPoints = [{ x: x + 30 + step * 40, y: y + 130 - step * 18 }];
      await finger.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
    }
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect((await inkBox(pad))[0]).toBeCloseTo(0.1, 1);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await accept.click();
    await expect(page.getByRole('heading', { name: 'Bedankt voor uw opdracht' })).toBeFocused();

    await logIn('adviseur');
    await page.goto(`/offerte/${id}`);
    await expect(page.getByText('Wacht op inmeten').first()).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Inmeten en vrijgeven' }).click();
    await page.getByRole('button', { name: /Maten aanpassen.*Woonkamer/ }).click();
    const width = page.getByLabel('Breedte');
    await width.fill('99999');
    await expect(page.getByText(/Vul a.u.b. een getal in tussen/)).toBeVisible();
    await width.fill('1.000');
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(/→ 1000 mm.*−\s€\s\d/);
    await expectAccessible(page);
    await width.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.getByRole('button', { name: 'Bestelling vrijgeven' }).click();
    await page.getByRole('button', { name: 'Ja', exact: true }).click();
    await expect(page.getByRole('button', { name: /Maten aanpassen/ })).toHaveCount(0);
    const { order, difference_cents } = await adviser(getClosing, { id });
    expect([order.status, difference_cents < 0]).toEqual(['Nieuw', true]);

    await page.goto('/mijn-gegevens');
    await page.getByRole('button', { name: 'Ontkoppelen' }).click();
    await page.getByRole('button', { name: 'Ja', exact: true }).click();
    await expect(page.getByText('Terminal ontkoppeld')).toBeVisible();
    await page.goto(`/offerte/${id}`);
    await expect(page.getByText('Je kunt niet pinnen omdat er geen terminal is ingesteld.')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Pinnen', exact: true })).toBeDisabled();
    await page.getByRole('button', { name: 'Betaling vastleggen' }).click();
    await page.getByRole('button', { name: 'Opslaan' }).click();
    await expect(page.getByText('Voltooid')).toBeVisible();
    // Half of the total after the smaller size, rounded down; half of the signed one was € 2.232,65.
    expect(await adviser(getLedger, { id })).toMatchObject({
      paid_cents: 215_815,
      total_cents: 431_631,
      deposit_cents: 223_265,
    });

    await logIn('beheer');
    await page.goto(`/beheer/dealers/${company_id}`);
    await page.getByLabel('Terminal-ID').fill('0000004C');
    await page.getByLabel('API-sleutel').fill('geen-echte-sleutel-1234');
    await page.keyboard.press('Enter');
    await expect(page.getByText('eindigt op 1234')).toBeVisible();
    await expect(page.getByLabel('API-sleutel')).toHaveValue('');
  });
});
