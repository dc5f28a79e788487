import { formatEuro } from '../../../shared/pricing/money.ts';
import { LEGAL_DELIVERY_DAYS } from '../../../shared/quotes/payment-terms.ts';
import { counted } from '../../../shared/text/numbers.ts';

/** What a customer reads about paying. */
export const payTexts = {
  deposit: 'Aanbetaling',
  balance: 'Restant',
  payment: 'Betaling',
  terms: (cents: number, rest: boolean): string =>
    `Aanbetaling van ${formatEuro(cents)} bij opdracht${rest ? ', het restant na levering' : ''}.`,
  withinWeeks: (weeks: number): string => `Binnen ${counted(weeks, 'week', 'weken')}`,
  legalTerm: `Binnen ${LEGAL_DELIVERY_DAYS} dagen`,
  pay: 'Betaal online',
  due: {
    deposit: (cents: number): string => `U kunt de aanbetaling van ${formatEuro(cents)} online betalen.`,
    balance: (cents: number): string => `Er staat nog ${formatEuro(cents)} open. U kunt dat online betalen.`,
  },
};
