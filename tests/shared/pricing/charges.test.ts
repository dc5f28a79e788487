import { describe, expect, it } from 'vitest';
import { checkCatalogue } from '../../../shared/catalogue/check-catalogue.ts';
import { createCharger } from '../../../shared/pricing/charges.ts';
import { choice, size } from '../engine/products.ts';

const product = (slug: string, more = {}) => ({
  slug,
  title: slug,
  isp_code: slug,
  prices_include_vat: false,
  features: [
    size('breedte', 500, 4000),
    size('hoogte', 500, 4000),
    choice('kleur', ['WIT', 'RAL-KLEUR', ...(slug === 'hor' ? ['BRONS'] : [])]),
  ],
  price: [{ label: 'Basis', amount: '100' }],
  ...more,
});
const tables = {
  staffel: {
    headings: ['m2', 'prijs'],
    cells: [
      ['vanaf 2', '90'],
      ['vanaf 50', '70'],
      ['vanaf 200', 'op aanvraag'],
    ],
  },
};
const checked = (...charges) =>
  checkCatalogue({
    format: 2,
    products: [product('luik', { takes_requests: true }), product('hor')],
    grids: {},
    parts: [],
    tables,
    charges: charges.map((charge) => ({ label: 'Toeslag', prices_include_vat: false, ...charge })),
  });
const TERMS = {
  discount: 4000,
  productDiscounts: { hor: 5000 },
  markup: 1000,
  purchase_vat_percent: 21,
  consumer_vat_percent: 21,
};

function chargesOf(charge, lines, delivered = true) {
  const { catalogue, faults } = checked(charge);
  expect(faults).toEqual([]);
  return createCharger(catalogue)(lines, TERMS, delivered);
}
const line = (quantity: number, kleur = 'RAL-KLEUR:6009', slug = 'luik', breedte = 2000) => ({
  product: slug,
  answers: { breedte, hoogte: 2000, kleur },
  quantity,
  purchase_cents: 6000,
});
const part = { product: 'part', answers: {}, quantity: 3, purchase_cents: 250 };
const coloured = { products: ['luik', 'hor'], when: 'ral(kleur) > 0', per: ['ral(kleur)'] };
const tiered = { ...coloured, amount: "sum(Pantseroppervlak) * lookup(staffel, 'prijs', sum(Pantseroppervlak))" };

it('charges each group once, however the pieces are spread over lines', () => {
  const told = (lines) => chargesOf(tiered, lines).map(({ label, list_cents, lines }) => [label, list_cents, lines]);
  expect(told([line(13)])).toEqual([['Toeslag (RAL 6009)', 364_000, [0]]]);
  expect(told([line(6), line(1, 'WIT'), line(1, 'RAL-KLEUR:3005'), part, line(7, undefined, 'hor')])).toEqual([
    ['Toeslag (RAL 6009)', 364_000, [0, 4]],
    ['Toeslag (RAL 3005)', 36_000, [2]],
  ]);
});

it('adds up exactly, and rounds once', () => {
  const thirds = { products: ['luik'], amount: 'sum(fd(breedte) / 3000) + 0.005' };
  expect(chargesOf(thirds, Array(300).fill(line(1)))[0].list_cents).toBe(20_001);
});

it.each([
  ['the discount of its lines', {}, [line(1)], 6000, 13_310],
  ["a product's own discount", {}, [line(1, undefined, 'hor')], 5000, 13_310],
  ['the standard discount for a mix', {}, [line(1, undefined, 'hor'), line(1)], 6000, 13_310],
  ['no discount when it is net', { net: true }, [line(1)], 10_000, 13_310],
  ['VAT taken out', { prices_include_vat: true }, [line(1)], 4959, 11_000],
  ['no consumer price when it is for dealers', { dealer_only: true }, [part], 6000, null],
])('gets %s', (_, keys, lines, purchase_cents, consumer_cents) => {
  expect(chargesOf({ amount: '100', ...keys }, lines)).toMatchObject([
    { list_cents: 10_000, purchase_cents, consumer_cents },
  ]);
});

it('reads the subtotal of all lines, and lapses at 0', () => {
  const freight = { dealer_only: true, amount: 'if(delivered AND subtotal < 500, 35, 0)' };
  expect(chargesOf(freight, [line(8), part])).toMatchObject([{ list_cents: 3500 }]);
  expect(chargesOf(freight, [line(8), { ...part, quantity: 8 }])).toEqual([]);
  expect(chargesOf(freight, [line(1)], false)).toEqual([]);
  expect(chargesOf(freight, [])).toEqual([]);
});

