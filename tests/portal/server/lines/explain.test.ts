import { expect, onTestFinished, test } from 'vitest';
import { explainKioskPrice, explainPrice, explainShopPrice } from '../../../../shared/api/lines/explain.ts';
import { priceShopProduct } from '../../../../shared/api/shops/embed.ts';
import { clientOf, refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { SHORT_ANSWERS, SIZES, shortCatalogue } from '../../../support/short-catalogue.ts';

const catalogue = shortCatalogue();
catalogue.charges = [
  { label: 'Mengen', prices_include_vat: true, products: ['kort'], when: "cfd(kleur_kast) == 'GROEN'", amount: '50' },
  {
    label: 'Vracht',
    prices_include_vat: true,
    products: ['kort'],
    when: "cfd(zijde) == 'LINKS'",
    amount: '9',
    dealer_only: true,
  },
];
const server = testServer({ catalogue });
const product = 'kort';
const onWebsite = (answers, step?) =>
  clientOf(server.url)(explainShopPrice, { shop: 'pk_demo', product, answers, step });
const textsOf = ({ options }) =>
  Object.fromEntries(Object.entries(options).map(([code, { text }]) => [code, text.replaceAll('\u00a0', ' ')]));

test('an option costs what picking it leads to, with the larger box that it forces', async () => {
  const explained = await onWebsite(SIZES, 'bediening');
  expect(explained.cents).toBe(65_200);
  expect(textsOf(explained)).toEqual({
    BAND: '− € 120,50',
    MOTOR: 'inbegrepen',
    SOLAR: '+ € 239',
    ACCU: 'op aanvraag',
  });
  const answers = { ...SHORT_ANSWERS, bediening: 'SOLAR', kast: '165' };
  const { consumer_cents } = await clientOf(server.url)(priceShopProduct, { shop: 'pk_demo', product, answers });
  expect([explained.options.SOLAR.cents, explained.options.ACCU.cents]).toEqual([consumer_cents, null]);
  // At this height the larger box is there already, and the smaller one is not on offer.
  const high = { ...SIZES, hoogte: 2000 };
  expect(textsOf(await onWebsite(high, 'bediening')).SOLAR).toBe('+ € 225');
  expect(textsOf(await onWebsite(high, 'kast'))).toEqual({ 165: 'inbegrepen', 205: '+ € 16' });
});

test('a RAL number that is still to be picked gives the lowest price, and a charge on the order is named', async () => {
  expect(textsOf(await onWebsite(SIZES, 'kleur_kast'))).toEqual({
    WIT: 'inbegrepen',
    GROEN: '+ kosten per bestelling',
    'RAL-KLEUR': 'vanaf + € 40',
  });
  const green = textsOf(await onWebsite({ ...SIZES, kleur_kast: 'RAL-KLEUR:6005' }, 'kleur_kast'));
  expect(green).toMatchObject({ WIT: '− € 90', 'RAL-KLEUR': 'inbegrepen' });
  expect(textsOf(await onWebsite(SIZES, 'zijde')).LINKS).toBe('inbegrepen');
});

test('beside a price on request the others give their total; without sizes there is none', async () => {
  const explained = await onWebsite({ ...SIZES, bediening: 'ACCU' }, 'bediening');
  expect(explained).toMatchObject({ cents: null, lines: [{ cents: 65_200 }, { label: 'Accu', cents: null }] });
  expect(textsOf(explained)).toMatchObject({ MOTOR: 'totaal € 652', ACCU: 'op aanvraag' });
  expect(await onWebsite({ breedte: 1000 }, 'bediening')).toEqual({ lines: [], options: {} });
});

test('the portal gets purchase prices, or consumer prices on asking, and the lines always add up', async () => {
  const adviser = await server.as('adviseur');
  const question = { product, answers: { ...SIZES, bediening: 'SOLAR' }, step: 'bediening' };
  const purchase = await adviser(explainPrice, question);
  // (652 + 14) × 0.6 + 225 net, without VAT.
  expect([purchase.cents, purchase.options.MOTOR.cents]).toEqual([51_620, 32_331]);
  const quoted = await adviser(explainPrice, { ...question, consumer: true });
  expect(quoted).toEqual(await onWebsite(question.answers, 'bediening'));
  expect(quoted).toEqual(await adviser(explainKioskPrice, question));
  const other = await adviser(explainPrice, {
    ...question,
    consumer: true,
    markup_basis_points: 333,
    chosen_vat_percent: 9,
  });
  expect([quoted.cents, other.cents]).toEqual([89_100, 82_936]);
  for (const { cents, lines } of [purchase, quoted, other]) {
    expect(lines.map(({ label }) => label)).toEqual(['Basisprijs', expect.stringContaining('165 mm'), 'Zonne-energie']);
    expect(lines.reduce((sum, line) => sum + line.cents, 0)).toBe(cents);
  }
});

test('a step that is no choice is refused by name, and a shop that hides its prices gives none', async () => {
  expect(await refusal(onWebsite(SIZES, 'breedte'))).toMatchObject({
    status: 422,
    message: expect.stringContaining('breedte'),
  });
  const showPrices = (show_prices) => server.db.updateTable('shops').set({ show_prices }).execute();
  await showPrices(0);
  onTestFinished(async () => void (await showPrices(1)));
  expect(await onWebsite(SIZES, 'bediening')).toEqual({ lines: [], options: {} });
});
