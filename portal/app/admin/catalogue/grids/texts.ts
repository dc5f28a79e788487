import { counted } from '../../../../../shared/text/numbers.ts';

const basis = (included: boolean): string => (included ? 'inclusief' : 'exclusief');

export const texts = {
  title: 'Prijslijsten',
  subtitle: 'De tabellen waarin een product zijn prijs per maat opzoekt.',
  add: 'Prijstabel inlezen',
  replace: 'Nieuwe prijzen inlezen',
  replaceNamed: (title: string): string => `Nieuwe prijzen inlezen voor ${title}`,
  empty: 'Nog geen prijstabellen',
  emptyText: 'Lees een tabel in uit Excel of CSV, of plak hem. Daarna kies je hem bij een product als prijsregel.',
  grid: 'Prijstabel',
  size: 'Maten',
  usedBy: 'Gebruikt door',
  unused: 'Nog bij geen product in gebruik',
  suspects: (count: number): string => counted(count, 'verdachte prijs', 'verdachte prijzen'),
  basis: (included: boolean): string => `Prijzen ${basis(included)} BTW`,
  name: 'Naam van de tabel',
  unit: 'De maten zijn in',
  units: { mm: 'Millimeters', cm: 'Centimeters' },
  unitRequired: 'Kies of de maten in millimeters of centimeters zijn.',
  sizesRun: (first: string, last: string): string => `In het bestand lopen ze van ${first} tot ${last}.`,
  stated: 'Zo staat het in het bestand.',
  againstFile: 'Let op: het bestand zegt iets anders.',
  converted: (included: boolean): string =>
    `Het product rekent ${basis(included)} BTW. Elke prijs is daarom omgerekend (21%) en op centen afgerond.`,
  labelled: 'Het bestand benoemt de assen.',
  unlabelled: 'Het bestand zegt niet welke as de breedte is. Controleer dat.',
  swap: 'Assen verwisselen',
  save: 'In het concept zetten',
  noFile: 'Kies eerst een bestand, of plak een tabel.',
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
