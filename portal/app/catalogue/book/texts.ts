import type { BookEntry } from '../../../../shared/api/catalogue/admin.ts';
import { counted } from '../../../../shared/text/numbers.ts';
import { texts as sheetTexts } from '../../kit/sheets/texts.ts';
import { texts as common } from '../texts.ts';

const NAMES = {
  grid: ['prijstabel', 'prijstabellen'],
  list: ['keuzelijst', 'keuzelijsten'],
  table: ['opzoektabel', 'opzoektabellen'],
  parts: ['lijst van onderdelen', 'lijsten van onderdelen'],
  amounts: ['blad met toeslagen', 'bladen met toeslagen'],
  cases: ['blad met controleprijzen', 'bladen met controleprijzen'],
} as const;
const UNSAID = 'Voor alles waar het niet bij staat.';

export const texts = {
  title: 'Prijsboek inlezen',
  titleFor: (name: string): string => `Inlezen voor ${name}`,
  files: 'Bestanden',
  filesHint:
    'Excel (.xlsx) of CSV, zoals je het hebt gekregen. Lamel zoekt zelf de prijstabellen, lijsten en tabellen op elk blad.',
  remove: (file: string): string => `${file} weghalen`,
  found(entries: BookEntry[]): string {
    const counts = Object.entries(NAMES).flatMap(([kind, [one, more]]) => {
      const count = entries.filter((entry) => entry.kind === kind).length;
      return count > 0 ? counted(count, one, more) : [];
    });
    return counts.length > 0 ? `Gevonden: ${counts.join(', ')}.` : 'Niets gevonden.';
  },
  waiting: (count: number): string => `${counted(count, 'wacht', 'wachten')} op je`,
  entries: 'Wat er is gevonden',
  asks: {
    unit: { label: 'De maten zijn in', hint: UNSAID, choices: { mm: 'Millimeters', cm: 'Centimeters' } },
    vatIncluded: {
      label: common.vat.label,
      hint: UNSAID,
      choices: { true: common.vat.included, false: common.vat.excluded },
    },
    turned: {
      label: 'De breedtes staan',
      hint: UNSAID,
      choices: { false: 'In de bovenste rij', true: 'In de eerste kolom' },
    },
    decimal: { label: sheetTexts.decimal, hint: UNSAID, choices: { ',': sheetTexts.comma, '.': sheetTexts.point } },
    drop: {
      label: 'Rijen die in het bestand ontbreken',
      hint: undefined,
      choices: { false: 'Blijven bestaan', true: 'Vervallen' },
    },
    overwrite: {
      label: 'Wat intussen in Lamel is gewijzigd',
      hint: undefined,
      choices: { false: 'Blijft zoals het is', true: 'Wordt overschreven' },
    },
    continues: {
      label: 'Dit is',
      hint: undefined,
      choices: { true: 'Het vervolg van die tabel', false: 'Een aparte tabel' },
    },
  },
  answer: 'Beantwoord deze vraag.',
  kind: 'Soort',
  skip: 'Niet inlezen',
  into: 'Vervangt',
  fresh: 'Niets: is nieuw',
  name: 'Naam',
  replaces: (kind: string, name: string): string => `Vervangt ${kind.toLowerCase()} ${name}`,
  states: { new: 'Nieuw', changed: 'Gewijzigd', same: 'Ongewijzigd', skipped: 'Overgeslagen' },
  failed: 'Niet te lezen',
  waits: 'Wacht op je antwoord',
  notes: (count: number): string => counted(count, 'opmerking', 'opmerkingen'),
  show: (name: string): string => `${name} bekijken`,
  firstRows: (name: string): string => `De eerste rijen van ${name}`,
  sequels: (count: number): string => `Bij ${count} prijstabellen sluiten de maten aan op de vorige.`,
  join: 'Voeg ze allemaal samen',
  split: 'Samengevoegde tabellen weer splitsen',
  untouched: (titles: string[]): string =>
    `Geen nieuwe prijzen voor ${titles.slice(0, 10).join(', ')}${titles.length > 10 ? ` en nog ${titles.length - 10}` : ''}.`,
  noFiles: 'Kies eerst een bestand, of plak een tabel.',
  tooMany: (most: number): string => `Lees ten hoogste ${most} bestanden tegelijk in.`,
  stillReading: 'Lamel leest nog. Kijk het resultaat na en probeer het dan opnieuw.',
  notReady: 'Er is niets overgenomen. Beantwoord de vragen, en verbeter de fouten of vink die tabellen uit.',
  nothing: 'Er is niets om in te lezen.',
  save: 'In het concept zetten',
  saved: (count: number): string =>
    count > 0 ? `${counted(count, 'wijziging staat', 'wijzigingen staan')} in het concept.` : 'Er is niets gewijzigd.',
};
