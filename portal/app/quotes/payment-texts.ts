import { workingDays } from '../../../shared/orders/lead-time.ts';
import { counted } from '../../../shared/text/numbers.ts';

export const paymentTermTexts = {
  title: 'Betaling en levertijd',
  deposit: 'Aanbetaling',
  usualHint: 'Voor nieuwe offertes. Een consument betaalt ten hoogste de helft vooruit.',
  percent: (percent: number): string => (percent ? `${percent}%` : 'Geen'),
  amount: (amount: string): string => `${amount} bij opdracht.`,
  delivery: 'Levertijd',
  catalogue: 'Volgens de catalogus',
  tooShort: (days: number): string => `Let op: de fabrikant heeft ${workingDays(days)} nodig.`,
  weeks: (weeks: number): string => `Binnen ${counted(weeks, 'week', 'weken')}`,
};
