import { getAssemblyOrder, listAssemblyOrders, planAssembly } from '../../shared/api/assembly/assembly.ts';
import { fileUrl } from '../../shared/api/files.ts';
import { DEMO_PASSWORD } from '../../shared/demo.ts';
import { fetchBytes } from '../support/client.ts';
import { pdfImageSizes, pdfText } from '../support/pdf.ts';
import { phonePhoto } from '../support/quotes.ts';
import { drawSignature } from './closing.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { storedIn, takeAlong, test } from './phone.ts';
import { logInByForm } from './portal.ts';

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
