import { numberIn, THOUSANDS_OR_DECIMALS } from '../../engine/link/cells.ts';
import { scaleDecimal, shiftDecimal } from '../../pricing/amount-input.ts';
import type { Grid, Part } from '../../pricing/catalogue.ts';
import { mapPrices } from '../../pricing/grid.ts';
import { BASIS, scaleCents } from '../../pricing/money.ts';
import { listedPrice } from '../../pricing/parts.ts';

export interface Raise {
  /** 500 is 5% up; negative is down. */
  basis_points: number;
  whole_euros: boolean;
}

export function raiseCents(cents: number, { basis_points, whole_euros }: Raise): number {
  const step = whole_euros ? 100 : 1;
  return scaleCents(cents, BASIS + basis_points, BASIS * step) * step;
}

export function raiseGrid(grid: Grid, raise: Raise): Grid {
  return mapPrices(grid, (cents) => raiseCents(cents, raise));
}

/** So many decimals, with a fourth where three could pass for thousands. */
export function scaleTo(decimal: string, basisPoints: number, decimals: number): string {
  const scaled = scaleDecimal(decimal, BASIS + basisPoints, BASIS, decimals);
  return THOUSANDS_OR_DECIMALS.test(scaled) ? `${scaled}0` : scaled;
}

/** A plain decimal. One under a euro keeps its cents, and one that has fractions of a cent keeps those. */
export function raiseEuros(decimal: string, { basis_points, whole_euros }: Raise): string {
  const [sign, euros] = decimal.startsWith('-') ? ['-', decimal.slice(1)] : ['', decimal];
  const decimals = euros.split('.')[1]?.replace(/0+$/, '').length ?? 0;
  const kept = decimals > 2 ? Math.min(8, decimals + 1) : whole_euros && Number(euros) >= 1 ? 0 : 2;
  return sign + scaleTo(euros, basis_points, kept);
}

/** A cell of a list or a table. One that holds no number stays. */
export function raiseCell<T extends string | number>(cell: T, raise: Raise): T {
  const euros = numberIn(cell);
  if (!euros) return cell;
  const raised = raiseEuros(`${euros}`, raise);
  return (typeof cell === 'number' ? Number(raised) : raised.replace('.', ',').replace(/,\d$/, '$&0')) as T;
}

/** To the cent per piece or metre, whatever the rounding of the rest. */
export function raisePart(part: Part, { basis_points }: Pick<Raise, 'basis_points'>): Part {
  const raised = raiseEuros(listedPrice(part), { basis_points, whole_euros: false });
  return { ...part, price: shiftDecimal(raised, part.unit === 'MM' ? -3 : 0) };
}
