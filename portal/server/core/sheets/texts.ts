import { CELL } from '../../../../shared/catalogue/cells/texts.ts';
import { type Cause, quoted } from '../../../../shared/text/cause.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';
import { type Cell, MAX_CELLS, MAX_COLUMNS, MAX_ROWS } from './sheet.ts';

const cause = (en: string, nl: string): Cause => ({ en, nl });
const list = (names: Cell[]): string => names.map(quoted).join(', ');

export const FILE = {
  empty: cause('the file is empty', 'Het bestand is leeg.'),
  xls: cause(
    'this is an old .xls file or a workbook with a password; save it as .xlsx or CSV, without a password',
    'Dit is een oud .xls-bestand of een werkmap met een wachtwoord. Sla het in Excel op als .xlsx of CSV, zonder wachtwoord.',
  ),
  pdf: cause(
    'this is a PDF; ask the supplier for an .xlsx or CSV file, or copy the table into one',
    'Dit is een pdf. Vraag de leverancier om een Excel-bestand, of kopieer de tabel en plak die.',
  ),
  other: cause(
    'this is not an .xlsx or CSV file; open it in a spreadsheet program and save it as one',
    'Dit is geen .xlsx- of CSV-bestand. Open het in Excel en sla het op als .xlsx of CSV.',
  ),
  damaged: cause(
    'the file is damaged or incomplete; save or download it again',
    'Het bestand is beschadigd of onvolledig. Sla het opnieuw op of download het opnieuw.',
  ),
  locked: cause(
    'the zip has a password; pack it again without one',
    'Dit zip-bestand heeft een wachtwoord. Pak het opnieuw in, zonder wachtwoord.',
  ),
  otherMethod: cause(
    "the zip is packed in a way that cannot be read; pack it again with the usual method, 'Deflate'",
    "Dit zip-bestand is op een ongebruikelijke manier ingepakt. Pak het opnieuw in met de gewone methode, 'Deflate'.",
  ),
  tooLarge: (bytes: number): Cause =>
    cause(
      `the file is larger than ${bytes / 1e6} MB; remove pictures and unused sheets, or split it`,
      `Het bestand is groter dan ${bytes / 1e6} MB. Verwijder afbeeldingen en ongebruikte bladen, of splits het.`,
    ),
  overCompressed: (bytes: number): Cause =>
    cause(
      `the file unpacks to more than ${bytes / 1e6} MB; copy only the table into a new file`,
      `Het bestand is uitgepakt groter dan ${bytes / 1e6} MB. Kopieer alleen de tabel naar een nieuw bestand.`,
    ),
  tooManyFiles: (most: number): Cause =>
    cause(`the zip holds more than ${most} files`, `Het zip-bestand bevat meer dan ${formatNumber(most)} bestanden.`),
  tooManyCells: cause(
    `the file has more than ${MAX_ROWS} rows, ${MAX_COLUMNS} columns or ${MAX_CELLS} cells; copy only the table into a new file`,
    `Het bestand heeft meer dan ${formatNumber(MAX_ROWS)} rijen, ${formatNumber(MAX_COLUMNS)} kolommen of ${formatNumber(MAX_CELLS)} cellen. Kopieer alleen de tabel naar een nieuw bestand.`,
  ),
  openQuote: cause(
    'a quotation mark opens a cell and does not close in this row; remove it, or save the file as .xlsx',
    'Een aanhalingsteken aan het begin van een cel wordt in deze rij niet gesloten. Verwijder het, of sla het bestand op als .xlsx.',
  ),
  whichSheet: (names: string[]): Cause =>
    cause(
      `several sheets hold a table (${list(names)}); choose one`,
      `Meer dan één blad bevat een tabel (${list(names)}). Kies er één.`,
    ),
  noSuchSheet: (name: string): Cause => cause(`there is no sheet ${quoted(name)}`, `Er is geen blad ${quoted(name)}.`),
};

