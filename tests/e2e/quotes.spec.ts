import type { Page } from '@playwright/test';
import { changeQuoteLines } from '../../shared/api/quotes/quote-lines.ts';
import { getQuote, listQuotes, rejectQuote, sendQuote, updateQuote } from '../../shared/api/quotes/quotes.ts';
import { pdfImageSizes, pdfText } from '../support/pdf.ts';
import { phonePhoto } from '../support/quotes.ts';
import { startSmtp } from '../support/smtp.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { configure } from './portal.ts';

const buttonsOf = (page: Page) => (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const upload = async (file: File) => ({
  name: file.name,
  mimeType: file.type,
  buffer: Buffer.from(await file.arrayBuffer()),
});
const saved = (page: Page) => expect(page.locator('.save-state')).toHaveText('Opgeslagen');

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

  test("a website's lead becomes a PDF in the customer's mailbox", async ({ page, lamel, logIn }) => {
    test.slow();
    const smtp = await startSmtp();
    await lamel.restart({ SMTP_URL: smtp.url, MAIL_FROM: 'portaal@example.com' });
    await logIn('adviseur');
    const button = buttonsOf(page);
    const lines = page.getByRole('list', { name: 'Producten' }).getByRole('listitem');
    const alert = page.locator('.quote-step > .notice');

    await test.step('a visitor asks for a quote, and the adviser takes it up', async () => {
      await page.goto('/examples/bare/');
      await configure(page, { Breedte: 2000, Hoogte: 2000 });
      await button('Plaats in winkelwagen').click();
      await button('Offerte aanvragen').click();
      const asked = {
        Voornaam: 'Daniëlle',
        Achternaam: 'Şahin',
        'E-mailadres': 'Klant@example.com',
        Opmerking: 'Graag voor de zomer',
      };
      for (const [label, value] of Object.entries(asked)) await page.getByRole('dialog').getByLabel(label).fill(value);
      await page.getByRole('dialog').getByRole('checkbox').check();
      await button('Aanvraag versturen').click();
      await expect(page.getByText('Bedankt voor je aanvraag')).toBeVisible();
      await page.goto('/leads');
      await page.getByRole('link', { name: 'Daniëlle Şahin' }).click();
      await expect(page.getByText('11 keuzes aangenomen')).toBeVisible();
      await button('Nieuwe Offerte aanmaken').click();
      await expect(page.getByRole('heading', { name: 'Jouw offertemap' })).toBeVisible();
      await expect(lines).toHaveCount(1);
      await expect(page.getByRole('region', { name: 'Rolluik' })).toContainText('BedieningszijdeRechts');
      await button('Keuzes bevestigen').click();
      await expect(page.getByText(/aangenomen/i)).toHaveCount(0);
    });

    await test.step('a product goes to the folder', async () => {
      await button('Nog een product toevoegen').click();
      await expect(page.getByText('Je zit in het offertesysteem.')).toBeVisible();
      await expectAccessible(page);
      await page
        .getByRole('main')
        .getByRole('link', { name: /^Screen / })
        .click();
      await page.reload();
      await configure(page, { 'Type montage': 'OPKOZIJN', Breedte: 1500, Hoogte: 1800, Referentie: 'Serre' });
      await expect(page.locator('[part=price]')).toContainText(/incl\. BTW/i);
      await button('Toevoegen aan offertemap').click();
      await expect(lines).toHaveCount(2);
      await expect(page.getByText('Je zit in het offertesysteem.')).toHaveCount(0);
      await expect(lines.nth(1).getByLabel('Type montage')).toHaveValue('OPKOZIJN');
    });

    await test.step('lines are copied, changed in place, edited and removed', async () => {
      await lines.nth(1).getByRole('button', { name: 'Dupliceren' }).click();
      await lines.nth(2).getByRole('button', { name: 'Andere naam geven' }).click();
      await expect(lines.nth(2).getByLabel('Referentie')).toBeFocused();
      await lines.nth(2).getByLabel('Referentie').fill('Bijkeuken 2 m²');
      await lines.nth(2).getByRole('button', { name: 'Klaar' }).click();
      await expect(button('Klaar')).toHaveCount(0);
      await lines.nth(2).getByLabel('Aantal').fill('3');
      await lines.nth(2).getByRole('button', { name: 'Aanpassen' }).click();
      await button('Wijzigingen opslaan').click();
      await expect(lines.nth(2).getByLabel('Aantal')).toHaveValue('3');
      await lines.nth(1).getByRole('button', { name: 'Verwijderen' }).click();
      await button('Ja').click();
      await expect(lines.nth(1).getByLabel('Referentie')).toHaveValue('Bijkeuken 2 m²');
    });

    await test.step('a part goes there too, at its consumer price', async () => {
      await button('Nog een product toevoegen').click();
      await page
        .getByRole('main')
        .getByRole('link', { name: /^Onderdelen/ })
        .click();
      await expect(page.getByRole('columnheader', { name: 'Prijs incl. BTW' })).toBeVisible();
      await page.getByRole('searchbox').fill('mot1020');
      await button('Buismotor draadloos 10 Nm toevoegen').click();
      await button('Toevoegen aan offertemap').click();
      await page.getByRole('link', { name: 'Naar de offertemap' }).click();
      await expect(lines.nth(2)).toContainText('MOT-1020');
    });

    await test.step('amounts are taken as typed, and the margin shows only when asked for', async () => {
      for (const [label, price] of [
        ['Hoogwerker', '1.234,50'],
        ['Afvoeren', '€ 80,-'],
      ]) {
        await button('Prijsregel toevoegen').click();
        await page.keyboard.type(label);
        await page.getByLabel('Prijs', { exact: true }).last().fill(price);
      }
      await page.getByLabel('Soort korting').selectOption('Percentage');
      await page.getByLabel('Korting', { exact: true }).fill('125');
      await button('Volgende stap: Montage').click();
      await expect(page.getByText('Een korting is 0 tot 100%.')).toBeVisible();
      await page.getByLabel('Korting', { exact: true }).fill('12,5');
      await page.reload();
      await expect(page.getByLabel('Korting', { exact: true })).toHaveValue('12,50');
      await expect(page.getByText('Inkoop')).toHaveCount(0);
      await expectAccessible(page);
      await button(/^Totaal incl/).click();
      await page.getByRole('dialog').getByRole('button', { name: 'Marge tonen' }).click();
      await expect(page.getByText('Inkoop')).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await button('Volgende stap: Montage').click();
    });

    await test.step('assembly needs a partner, a photo and the answers', async () => {
      await button('Volgende stap: Gegevens').click();
      await expect(alert).toContainText('Je hebt nog geen montagepartner gekozen');
      await page.getByLabel('Montagepartner').selectOption('Milan Monteur');
      await page.getByLabel('Montageprijs').fill('250');
      await expect(alert).toContainText('Montageafbeeldingen veld mag niet leeg zijn');
      const files = [await phonePhoto(), new File(['\0\0\0\x18ftypheic'], 'iphone.jpg'), await phonePhoto('zij.jpg')];
      await page.getByLabel('Montageafbeeldingen').setInputFiles(await Promise.all(files.map(upload)));
      await expect(page.getByText(/'iphone.jpg' is een HEIC-foto/)).toBeVisible();
      await button('Foto 2 bekijken').click();
      await button('Volgende foto').click();
      const slide = page.getByRole('img', { name: 'Foto 1 van 2' });
      await expect.poll(() => slide.evaluate((img) => [img.naturalWidth, img.naturalHeight])).toEqual([300, 400]);
      await expectAccessible(page);
      await page.keyboard.press('Escape');

      const answer = (question: RegExp, name: string) =>
        page.getByRole('group', { name: question }).getByLabel(name).check();
      await answer(/^Waarop/, 'Beton');
      await answer(/stroompunt/, 'Nee');
      await answer(/ladder/, 'Ja');
      await page.getByLabel('Vanaf datum').check();
      await page.getByLabel('Definitief inmeten volgt nog').check();
      await button('Volgende stap: Gegevens').click();
      await expect(alert).toHaveText('De volgende verplichte vragen zijn nog niet beantwoord: Wie legt de stroom aan?');
      await expectAccessible(page);
      await answer(/^Wie legt/, 'De monteur');
      await button('Volgende stap: Gegevens').click();
    });

    await test.step('the customer is completed, and gets the cents that the screen shows', async () => {
      await expect(page.getByText('Graag voor de zomer')).toBeVisible();
      await button('Offerte versturen').click();
      await expect(alert).toHaveText('Vul alle verplichte velden in.');
      await expect(page.getByLabel('Telefoonnummer')).toBeFocused();
      await expectAccessible(page);
      const typed = {
        Telefoonnummer: '06-00000000',
        Straat: 'Proeflaan',
        Huisnummer: '3',
        Postcode: '3811ab',
        Plaats: 'Soest',
      };
      for (const [label, value] of Object.entries(typed)) await page.getByLabel(label).fill(value);
      await saved(page);
      const overview = await page
        .locator('aside .totals > div')
        .evaluateAll((rows) =>
          rows.map((row) => [...row.children].map((cell) => cell.textContent.replace(/\s/g, ' '))),
        );
      await button('Offerte versturen').click();
      await expect(page.getByText('Offerte gegenereerd')).toBeVisible();
      await expectAccessible(page);
      await button('Versturen').click();
      await expect(page.getByRole('row', { name: /Daniëlle Şahin/ })).toContainText('Verstuurd');

      const isQuote = ({ subject }) => subject.startsWith('Uw offerte 2');
      await expect.poll(() => smtp.received.filter(isQuote)).toHaveLength(1);
      const { recipients, attachments, text } = smtp.received.find(isQuote);
      expect(recipients).toEqual(['klant@example.com']);
      const pdf = await pdfText(attachments[0].content);
      expect(overview).toHaveLength(8);
      for (const [label, amount] of overview.slice(1))
        expect(pdf).toMatch(new RegExp(`${label.slice(0, 3)}[^€]*${amount}`));
      for (const part of ['Daniëlle Şahin', '3811 AB', 'Bijkeuken 2 m²', 'Op het kozijn', '€ 1.234,50 excl. BTW'])
        expect(pdf).toContain(part);
      expect(text.replace(/\s/g, ' ')).toContain(overview.at(-1)[1]);
      expect(pdfImageSizes(attachments[0].content)).toContainEqual([300, 400]);
    });
    await smtp.stop();
  });
});

