import { counted, formatNumber } from '../../../shared/text/numbers.ts';

const signed = new Intl.NumberFormat('nl-NL', { signDisplay: 'always' });
const amount = (points: number): string => counted(points, 'punt', 'punten');

export const texts = {
  title: 'Puntensaldo',
  yourBalance: 'Jouw saldo',
  plain: formatNumber,
  signed: signed.format,
  amount,
  rate: (points: number): string =>
    points > 0
      ? `Je spaart ${amount(points)} per € 100 excl. BTW. We schrijven ze bij zodra een bestelling is geleverd.`
      : 'Op dit moment leveren bestellingen geen punten op.',
  ledger: 'Bij- en afschrijvingen',
  empty: 'Geen punten gevonden.',
  description: 'Omschrijving',
  date: 'Datum',
  points: 'Punten',
  balance: 'Saldo',

  balanceIs: (points: number): string => `Saldo: ${amount(points)}`,
  correct: 'Punten corrigeren',
  kind: 'Soort',
  add: 'Bijschrijven',
  subtract: 'Afschrijven',
  count: 'Aantal punten',
  countInvalid: 'Vul een heel aantal punten in, vanaf 1.',
  reason: 'Reden',
  reasonHint: 'De dealer ziet deze tekst.',
  corrected: 'Punten gecorrigeerd',
};
