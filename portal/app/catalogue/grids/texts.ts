import { counted } from '../../../../shared/text/numbers.ts';

const basis = (included: boolean): string => (included ? 'inclusief' : 'exclusief');

export const texts = {
  title: 'Prijslijsten',
  subtitle: 'De prijstabellen, keuzelijsten en opzoektabellen die producten lezen.',
  replace: 'Nieuwe prijzen inlezen',
  empty: 'Nog geen prijstabellen',
  emptyText: 'Lees het prijsboek in zoals je het hebt gekregen. Daarna kies je de tabellen en lijsten bij een product.',
  grid: 'Prijstabel',
  usedBy: 'Gebruikt door',
  unused: 'Nog bij geen product in gebruik',
  suspects: (count: number): string => counted(count, 'verdachte prijs', 'verdachte prijzen'),
  basis: (included: boolean): string => `Prijzen ${basis(included)} BTW`,
  name: 'Naam',
  kind: 'Soort',
  export: 'Prijzen naar Excel',
  newHeadings: ['code', 'prijs'],
  width: 'Breedte',
  height: 'Hoogte',
  anySize: 'Maat',
  axes: (rows: string, columns: string | null): string => (columns ? `${columns} → · ${rows} ↓` : `${rows} ↓`),
  inMillimetres: 'Maten in mm',
  againstLive: (phrases: string[]): string =>
    phrases.length > 0 ? `Vergeleken met live: ${phrases.join(', ')}.` : 'Gelijk aan wat nu live staat.',
  suspectNote: (count: number): string =>
    `${counted(count, 'prijs is', 'prijzen zijn')} lager dan die van een kleinere maat, of verdubbeld of gehalveerd. Dat wijst vaak op een typefout in die cel of in de cel ervoor.`,
  lapsed: (count: number): string =>
    `${counted(count, 'prijs', 'prijzen')} van de huidige tabel ${count === 1 ? 'komt' : 'komen'} niet terug. Klopt dat niet, controleer dan de eenheid en de assen.`,
  showSuspect: 'Toon',
  suspect: 'verdacht',
  isNew: 'nieuw',
  was: (price: string): string => `was ${price}`,
  part: (axis: string): string => `${axis}: toon`,
  cell: (row: string, column: string): string => `Prijs bij ${row}, ${column}`,
  notAnAmount: (text: string): string => `'${text}' is geen bedrag. Typ bijvoorbeeld 1.234,50, of maak de cel leeg.`,
  editHint:
    'Klik op een prijs om die te wijzigen. Een lege cel is een maat die niet leverbaar is. Tussenmaten krijgen de prijs van de eerstvolgende grotere maat.',
};