it('never counts what is on request, or has no value, as 0', () => {
  const unpriced = { list_cents: null, purchase_cents: null, consumer_cents: null };
  expect(chargesOf(tiered, [line(50)])).toMatchObject([{ status: 'on_request', ...unpriced }]);
  expect(chargesOf(tiered, [line(50, undefined, 'hor')])).toMatchObject([{ status: 'unavailable', ...unpriced }]);
  expect(chargesOf(tiered, [line(1, undefined, 'luik', 500)])).toMatchObject([{ status: 'unavailable', ...unpriced }]);
  const freight = { dealer_only: true, amount: 'if(delivered AND subtotal < 500, 35, 0)' };
  const waiting = [{ ...line(1), purchase_cents: null }];
  expect(chargesOf(freight, waiting)).toMatchObject([{ status: 'on_request', ...unpriced }]);
  expect(chargesOf(freight, waiting, false)).toEqual([]);
});

it.each([
  ['22 * max(0, 40 - sum(Pantseroppervlak))', 'Nog 12 m² tot het minimum'],
  ['9 * max(sum(fd(breedte) / 1000), 15.5)', 'Nog 1,5 m tot het minimum'],
  ['max(0, 500 - subtotal)', 'Nog € 80,00 tot het minimum'],
  ['max(150, 3 * sum(1))', 'Het minimumbedrag, voor 7 stuks'],
  ['if(sum(1) <= 7, 45, 0)', 'Nog 1 stuk tot deze kosten vervallen'],
  ['if(subtotal < 750, 35, 0)', 'Nog € 330,00 tot deze kosten vervallen'],
  [tiered.amount, 'Voor 28 m²; nog 22 m² tot de volgende staffel'],
  ["lookup(staffel, 'prijs', 10 * sum(Pantseroppervlak))", 'Prijs op aanvraag bij 28 m²'],
  ['2 * sum(Pantseroppervlak)', 'Voor 28 m²'],
  ['91', 'Eenmalig voor 7 stuks'],
])('explains %s', (amount, reason) => {
  const [charge] = chargesOf({ products: ['luik'], dealer_only: true, amount }, [line(7)]);
  expect(charge.reason.replaceAll('\u00a0', ' ')).toBe(reason);
});

it('may test for a code that only one of its products has, and names the option', () => {
  const bronze = {
    products: ['luik', 'hor'],
    when: "cfd(kleur) == 'BRONS'",
    per: 'cfd(kleur)',
    amount: '5',
    reason: 'Aparte lijn',
  };
  expect(chargesOf(bronze, [line(1, 'WIT'), line(1, 'BRONS', 'hor')])).toMatchObject([
    { label: 'Toeslag (Brons)', reason: 'Aparte lijn' },
  ]);
});

describe('the check refuses', () => {
  it.each([
    [{ products: ['luik'], amount: '2 * fd(breedte)' }, 'amount', "'breedte' only inside sum"],
    [{ amount: 'sum(Pantseroppervlak)' }, 'amount', "list its 'products'"],
    [{ products: ['luik', 'part'], when: "cfd(kleur) == 'WIT'", amount: '1' }, 'when', "cannot name 'kleur'"],
    [{ amount: 'subtotal / 100' }, 'amount', 'dealer_only'],
    [{ amount: 'sum(sum(1))' }, 'amount', 'not inside another'],
    [{ products: ['luiken'], amount: '1' }, 'products', "unknown product 'luiken'"],
    [{ products: ['luik', 'hor'], per: ['cfd(doek)'], amount: '1' }, 'per', "for 'hor': unknown step 'doek'"],
    [{ amount: '1.100' }, 'amount', "'1.100' is read as 1.1"],
    [{ amount: '1', prices_include_vat: null }, 'prices_include_vat', 'is required'],
  ])('%j', (charge, key, cause) => {
    const faults = checked(charge).faults.map(
      ({ severity, path, cause }) => `${severity} ${path.slice(0, 3).join('.')} ${cause.en}`,
    );
    expect(faults).toContainEqual(expect.stringMatching(new RegExp(`^error charges.0.${key} .*${cause}`)));
  });
});
