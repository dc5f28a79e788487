import { getAuthentication } from '../../shared/api/accounts/session.ts';
import { setUserActive } from '../../shared/api/accounts/users.ts';
import { getAssemblyOrder, listAssemblyOrders, planAssembly } from '../../shared/api/assembly/assembly.ts';
import { fileUrl } from '../../shared/api/files.ts';
import { getQuote, listQuotes } from '../../shared/api/quotes/quotes.ts';
import { DEMO_PASSWORD } from '../../shared/demo.ts';
import { fetchBytes } from '../support/client.ts';
import { pdfImageSizes, pdfText } from '../support/pdf.ts';
import { phonePhoto } from '../support/quotes.ts';
import { drawSignature } from './closing.ts';
import { expect, expectAccessible, test as inPlainBrowser } from './fixtures.ts';
import { storedIn, takeAlong, test } from './phone.ts';
import { configure, logInByForm } from './portal.ts';

const photo = async (name: string) => ({
  name,
  mimeType: 'image/jpeg',
  buffer: Buffer.from(await (await phonePhoto()).arrayBuffer()),
});

test.use({ viewport: { width: 390, height: 844 } });

test('a job is handed over without a server, and arrives once through a new release', async ({ phone, lamel }) => {
  test.slow();
  const dealer = await lamel.api('dealer');
  const jobOf = async (search: string) =>
    dealer(getAssemblyOrder, (await dealer(listAssemblyOrders, { search })).data[0]);
  const [before, moved] = [await jobOf('Toonbeeld'), await jobOf('Dekker')];
  let page = await phone.start();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const banner = () => page.getByRole('banner');
  await takeAlong(page, () => logInByForm(page, 'monteur'));
  await dealer(planAssembly, { id: moved.id, planned_date: '2099-02-02' });
  await lamel.stop();

  await test.step('a new browser opens a job that was never opened', async () => {
    page = await phone.start();
    await page.goto('/');
    await expect(banner()).toContainText('Geen verbinding.');
    await page.getByRole('table').getByRole('link', { name: 'Fam. Dekker' }).click();
    await button('Verzetten').click();
    await page.getByRole('dialog').getByLabel('Datum').fill('03-03-2099');
    await page.getByRole('dialog').getByRole('button', { name: 'Inplannen' }).click();
    await page.getByRole('link', { name: 'Montageopdrachten', exact: true }).click();
    await page.getByRole('table').getByRole('link', { name: 'Femke Toonbeeld' }).click();
    await expect(page.getByText('De hond blijft binnen.')).toBeVisible();
    const sheet = await page.getByRole('link', { name: 'Werkbon' }).getAttribute('href');
    expect(await page.evaluate(async (url) => (await (await fetch(url)).text()).slice(0, 5), sheet)).toBe('%PDF-');
    for (const url of ['/widget.js', '/examples/bare/', '/api/embed/pk_demo'])
      expect(
        await page.evaluate(
          (one) =>
            fetch(one).then(
              () => 'served',
              () => 'left alone',
            ),
          url,
        ),
      ).toBe('left alone');
  });

  await test.step('photos, a note, a form and the signature outlast the browser', async () => {
    await page.locator('input[type=file]').setInputFiles([await photo('links.jpg'), await photo('rechts.jpg')]);
    await expect(page.locator('.photo-thumb')).toHaveCount(before.assembly.images.length + 2);
    await page.getByLabel('Nieuwe opmerking').fill('Kabel weggewerkt');
    await button('Montageopdracht opslaan').click();
    await page.getByRole('button', { name: /zonder verbinding.*Meerwerk/ }).click();
    await page.getByLabel('Wat wil je melden?').fill('Extra stroompunt');
    await button('Opslaan').click();
    await button('Laat de klant tekenen').click();
    await drawSignature(page.getByRole('dialog'), 'Handtekening klant');
    await button('Opleveren').click();
    await expect(page.getByText(/Getekend door Femke Toonbeeld/)).toBeVisible();

    page = await phone.start();
    await page.goto(`/montageopdracht/${before.id}`);
    await expect(banner()).toContainText(/\d wijzigingen alleen op dit apparaat/);
    await expect(page.getByText(/Getekend door Femke Toonbeeld/)).toBeVisible();
    const thumbnail = page.locator('.photo-thumb img').last();
    await thumbnail.scrollIntoViewIfNeeded();
    await expect(thumbnail).toHaveJSProperty('naturalWidth', 300);
  });

  await test.step('logging out warns first', async () => {
    await page.goto('/logout');
    await button('Ingelogd blijven').click();
    await expect(page.getByRole('heading', { name: 'Getekende oplevering' })).toBeVisible();
  });

  await test.step('the login has ended, the release is new, and the answer to the handover is lost', async () => {
    Object.assign(phone.network, { newRelease: true, loseAnswer: /handover/ });
    await lamel.restart({});
    await button('Nu bijwerken').click();
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await page.getByRole('dialog').getByLabel('Wachtwoord', { exact: true }).fill(DEMO_PASSWORD);
    await button('Inloggen').click();
    await expect(page.getByText('Geen verbinding.')).toBeVisible({ timeout: 60_000 });
    expect(phone.network.loseAnswer).toBeNull();
    await expect(page.getByRole('heading', { name: 'Getekende oplevering' })).toBeVisible();
    await button('Nu bijwerken').click();
    await expect(page.getByRole('heading', { name: 'Getekende oplevering' })).toBeHidden({ timeout: 60_000 });

    const job = await jobOf('Toonbeeld');
    expect(job).toMatchObject({ handed_over: true, handovers: [{ name: 'Femke Toonbeeld' }] });
    expect(job.comments.map(({ text }) => text)).toEqual(['Kabel weggewerkt', 'Meerwerk (demo)\nExtra stroompunt']);
    expect(job.assembly.photos).toHaveLength(2);
    const [{ pdf_path, device_time, created_at }] = job.handovers;
    expect(device_time < created_at).toBe(true);
    const sheet = await fetchBytes(dealer, fileUrl(pdf_path));
    expect(await pdfText(sheet)).toContain('Getekend op');
    expect((await pdfImageSizes(sheet)).length).toBeGreaterThan(1);
  });

  await test.step('the visit that both have moved waits for the fitter', async () => {
    await expect(page.locator('.offline-sides')).toContainText(/Jouw werk.*03-03-2099.*Intussen.*02-02-2099/);
    await expectAccessible(page);
    expect((await jobOf('Dekker')).planned_date).toBe('2099-02-02');
    await button('Mijn versie bewaren').click();
    await expect.poll(async () => (await jobOf('Dekker')).planned_date).toBe('2099-03-03');
  });

  await test.step('the next page is of the new release, and logging out leaves nothing', async () => {
    const entry = page.locator('script[type=module]');
    await expect
      .poll(async () => page.evaluate((url) => caches.match(url).then(Boolean), await entry.getAttribute('src')), {
        timeout: 60_000,
      })
      .toBe(false);
    await button('Menu').click();
    await page.getByRole('link', { name: 'Uitloggen' }).click();
    await expect(button('Inloggen')).toBeVisible();
    await expect(entry).toHaveAttribute('src', /assets\/next/);
    expect(await storedIn(page)).toBe('[]');
  });
});