test('no change is lost or lands on the wrong quote', async ({ page, context, lamel, logIn }) => {
  test.slow();
  await logIn('adviseur');
  const adviser = await lamel.api('adviseur');
  const button = buttonsOf(page);
  const find = async (search: string) => (await adviser(listQuotes, { search })).data[0];
  const [concept, sent] = [await find('Iris'), await find('Marit')];
  const reference = page.getByLabel('Referentie').first();
  const savedReference = async ({ id }) => (await adviser(getQuote, { id })).order_items[0].reference;

  await test.step('the list filters, and shows what is due', async () => {
    await page.goto('/mijn-offertes');
    await expect(page.getByRole('heading', { name: 'Op te volgen (2)' })).toBeVisible();
    await expectAccessible(page);
    await button('Opgevolgd').first().click();
    await expect(page.getByRole('heading', { name: 'Op te volgen (1)' })).toBeVisible();
    await page.getByLabel('Status', { exact: true }).selectOption('Concept');
    await expect(page.getByRole('row', { name: /Marit/ })).toHaveCount(0);
    await page.getByRole('link', { name: 'Iris van Proef' }).click();
  });

  await test.step('a pending save lands on its own quote', async () => {
    await reference.fill('Zolder 50%');
    await button('Nieuwe offerte').click();
    await expect(page.getByText('Geen producten gevonden.')).toBeVisible();
    expect(await savedReference(concept)).toBe('Zolder 50%');
    await button('Volgende stap: Montage').click();
    await expect(page.getByText(/^Er zijn nog geen producten toegevoegd/)).toBeVisible();
    await expectAccessible(page);
    const added_prices = Array.from({ length: 50 }, () => ({ price: 100.1 }));
    await adviser(updateQuote, { id: Number(page.url().split('/').at(-1)), added_prices });
    await page.reload();
    await expect(page.locator('aside .totals')).toContainText(/BTW 21%€\s1\.051,05/);
    await button('Offerte verwijderen').click();
    await button('Ja').click();
    await expect(page).toHaveURL('/mijn-offertes');
  });

  await test.step('a failed save is shown and tried again', async () => {
    await page.goto(`/offerte/${concept.id}`);
    await page.route('**/api/quotation/*/lines', (route) => route.abort());
    await reference.fill('Dakkapel');
    await expect(page.getByText('Niet opgeslagen')).toBeVisible();
    await expectAccessible(page);
    await page.unrouteAll();
    await saved(page);
    expect(await savedReference(concept)).toBe('Dakkapel');
  });

  await test.step('one answer is changed on all lines', async () => {
    await button('Keuze in één keer wijzigen').click();
    await page.getByLabel('Welke keuze?').selectOption({ label: 'Hoogte' });
    await page.getByRole('dialog').getByLabel('Wordt').fill('1750');
    await button(/^2 .* wijzigen$/).click();
    await expect(page.getByRole('list', { name: 'Producten' }).getByText('× 1750 mm')).toHaveCount(2);
  });

  await test.step('the steps go on without a connection, and a photo follows when it is back', async () => {
    await context.setOffline(true);
    await button('Montage').click();
    await button('Gegevens').click();
    await expect(button('Ondertekenen')).toBeVisible();
    await button('Montage').click();
    await page.getByLabel('Montageafbeeldingen').setInputFiles(await upload(await phonePhoto()));
    await expect(page.locator('.transfers')).toContainText('Geen verbinding');
    await context.setOffline(false);
    await expect(button('Foto 2 bekijken')).toBeVisible();
    await saved(page);
    await button('Producten').click();
  });

  await test.step("a colleague's change is not overwritten", async () => {
    const { order_items } = await adviser(updateQuote, { id: concept.id, discount: { cents: 5000 } });
    await adviser(changeQuoteLines, { id: concept.id, lines: [{ id: order_items[0].id, reference: 'Erker' }] });
    await reference.fill('Te laat');
    await expect(reference).toHaveAccessibleDescription('Intussen gewijzigd in ‘Erker’.');
    await page.locator('.save-state').getByRole('button', { name: /laden/i }).click();
    await expect(page.getByLabel('Korting', { exact: true })).toHaveValue('50,00');
    await expect(reference).toHaveValue('Erker');
  });

  await test.step('what was refused can be put back beside it', async () => {
    await button('Terugzetten').click();
    await expect.poll(() => savedReference(concept)).toBe('Te laat');
    await expect(page.getByLabel('Korting', { exact: true })).toHaveValue('50,00');
  });

  await test.step('a sent quote is changed on purpose, and rejected', async () => {
    await page.goto(`/offerte/${sent.id}`);
    await expect(button('Offerte wijzigen')).toBeVisible();
    await expect(page.getByRole('main').getByRole('textbox')).toHaveCount(0);
    await expectAccessible(page);
    await button('PDF bekijken').click();
    await expect(page.getByRole('link', { name: 'PDF openen in nieuwe tab' })).toHaveAttribute('href', /quote-pdf/);
    await button('Sluiten').click();
    await button('Offerte wijzigen').click();
    await page.getByLabel('Aantal').fill('2');
    await expect(page.getByText('Gewijzigd: revisie 2 is een concept')).toBeVisible();
    await button('Gegevens').click();
    await button('Offerte afwijzen').click();
    await page.getByLabel('Reden').fill('Kiest een ander');
    await page.getByRole('dialog').getByRole('button', { name: 'Offerte afwijzen' }).click();
    await expect(page.getByRole('row', { name: /Marit/ })).toContainText('Afgewezen');
  });

  await test.step('a list and a quote that were left open catch up when the user comes back', async () => {
    const comeBack = () => page.evaluate(() => dispatchEvent(new Event('focus')));
    await adviser(sendQuote, { id: concept.id });
    await comeBack();
    await expect(page.getByRole('row', { name: /Iris/ })).toContainText('Verstuurd');
    await page.getByRole('link', { name: 'Iris van Proef' }).click();
    await expect(button('Offerte wijzigen')).toBeVisible();
    await adviser(rejectQuote, { id: concept.id, reason: 'Te duur' });
    await comeBack();
    await expect(page.locator('.page-head .status')).toHaveText('Afgewezen');
  });

  await test.step('the dealer sets what quotes say', async () => {
    await page.goto('/mijn-gegevens');
    await page.getByLabel('Logo', { exact: true }).setInputFiles(await upload(await phonePhoto()));
    await expect(page.getByRole('img', { name: 'Je logo' })).toBeVisible();
    await page.getByLabel('BTW-nummer').fill('nl 0000.00.002 b01');
    await button('Offerte-instellingen opslaan').click();
    await expect(page.getByLabel('BTW-nummer')).toHaveValue('NL000000002B01');
    await expectAccessible(page);
  });

  await test.step('the sales desk adds a follow-up question', async () => {
    await logIn('beheer');
    await page.goto('/beheer/intakevragen');
    await button('Vervolgvraag toevoegen').first().click();
    await page.getByLabel(/^Stel deze vraag/).selectOption('Hout');
    await page.getByLabel('Vraag', { exact: true }).fill('Is het hout gezond?');
    await button('Opslaan').click();
    await expect(page.getByText('Bij Hout')).toBeVisible();
    await expectAccessible(page);
  });
});
