import { decimalToCents } from '../pricing/amount-input.ts';

/** An `amount` rule that needs no formula: a sum, per piece, per metre of a size, or per square metre. */
export type SimpleAmount = { cents: number; per: 'piece' | 'area' } | { cents: number; per: 'metre'; step: string };

const SIMPLE = /^(-?\d{1,7}(?:\.\d\d?)?)(?: ?\* ?(?:fd\(([^()]+)\) ?\/ ?1000|(pantseroppervlak|doek oppervlakte)))?$/i;

export function readAmount(source: string): SimpleAmount | null {
  const [, euros, step, area] = SIMPLE.exec(source.trim()) ?? [];
  if (!euros) return null;
  const cents = decimalToCents(euros.replace('-', '')) * (euros.startsWith('-') ? -1 : 1);
  return step ? { cents, per: 'metre', step } : { cents, per: area ? 'area' : 'piece' };
}

export function writeAmount(amount: SimpleAmount): string {
  const euros = String(amount.cents / 100);
  if (amount.per === 'metre') return `${euros} * fd(${amount.step}) / 1000`;
  return amount.per === 'area' ? `${euros} * Pantseroppervlak` : euros;
}
