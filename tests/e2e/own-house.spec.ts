import type { Page } from '@playwright/test';
import { getLead, listLeads } from '../../shared/api/leads/leads.ts';
import { getQuote } from '../../shared/api/quotes/quotes.ts';
import { getShopCounts } from '../../shared/api/shops/counts.ts';
import { housePhoto, SECOND_WINDOW, WINDOW } from '../support/house.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, fillInRequest, openStep, typeSize } from './website.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const near = (corners: number[][]) => corners.map((corner) => corner.map((share) => expect.closeTo(share, 1.7)));

/** Drags each corner to its place with a finger. */
async function dragCorners(page: Page, places: number[][]) {
  const screen = await page.context().newCDPSession(page);
  // The finger rests before it lifts: after a flick, the browser would take the next tap for a stop.
  const touch = (type, secondsAgo, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: Date.now() / 1000 - secondsAgo });
  const photo = await page.locator('.placer .stage').boundingBox();
  for (const [at, [x, y]] of places.entries()) {
    const corner = await page
      .getByRole('button', { name: /^Hoek / })
      .nth(at)
      .boundingBox();
    await touch('touchStart', 0.4, { x: corner.x + corner.width / 2, y: corner.y + corner.height / 2 });
    await touch('touchMove', 0.2, { x: photo.x + x * photo.width, y: photo.y + y * photo.height });
    await touch('touchEnd', 0);
  }
}

test('on a phone, from a dealer’s page to a request with the product on one’s own house', async ({
  page,
  lamel,
  logIn,
}) => {
  const dealer = await lamel.api('adviseur');
  const counted = async () => (await dealer(getShopCounts, { days: 7 })).find(({ product }) => product === 'rolluik');
  const [before, photo] = [await counted(), await housePhoto()];
  const large: string[] = [];
  page.on('request', (request) => (request.postData()?.length ?? 0) > 5000 && large.push(request.url()));

  await page.goto('/examples/dealer/');
  await page.getByRole('link', { name: 'Bereken je prijs' }).tap();
  await button(page, 'Rolluik').tap();
  await typeSize(page, 'Breedte', 1800);
  await typeSize(page, 'Hoogte', 1500);

  await button(page, 'Op je eigen huis').tap();
  const choose = async (file) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Kies een foto').tap()]);
    await chooser.setFiles(file);
  };
  await choose({ ...photo, buffer: Buffer.from('Geen foto') });
  await expect(page.getByRole('dialog')).toContainText('‘huis.jpg’ is geen foto');
  await choose(photo);
  await dragCorners(page, WINDOW);
  await expectAccessible(page);
  await button(page, 'Klaar').tap();
  await expect(button(page, 'Op je eigen huis')).toBeFocused();

  // Four more questions, each with an answer ready for someone who has no preference.
  for (const question of ['Lamel', 'Bediening', 'Kleur kast', 'Kleur lamellen']) {
    await expect(openStep(page)).toHaveText(question);
    if (question === 'Kleur kast') {
      const picture = page.locator('.close-up .stage-products');
      const before = await picture.innerHTML();
      await page.locator('[part=option]', { hasText: /groen/i }).first().tap();
      await expect.poll(() => picture.innerHTML()).not.toBe(before);
    }
    await button(page, 'Volgende stap').tap();
  }
  await button(page, 'Zet in mijn aanvraag').tap();
  await button(page, 'Bekijk mijn aanvraag').tap();
  await expect(page.locator('.cart-photo .stage-products path').first()).toBeAttached();
  await button(page, 'Offerte aanvragen').tap();
  await fillInRequest(page);
  await expect(page.getByLabel('Stuur mijn foto mee')).not.toBeChecked();
  await page.getByLabel('Stuur mijn foto mee').tap();
  expect(large).toEqual([]);
  await button(page, 'Aanvraag versturen').tap();
  await expect(page.getByRole('heading', { name: 'Bedankt voor je aanvraag' })).toBeVisible();

  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  const lead = await dealer(getLead, (await dealer(listLeads, {})).data[0]);
  expect(lead.impression).toMatchObject({
    size: [1200, 1500],
    windows: [{ line: lead.order_items[0].id, corners: near(WINDOW) }],
  });
  const { started, finished, asked } = before;
  await expect.poll(counted).toEqual({ ...before, started: started + 1, finished: finished + 1, asked: asked + 1 });

  await test.step('the adviser finds it on the lead, and adds a window in the quote by keyboard and by tapping', async () => {
    await page.setViewportSize({ width: 820, height: 1100 });
    await logIn('adviseur');
    await page.goto(`/lead/${lead.id}`);
    await expect(page.getByRole('img', { name: 'Foto van de gevel' })).toBeVisible();
    await button(page, 'Nieuwe Offerte aanmaken').tap();
    await button(page, 'Producten plaatsen').tap();
    await page.getByRole('button', { name: 'Hoek linksboven' }).press('Shift+ArrowUp');
    await button(page, 'Nog een raam').tap();
    await dragCorners(page, SECOND_WINDOW);
    await button(page, 'Klaar').tap();
    const id = Number(/offerte\/(\d+)/.exec(page.url())[1]);
    await expect
      .poll(async () => (await dealer(getQuote, { id })).impressions[0].windows.map(({ corners }) => corners))
      .toEqual([near(WINDOW.with(0, [0.1, 0.298])), near(SECOND_WINDOW)]);
  });
});
