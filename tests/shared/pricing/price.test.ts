import { expect, it } from 'vitest';
import { createPricer, PriceError } from '../../../shared/pricing/price.ts';
import { toPublicProduct } from '../../../shared/pricing/public-product.ts';
import { awning, awningGrids } from '../../support/awning.ts';

const price = createPricer(awning(), { grids: awningGrids() });
const plain = { uitval: '1000', bediening: 'KOORD', kleur: 'WIT' };
const withRules = (...rules) => createPricer({ ...awning(), price: rules }, { grids: {} })({ breedte: 1000 });

it('takes the next size up, and the first below the first', () => {
  const cents = [800, 1000, 1001, 3000].map((breedte) => price({ ...plain, breedte }).list_cents);
  expect(cents).toEqual([41111, 41111, 52222, 63333]);
});

it('has no price for an empty cell or beyond the grid', () => {
  expect(() => price({ ...plain, breedte: 2001, uitval: '1500' })).toThrow(PriceError);
  expect(() => price({ ...plain, breedte: 3001 })).toThrow(PriceError);
});

it('adds up every kind of rule, each rounded by itself', () => {
  expect(price({ breedte: 3000, uitval: '1000', bediening: 'MOTOR', kleur: 'RAL-KLEUR:7016' })).toEqual({
    list_cents: 95419,
    vat_included: true,
    lines: [
      { label: 'Basis', cents: 63333, net: false, source: 'grids/basis.csv (3000 × 1000)' },
      { label: 'Lak', cents: 6543, net: false, source: 'grids/lak.csv (RAL × 3000)' },
      { label: 'Spoed', cents: 5241, net: false, source: 'products/markies.json (price[2])' },
      { label: 'Motor', cents: 20302, net: true, source: 'products/markies.json (price[3])' },
    ],
  });
});

it('rounds a deduction away from zero', () => {
  const { lines } = withRules({ label: 'A', amount: '10.10' }, { label: 'B', percent: -5, of: ['A'] });
  expect(lines[1].cents).toBe(-51);
});

it('never sells for 0 or less', () => {
  expect(() => withRules({ label: 'A', amount: '10' }, { label: 'B', amount: '-10' })).toThrow(/geen geldige prijs/);
});

it('shows a browser which cells exist, and no amount', () => {
  const open = toPublicProduct({ ...awning(), cost_price: 12345 }, { grids: awningGrids() });
  expect(open.grids).toEqual([
    {
      rows: { step: 'uitval', sizes: [1000, 1500] },
      columns: { step: 'breedte', sizes: [1000, 2000, 3000] },
      cells: ['111', '110'],
    },
    { when: "cfd(kleur) == 'RAL-KLEUR'", rows: { step: 'breedte', sizes: [1500, 3000] }, cells: ['1', '1'] },
  ]);
  expect(JSON.stringify(open)).not.toMatch(/price|411|4321|1\.005|7\.5|12345/);
});
