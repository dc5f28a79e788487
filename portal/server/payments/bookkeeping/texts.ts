import { formatDate } from '../../../../shared/text/dates.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';

type Period = Record<'date_from' | 'date_to', string>;

export const KINDS = {
  signed: 'Akkoord',
  measured: 'Verschil na inmeten',
  reduced: 'Prijsvermindering',
  reduction_undone: 'Prijsvermindering vervallen',
  cancelled: 'Geannuleerd',
  kept: 'Verschuldigd na annulering',
  payment: 'Betaling',
  refund: 'Terugbetaling',
  chargeback: 'Terugboeking',
  refund_undone: 'Terugbetaling vervallen',
  chargeback_undone: 'Terugboeking vervallen',
};

export const texts = {
  backwards: 'De einddatum ligt voor de begindatum.',
  tooMany: (max: number): string =>
    `Een export bevat ten hoogste ${formatNumber(max)} offertes. Kies een kortere periode.`,
  fileName: ({ date_from, date_to }: Period): string => `Boekhouding ${date_from} tot en met ${date_to}`,
  title: (company: string, { date_from, date_to }: Period): string =>
    `${company}, ${formatDate(date_from)} tot en met ${formatDate(date_to)}`,
  smallPrint: [
    'Offertes en betalingen gaan over dezelfde verkopen: tel ze niet bij elkaar op. Dit zijn geen facturen.',
    'Een betaling is naar verhouding verdeeld over de BTW-tarieven van haar offerte.',
  ],
  sales: 'Offertes',
  receipts: 'Betalingen',
  summary: 'Per tarief',
  summaryHeadings: ['Blad', 'Tarief', 'Excl. BTW', 'BTW', 'Incl. BTW'],
  all: 'Totaal',
  date: 'Datum',
  kind: 'Soort',
  quote: 'Offerte',
  order: 'Bestelling',
  customer: 'Klant',
  company: 'Bedrijf',
  address: 'Adres',
  postcode: 'Postcode',
  place: 'Plaats',
  country: 'Land',
  total: 'Totaal incl. BTW',
  amount: 'Bedrag',
  base: (percent: number): string => `Excl. BTW ${percent}%`,
  excess: 'Te veel betaald',
  method: 'Betaalwijze',
  reference: 'Transactie',
  note: 'Notitie',
};
