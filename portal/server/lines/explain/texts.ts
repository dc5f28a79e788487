import { formatEuro } from '../../../../shared/pricing/money.ts';

const short = (cents: number): string => formatEuro(Math.abs(cents)).replace(/,00$/, '');

export const texts = {
  noChoice: (code: string): string => `Dit product heeft geen keuze '${code}'.`,
  included: 'inbegrepen',
  onRequest: 'op aanvraag',
  change: (cents: number): string => `${cents < 0 ? '−' : '+'}\u00a0${short(cents)}`,
  total: (cents: number): string => `totaal ${short(cents)}`,
  from: (amount: string): string => `vanaf ${amount}`,
  charged: (amount?: string): string => `${amount ? `${amount} en` : '+'} kosten per bestelling`,
};
