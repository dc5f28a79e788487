import { MAX_BOOK_MEGABYTES } from '../../../../shared/api/catalogue/book.ts';
import type { Cause } from '../../../../shared/text/cause.ts';
import { counted, formatNumber } from '../../../../shared/text/numbers.ts';

const basis = (included: boolean): string => (included ? 'inclusief' : 'exclusief');
const cause = (en: string, nl: string): Cause => ({ en, nl });
const some = (names: string[]): string =>
  names.slice(0, 5).join(', ') + (names.length > 5 ? ` en nog ${formatNumber(names.length - 5)}` : '');

export const BOOK_TEXTS = {
  workbook: 'prijzen',
  malformed: 'Dit is geen lijst of tabel.',
  inRow: (row: number, cause: string): string => `Rij ${row}: ${cause}`,
  badName: 'Gebruik ten hoogste 90 letters, cijfers, spaties en streepjes.',
  nameTaken: 'Deze naam is al in gebruik.',
  inUse: (titles: string[]): string => `Dit wordt nog gebruikt door ${some(titles)}.`,
  noFiles: 'Kies eerst een bestand, of plak een tabel.',
  tooLarge: `De bestanden zijn samen groter dan ${MAX_BOOK_MEGABYTES} MB. Lees ze in delen in.`,
  notReady: 'Er is niets overgenomen. Beantwoord de vragen, en verbeter de fouten of sla die tabellen over.',
  overtaken:
    'Er is niets overgenomen: iemand anders heeft intussen een van deze tabellen gewijzigd. Kijk de lijst na en probeer het opnieuw.',
  nothingToExport: 'Er zijn nog geen prijzen.',
  basis: (included: boolean): string => `Bedragen ${basis(included)} BTW`,
  ask: {
    twice: 'Een andere tabel in deze lijst komt op dezelfde plek. Sla er één over, of kies een andere plek.',
    nameTaken: 'Deze naam is al in gebruik. Geef een andere, of kies wat de tabel vervangt.',
    drop: (names: string[]): string =>
      `${counted(names.length, 'rij staat', 'rijen staan')} niet in het bestand: ${some(names)}.`,
    overwrite: 'Dit is in Lamel gewijzigd nadat de werkmap is gemaakt.',
  },
  warn: {
    suspects: (count: number): string => counted(count, 'verdachte prijs', 'verdachte prijzen'),
    lapses: 'Er vervallen maten',
    converted: 'BTW omgerekend',
    drafted: 'Vervangt een wijziging in het concept',
    otherVat: 'Andere BTW-basis dan het product',
  },
  note: {
    converted: (included: boolean): string =>
      `Het product rekent ${basis(included)} BTW. Elke prijs is daarom omgerekend (21%) en op centen afgerond.`,
    otherVat: (title: string, included: boolean): string =>
      `${title} rekent ${basis(included)} BTW. Bedragen in een lijst of tabel worden niet omgerekend.`,
    fitted: (unit: string): string => `De maten zijn gelezen in ${unit}: zo passen ze bij de huidige tabel.`,
  },
  sizes: (columns: unknown[], rows: number[]): string =>
    typeof columns[0] === 'number'
      ? `${columns[0]}–${columns.at(-1)} × ${rows[0]}–${rows.at(-1)} mm`
      : `${rows[0]}–${rows.at(-1)} mm: ${some(columns.map(String))}`,
  rows: (count: number, headings: string[]): string => `${counted(count, 'rij', 'rijen')}: ${some(headings)}`,
  counts: ({ added = 0, changed = 0, removed = 0 }): string[] =>
    [
      changed > 0 && `${formatNumber(changed)} gewijzigd`,
      added > 0 && `${formatNumber(added)} nieuw`,
      removed > 0 && `${formatNumber(removed)} vervallen`,
    ].filter((phrase) => phrase !== false),
  columns: (names: string[]): string => `nieuwe kolommen: ${some(names)}`,
  parts: 'Onderdelen',
  cases: (count: number): string => counted(count, 'controleprijs', 'controleprijzen'),
  surcharges: {
    name: 'Toeslagen',
    title: 'Toeslagen · Wijzig alleen het bedrag of het percentage. Een nieuwe toeslag maak je in Lamel.',
    order: 'Per bestelling',
    piece: 'per stuk',
    once: 'eenmalig',
    of: (labels: string[]): string => `van ${labels.join(' + ')}`,
    here: '[bedrag]',
    vat: (included: boolean): string => basis(included),
    preview: ['Product', 'Toeslag', 'Was', 'Wordt'],
    overtaken: (names: string[]): string => `Ook in Lamel gewijzigd nadat de werkmap is gemaakt: ${some(names)}.`,
    unknown: cause(
      'this row has no mark; add a surcharge in Lamel',
      'Deze rij heeft geen kenmerk. Een nieuwe toeslag maak je in Lamel, bij het product of onder Toeslagen.',
    ),
    gone: cause(
      'this surcharge has been removed, renamed or is counted differently',
      'Deze toeslag is in Lamel verwijderd, hernoemd of wordt nu anders berekend. Verwijder de rij, of maak een nieuwe werkmap.',
    ),
    empty: cause('give a number, or 0', 'Vul een getal in, of 0.'),
    twice: (row: number): Cause =>
      cause(`the same mark as row ${row}`, `Deze rij heeft hetzelfde kenmerk als rij ${row}.`),
  },
};