export const TABLE = {
  missingColumns: (names: string[]): Cause =>
    cause(`no column is headed ${list(names)}`, `Een kolom met de kop ${list(names)} ontbreekt.`),
  columnTwice: (name: string): Cause =>
    cause(
      `more than one column could be ${quoted(name)}; remove or rename one`,
      `Meer dan één kolom kan ${quoted(name)} zijn. Verwijder of hernoem er één.`,
    ),
  hiddenColumn: (heading: Cell): Cause =>
    cause(
      `the column ${quoted(heading)} is hidden; unhide it if it is to be read, or else remove it`,
      `De kolom ${quoted(heading)} is verborgen. Maak hem zichtbaar als hij moet worden ingelezen, of verwijder hem.`,
    ),
  formulaError: (cell: Cell): Cause =>
    cause(
      `${quoted(cell)} is a formula without a result; repair it and save the file again`,
      `${quoted(cell)} is een formule zonder uitkomst. Herstel die in Excel en sla het bestand opnieuw op.`,
    ),
  becameDate: (cell: Cell): Cause =>
    cause(
      `Excel has turned this into the date ${quoted(cell)}; format the column as text and type it again`,
      `Excel heeft hier de datum ${quoted(cell)} van gemaakt. Maak de kolom op als tekst en typ de waarde opnieuw.`,
    ),
  noRows: cause('there are no rows below the headings', 'Er staan geen regels onder de kolomkoppen.'),
  spills: cause(
    'this cell has no heading; a separator inside a value may have shifted the row',
    'Deze cel heeft geen kolomkop. Misschien is de regel verschoven door een scheidingsteken in een waarde.',
  ),
  required: CELL.required,
};

const MOST_NAMED = 60;

/** A sentence that ends in names. */
function naming(en: string, nl: string, names: string[]): Cause {
  const [named, more] = [names.slice(0, MOST_NAMED).join(', '), names.length - MOST_NAMED];
  return more > 0
    ? cause(`${en}: ${named} and ${more} more`, `${nl}: ${named} en nog ${formatNumber(more)}.`)
    : cause(`${en}: ${named}`, `${nl}: ${named}.`);
}

const headed = (columns: [string, Cell][]): string[] =>
  columns.map(([letters, heading]) => (heading === '' ? letters : `${quoted(heading)} (${letters})`));

export const UNREAD = {
  sheets: (names: string[]): Cause => naming('sheets not read', 'Bladen die niet zijn ingelezen', names.map(quoted)),
  hiddenSheets: (names: string[]): Cause =>
    naming('hidden sheets not read', 'Verborgen bladen die niet zijn ingelezen', names.map(quoted)),
  files: (names: string[]): Cause => naming('files not read', 'Bestanden die niet zijn ingelezen', names.map(quoted)),
  columns: (columns: [string, Cell][]): Cause =>
    naming('columns not read', 'Kolommen die niet zijn ingelezen', headed(columns)),
  rows: (rows: string[]): Cause => naming('rows passed over', 'Rijen die zijn overgeslagen', rows),
  hiddenRows: (rows: string[]): Cause =>
    naming('hidden rows that were read too', 'Verborgen of weggefilterde rijen die wél zijn ingelezen', rows),
  hiddenColumns: (columns: [string, Cell][]): Cause =>
    naming('hidden columns that were read too', 'Verborgen kolommen die wél zijn ingelezen', headed(columns)),
  garbled: (rows: string[]): Cause =>
    naming('rows with a character that could not be read', 'Rijen met een onleesbaar teken', rows),
  remark: (remark: Cell): Cause =>
    cause(
      `${quoted(remark)} was not applied; the amounts were read as they stand`,
      `Met ${quoted(remark)} is niets gedaan: de bedragen zijn ingelezen zoals ze er staan.`,
    ),
};

