import { ON_REQUEST } from '../engine/link/cells.ts';
import { scaleDecimal, shiftDecimal } from '../pricing/amount-input.ts';
import type { Grid, Part, Product } from '../pricing/catalogue.ts';
import { mapPrices } from '../pricing/grid.ts';
import { BASIS, scaleCents } from '../pricing/money.ts';
import { listedPrice } from '../pricing/parts.ts';
import { readAmount, writeAmount } from './amounts.ts';
import { mapOptions } from './images.ts';

export interface Raise {
  /** 500 is 5% up; negative is down. */
  basis_points: number;
  /** Rounds the prices in grids to whole euros. */
  whole_euros: boolean;
}

export function raiseCents(cents: number, { basis_points, whole_euros }: Raise): number {
  const step = whole_euros ? 100 : 1;
  return scaleCents(cents, BASIS + basis_points, BASIS * step) * step;
}

export function raiseGrid(grid: Grid, raise: Raise): Grid {
  return mapPrices(grid, (cents) => raiseCents(cents, raise));
}

/** Raises the `amount` rules and the prices of the product's own options. A percentage follows by itself, and a formula is multiplied as a whole. */
export function raiseAmounts(product: Product, { basis_points }: Raise): Product {
  const raised = (source: string): string => {
    const simple = readAmount(source);
    if (!simple) return source.trim() && `(${source}) * ${shiftDecimal(String(BASIS + basis_points), -4)}`;
    return writeAmount({ ...simple, cents: raiseCents(simple.cents, { basis_points, whole_euros: false }) });
  };
  const price = product.price.map((rule) =>
    'amount' in rule ? { ...rule, amount: raised(String(rule.amount)) } : rule,
  );
  const withOptions = mapOptions(product, (options) =>
    options.map((option) =>
      option.price && !ON_REQUEST.test(option.price) ? { ...option, price: raised(String(option.price)) } : option,
    ),
  );
  return { ...withOptions, price };
}

/** To the cent per piece or metre; a price that has fractions of a cent keeps them. */
export function raisePart(part: Part, { basis_points }: Raise): Part {
  const listed = listedPrice(part);
  const decimals = listed.split('.')[1]?.length ?? 0;
  const raised = scaleDecimal(listed, BASIS + basis_points, BASIS, decimals > 2 ? Math.min(8, decimals + 1) : 2);
  return { ...part, price: shiftDecimal(raised, part.unit === 'MM' ? -3 : 0) };
}
