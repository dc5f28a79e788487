import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCents, shiftDecimal } from '../../../shared/pricing/amount-input.ts';
import { formatEuro, fromEuros, roundCents, toEuros } from '../../../shared/pricing/money.ts';
import { partPrice } from '../../../shared/pricing/parts.ts';
import { consumerCents, purchaseCents } from '../../../shared/pricing/selling.ts';
import { totalise } from '../../../shared/pricing/totals.ts';

const book = (cents, vat_included = true, net = 0) => ({
  list_cents: cents + net,
  vat_included,
  lines: [
    { label: 'Basis', cents, net: false },
    { label: 'Netto', cents: net, net: true },
  ],
});
const times = (count, cents, vatIncluded) => Array.from({ length: count }, () => ({ cents, vatIncluded, percent: 21 }));

describe('rounding', () => {
  it('goes half away from zero', () => {
    const halves = [5n, -5n, 4n, -4n, 15n, 25n].map((tenths) => roundCents(tenths, 10n));
    expect(halves).toEqual([1, -1, 0, 0, 2, 3]);
    expect(roundCents(5n, -10n)).toBe(-1);
  });

  it('is not misled by binary fractions', () => {
    expect([1.005, 412.29999999999995, -0.125].map(fromEuros)).toEqual([101, 41230, -13]);
  });

  it('gets every amount back from euros and from its printed form', () => {
    fc.assert(
      fc.property(fc.integer({ min: -2e9, max: 2e9 }), (cents) => {
        expect(fromEuros(toEuros(cents))).toBe(cents);
        expect(parseCents(formatEuro(cents))).toBe(cents);
      }),
      { seed: 1 },
    );
  });
});

describe('selling prices', () => {
  it('takes discount and VAT off a purchase price, and rounds once', () => {
    expect(purchaseCents(book(65200), 4000)).toBe(32331);
    expect(purchaseCents(book(99300), 4000)).toBe(49240);
    expect(purchaseCents(book(65200, false), 4000)).toBe(39120);
  });

  it('gives no discount on the net part', () => {
    expect(purchaseCents(book(100000, false, 5000), 4000)).toBe(65000);
    expect(purchaseCents(book(121000, true, 12100), 5000)).toBe(60000);
  });

  it('leaves a book price with VAT as it is for a consumer', () => {
    expect(consumerCents(book(65700), 0, 21)).toBe(65700);
    expect(consumerCents(book(65700), 1000, 21)).toBe(72270);
    expect(consumerCents(book(10050, false), 250, 21)).toBe(12465);
    expect(consumerCents(book(99300), 0, 19)).toBe(97659);
    expect(consumerCents(book(10050, false), 250, 6)).toBe(10919);
  });
});

describe('totals', () => {
  it('adds VAT once, never per line', () => {
    expect(totalise(times(50, 10010, false))).toMatchObject({ subtotal_cents: 500500, vat_cents: 105105 });
    expect(totalise(times(10, 10002, false)).total_cents).toBe(121024);
    expect(totalise(times(1, 100020, false)).total_cents).toBe(121024);
  });

  it('takes VAT out of amounts that include it', () => {
    expect(totalise(times(12, 99300, true))).toMatchObject({ total_cents: 1191600, vat_cents: 206807 });
  });

  it('takes a discount off the total, and never more than there is to pay', () => {
    const amounts = [...times(1, 121000, true), ...times(1, 10000, false)];
    expect(totalise(amounts, { cents: 12100 })).toEqual({
      subtotal_cents: 100000,
      vat_cents: 21000,
      total_cents: 121000,
      discount_cents: 12100,
      vat_rates: [{ percent: 21, subtotal_cents: 100000, vat_cents: 21000, total_cents: 121000 }],
    });
    expect(totalise(amounts, { basis_points: 1000 }).total_cents).toBe(119790);
    fc.assert(
      fc.property(fc.nat(1e7), fc.nat(1e7), (without, including) => {
        const all = [...times(1, without, false), ...times(1, including, true)];
        expect(totalise(all, { cents: 1e9 })).toMatchObject({ subtotal_cents: 0, vat_cents: 0, total_cents: 0 });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('several rates', () => {
  it('share a discount in proportion, and each has its VAT once', () => {
    const amounts = [
      { cents: 86_990, vatIncluded: true, percent: 6 },
      { cents: 99_300, vatIncluded: true, percent: 21 },
      { cents: 15_000, vatIncluded: false, percent: 6 },
    ];
    expect(totalise(amounts, { cents: 10_000 })).toEqual({
      subtotal_cents: 170_272,
      vat_cents: 21_918,
      total_cents: 192_190,
      discount_cents: 10_000,
      vat_rates: [
        { percent: 21, subtotal_cents: 78_007, vat_cents: 16_382, total_cents: 94_389 },
        { percent: 6, subtotal_cents: 92_265, vat_cents: 5536, total_cents: 97_801 },
      ],
    });
  });

  it('give the same in any order and however an amount is split, and nothing when all is discounted', () => {
    const amount = fc.record({ cents: fc.nat(1e7), vatIncluded: fc.boolean(), percent: fc.constantFrom(21, 19, 6, 0) });
    fc.assert(
      fc.property(fc.array(amount), fc.nat(1e7), (amounts, cents) => {
        const split = amounts.flatMap((one) => [one.cents - 7, 7].map((part) => ({ ...one, cents: part })));
        expect(totalise(split.reverse(), { cents })).toEqual(totalise(amounts, { cents }));
        for (const { percent: _, ...sums } of totalise(amounts, { basis_points: 10_000 }).vat_rates)
          expect(sums).toEqual({ subtotal_cents: 0, vat_cents: 0, total_cents: 0 });
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('do not turn a reduction that stands alone into a discount', () => {
    expect(totalise(times(1, -10_000, false))).toMatchObject({ subtotal_cents: -10_000, discount_cents: 0 });
  });
});

describe('parts', () => {
  it('keeps the fractions of a cent until the length is priced', () => {
    const tube = { unit: 'MM', price: '0.01135' };
    expect(partPrice(tube, 2350, 4000, 0)).toEqual({ purchase_cents: 1600, consumer_cents: 3227 });
    expect(() => partPrice(tube, null, 0, 0)).toThrow(RangeError);
  });

  it('gives no discount on a net part', () => {
    expect(partPrice({ unit: 'ST', price: '49.5', net: true }, null, 4000, 1000)).toEqual({
      purchase_cents: 4950,
      consumer_cents: 6588,
    });
  });

  it('turns a metre price into a millimetre price exactly', () => {
    expect([shiftDecimal('11.35', -3), shiftDecimal('0.01135', 3), shiftDecimal('2000', -3)]).toEqual([
      '0.01135',
      '11.35',
      '2',
    ]);
  });
});

describe('typed amounts', () => {
  it.each([
    ['1.234,56', 123456],
    ['1,234.56', 123456],
    ['1 234,5', 123450],
    ['€ 1.038', 103800],
    ['160,-', 16000],
    ['12.5', 1250],
    [',5', 50],
    ['0', 0],
    ['12,', 1200],
    ['-/- 260,00', -26000],
    ['€ −3,10', -310],
    ['25 euro', 2500],
    ['１２', 1200],
  ])('reads %s', (text, cents) => expect(parseCents(text)).toBe(cents));

  it.each([
    '',
    '-',
    '€',
    'abc',
    '1,038',
    '1,000',
    '0.125',
    '1.2.3',
    '12,34,56',
    '1e3',
    '12 34',
    '10%',
    '12²',
    '9'.repeat(30),
  ])('refuses %j', (text) => expect(parseCents(text)).toBeNull());
});
