import { beforeEach, expect, test } from 'vitest';
import { chargedCatalogue, paintedLine, solarLine } from '../support/charged-catalogue.ts';
import { testPage, until } from './page.ts';

const page = testPage();
beforeEach(() => page.publish(chargedCatalogue()));

const lastCart = () => page.heard('cart-change').at(-1).cart;

test('charges follow each change, in the cart and in its one event', async () => {
  const cart = page.mount('cart');
  const { lines, charges, totalCents } = await cart.element.addLine(paintedLine());
  expect(charges).toEqual([
    { label: 'Kleurbad (RAL 6009)', cents: 24_200, reason: expect.stringContaining('4 m²') },
    { label: 'Aanvulling (RAL 6009)', cents: 14_520, reason: 'Nog 12 m² tot het minimum' },
  ]);
  expect([totalCents, lines[0].leadDays, lines[0].advice]).toEqual([
    138_020,
    25,
    ['Zo breed valt het buiten de garantie.'],
  ]);
  await cart.shows('Nog 12 m² tot het minimum€ 145,20', '[part=charges]');

  await cart.type('.stepper input', '10');
  await cart.shows('Totaal incl. BTW€ 11.866,00', '.totals');
  expect(lastCart()).toMatchObject({ charges: [{ cents: 193_600 }], totalCents: 1_186_600 });
  await cart.element.updateLine(lines[0].id, { quantity: 50 });
  await cart.shows('Totaal incl. BTWOp aanvraag', '.totals');
  expect(lastCart()).toMatchObject({ charges: [{ cents: null }], totalCents: null });
  expect(await cart.element.removeLine(lines[0].id)).toMatchObject({ charges: [], totalCents: 0 });
  expect(page.heard('cart-change')).toHaveLength(4);
});

test('without a connection a change is kept, and there is no total until the charges are known', async () => {
  const cart = page.mount('cart');
  const [{ id }] = (await cart.element.addLine(paintedLine())).lines;
  const reconnect = page.disconnect();
  expect(await cart.element.updateLine(id, { quantity: 10 })).toMatchObject({ count: 10, totalCents: null });
  await cart.shows('Opnieuw proberen');
  expect(cart.text('.totals')).toBe('10× Lakluik');

  page.reload();
  const reloaded = page.mount('cart');
  expect(await reloaded.element.getCart()).toMatchObject({ count: 10, totalCents: null });
  reconnect();
  await reloaded.press('Opnieuw proberen');
  await reloaded.shows('€ 11.866,00', '.totals');
});

test('advice and lead time show while choosing, and a price on request can be added', async () => {
  const configurator = page.mount('configurator', { product: 'lakluik' });
  await configurator.shows('Verwachte levertijd: 10 werkdagen');
  await configurator.answer(2000);
  await configurator.shows('buiten de garantie', '.open');
  await configurator.answer(2000, 'WIT', 'SOLAR');
  await configurator.shows('Op aanvraag', '.amount');
  await configurator.press('Plaats in winkelwagen');
  await until(() =>
    expect(lastCart()).toMatchObject({
      lines: [{ answers: solarLine().answers, unitPriceCents: null }],
      totalCents: null,
    }),
  );
});

test('a finished product names the charges that it can bring', async () => {
  const configurator = page.mount('configurator', { product: 'lakluik', answers: paintedLine().answers });
  await configurator.shows('Per bestelling kan hierbij komen: Kleurbad (RAL 6009), Aanvulling (RAL 6009).');
  await configurator.shows('Verwachte levertijd: 25 werkdagen');
});