export const GRID = {
  notFound: cause(
    'no price grid found: expected sizes along the top and down the side, sizes down the side under headings, or the columns breedte, hoogte and prijs',
    'Geen prijstabel gevonden. Zet de maten in de bovenste rij en de eerste kolom, of gebruik de kolommen breedte, hoogte en prijs.',
  ),
  noPrices: cause('the grid holds no price', 'In de tabel staat geen enkele prijs.'),
  tooLarge: (most: number): Cause =>
    cause(`an axis has more than ${most} sizes`, `Een as heeft meer dan ${most} maten.`),
  noSize: cause(
    'the size is missing, and there are prices for it',
    'De maat ontbreekt, terwijl er wel prijzen bij staan.',
  ),
  notASize: (cell: Cell): Cause => cause(`${quoted(cell)} is not a size`, `${quoted(cell)} is geen maat.`),
  oddSize: (cell: Cell, unit: string): Cause =>
    cause(
      `${quoted(cell)} in ${unit} is not a whole number of millimetres up to 100 m; check the unit`,
      `${quoted(cell)} in ${unit} is geen heel aantal millimeters tot 100 m. Controleer de eenheid.`,
    ),
  otherUnit: (stated: string, asked: string): Cause =>
    cause(
      `the file gives its sizes in ${stated}, not in ${asked}`,
      `Het bestand geeft de maten in ${stated}, niet in ${asked}.`,
    ),
  ownUnit: (stated: string): Cause =>
    cause(
      `this grid gives its sizes in ${stated}, and was read so`,
      `Deze tabel geeft de maten in ${stated}, en is zo gelezen.`,
    ),
  otherKind: (kind: string): Cause =>
    cause(
      `taken for ${kind.endsWith('s') ? kind : `a ${kind}`}, not for a grid of prices`,
      'Dit is niet als prijstabel gelezen.',
    ),
  twice: (cell: Cell): Cause =>
    cause(`the size ${quoted(cell)} appears twice`, `De maat ${quoted(cell)} staat er twee keer in.`),
  outOfOrder: (cell: Cell, before: Cell): Cause =>
    cause(
      `the size ${quoted(cell)} is out of order after ${quoted(before)}`,
      `De maat ${quoted(cell)} past niet in de volgorde na ${quoted(before)}.`,
    ),
  pricedTwice: (row: number): Cause =>
    cause(
      `this size already has another price in row ${row}; give each grid its own file or sheet`,
      `Deze maat heeft in rij ${row} al een andere prijs. Zet elke tabel in een eigen bestand of blad.`,
    ),
  skipped: (cell: Cell): Cause =>
    cause(
      `${quoted(cell)} has an amount but no size, and was left out`,
      `${quoted(cell)} heeft een bedrag maar geen maat, en is niet overgenomen.`,
    ),
  unseenZero: (count: number): Cause =>
    cause(
      `cells that show a dash or nothing hold 0, and were read as free (${count}); empty those that cannot be made`,
      `Cellen die een streepje of niets tonen, bevatten een 0 en zijn als € 0,00 overgenomen (${formatNumber(count)}). Maak ze leeg als die maat niet leverbaar is.`,
    ),
  shownRounded: (count: number): Cause =>
    cause(
      `cells that show whole euros hold cents, which were read too (${count}); use ROUND for whole euros`,
      `Cellen die hele euro's tonen, bevatten ook centen, en die zijn overgenomen (${formatNumber(count)}). Gebruik AFRONDEN in Excel voor hele euro's.`,
    ),
  turned: cause(
    'the first name in the corner was taken for the side, so the widths were read down the side',
    'De eerste naam in de hoek is gelezen als de zijkant: de breedtes stonden dus onder elkaar. Controleer de assen.',
  ),
  unclearAxes: cause(
    'the corner names only the width; the widths were read along the top',
    'In de hoek staat alleen de breedte. De bovenste rij is gelezen als breedtes. Controleer de assen.',
  ),
};