test('five windows are measured into a new quote without a server, and arrive once', async ({ phone, lamel }) => {
  test.slow();
  let page = await phone.start();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const lines = () => page.getByRole('list', { name: 'Producten' }).getByRole('listitem');
  const names = ['Keuken', 'Hal', 'Zolder', 'Bad', 'Schuur'];
  await takeAlong(page, async () => {
    await page.getByRole('checkbox').check();
    await logInByForm(page, 'adviseur');
  });
  expect(await storedIn(page)).not.toMatch(/"purchase_cents":\d|"cents":\[/);
  await lamel.stop();

  await test.step('one window by its steps, with the look-ahead, and the others as a list', async () => {
    page = await phone.start();
    await page.goto('/');
    await button('Nieuwe offerte').click();
    await page.getByRole('button', { name: /product toevoegen/i }).click();
    await page
      .getByRole('main')
      .getByRole('link', { name: /^Screen / })
      .click();
    await configure(page, { 'Type montage': 'OPKOZIJN', Breedte: 1500, Hoogte: 1800, Referentie: names[0] });
    await expect(page.locator('[part=price]')).toContainText('Prijs volgt');
    await button('Meerdere tegelijk').click();
    const type = (column: string, row: number, text: string) =>
      page.getByLabel(`${column}, regel ${row + 1}`).fill(text);
    for (const [row, name] of names.entries()) {
      await type('Referentie', row, name);
      await type('Breedte', row, row === 4 ? '9000' : `${1100 + row * 100}`);
      await type('Hoogte', row, '1400');
    }
    await expect(page.getByRole('dialog')).toContainText('1 regel kan zo niet');
    await type('Breedte', 4, '1500');
    await button('5 regels toevoegen').click();
    await expect(lines()).toHaveCount(5);
    await expect(lines().last()).toContainText('Prijs volgt');
  });

  await test.step('a photo, the intake and the customer; sending waits, and says so', async () => {
    await button('Volgende stap: Montage').click();
    await page.getByLabel('Montagepartner').selectOption('Milan Monteur');
    await page.getByLabel('Montageafbeeldingen').setInputFiles(await photo('gevel.jpg'));
    const answers = [
      [/^Waarop/, 'Beton'],
      [/stroompunt/, 'Ja'],
      [/ladder/, 'Ja'],
    ] as const;
    for (const [name, answer] of answers) await page.getByRole('group', { name }).getByLabel(answer).check();
    await expect(page.locator('.photo-thumb')).toHaveCount(1);
    await button('Volgende stap: Gegevens').click();
    const customer = {
      ...{ Voornaam: 'Noor', Achternaam: 'Kelder', 'E-mail': 'noor@example.com', Telefoonnummer: '0600000001' },
      ...{ Straat: 'Proefpad', Huisnummer: '1', Postcode: '3811ab', Plaats: 'Soest' },
    };
    for (const [label, value] of Object.entries(customer)) await page.getByLabel(label).fill(value);
    await button('Offerte versturen').click();
    await expect(page.getByRole('alert')).toContainText('kan pas als er verbinding is');
  });

  await test.step('a new browser has it all, and the open page gets its number and prices', async () => {
    page = await phone.start();
    await page.goto('/mijn-offertes');
    await expect(page.getByRole('row', { name: /Noor Kelder/ })).toContainText('Prijs volgt');
    await page.getByRole('link', { name: 'Noor Kelder' }).click();
    await expect(lines()).toHaveCount(5);
    await lamel.restart({});
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(lines().last()).toContainText('€', { timeout: 60_000 });
    await expect(page.getByRole('banner')).not.toContainText('alleen op dit apparaat');

    const adviser = await lamel.api('adviseur');
    const { data } = await adviser(listQuotes, { search: 'Kelder' });
    expect(data).toHaveLength(1);
    const { order_items, assembly, question_answers, number } = await adviser(getQuote, data[0]);
    expect(order_items.map(({ reference, answers }) => [reference, answers.breedte])).toEqual(
      names.map((name, row) => [name, 1100 + row * 100]),
    );
    expect([assembly.images.length, question_answers.length]).toEqual([1, 3]);
    await expect(page.getByRole('main')).toContainText(number);
    await page.reload();
    await expect(page).toHaveURL(new RegExp(`/offerte/${data[0].id}$`));
  });

  await test.step('after a deactivation, opening the portal wipes the device', async () => {
    await page.goto('about:blank');
    const { user } = await (await lamel.api('adviseur'))(getAuthentication, {});
    await (await lamel.api('beheer'))(setUserActive, { id: user.id, active: false });
    await page.goto('/');
    await expect(button('Inloggen')).toBeVisible();
    expect(await storedIn(page)).toBe('[]');
  });
});

inPlainBrowser('a browser that refuses storage says so, and works online', async ({ page, logIn }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => Promise.reject(new DOMException('No', 'SecurityError'));
  });
  await logIn('monteur');
  await page.goto('/mijn-montageopdrachten');
  await expect(page.getByRole('banner')).toContainText('Deze browser kan niets bewaren');
  await page.getByRole('table').getByRole('link', { name: 'Fam. Dekker' }).click();
  await expect(page.getByText('Stroompunt zit rechts')).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).not.toContainEqual(
    expect.objectContaining({ name: 'lamel-device' }),
  );
});
