import { formatEuro } from '../../../shared/pricing/money.ts';

/** What a customer reads about paying. */
export const payTexts = {
  pay: 'Betaal online',
  due: {
    deposit: (cents: number): string => `U kunt de aanbetaling van ${formatEuro(cents)} online betalen.`,
    balance: (cents: number): string => `Er staat nog ${formatEuro(cents)} open. U kunt dat online betalen.`,
  },
};
