import { type Cause, quoted } from '../../../shared/text/cause.ts';

const cause = (en: string, nl: string): Cause => ({ en, nl });

const SYNTAX: Record<string, Cause> = {
  InvalidSymbol: cause('unexpected text; keys and texts stand in straight double quotes', 'onverwachte tekst'),
  CommaExpected: cause('a comma is missing', 'er ontbreekt een komma'),
  ColonExpected: cause('a colon is missing', 'er ontbreekt een dubbele punt'),
  CloseBraceExpected: cause('a } is missing', 'er ontbreekt een }'),
  CloseBracketExpected: cause('a ] is missing', 'er ontbreekt een ]'),
  PropertyNameExpected: cause('a key in double quotes is missing', 'er ontbreekt een sleutel'),
  ValueExpected: cause('a value is missing', 'er ontbreekt een waarde'),
  EndOfFileExpected: cause('text follows the closing }', 'er staat tekst na de laatste }'),
  UnexpectedEndOfString: cause('a closing " is missing', 'er ontbreekt een sluitend aanhalingsteken'),
  InvalidEscapeCharacter: cause('a backslash is written \\\\', 'een backslash schrijf je als \\\\'),
};

export const FOLDER = {
  notAFolder: cause('this is not a folder that can be read', 'Deze map kan niet worden gelezen.'),
  unreadable: cause('the file cannot be read', 'Het bestand kan niet worden gelezen.'),
  noProducts: cause(
    'there is no products/*.json and no parts.csv or parts.xlsx here',
    'Hierin staan geen products/*.json en geen parts.csv of parts.xlsx.',
  ),
  syntax: (code: string): Cause => {
    const { en, nl } = SYNTAX[code] ?? cause('a character that cannot stand here', 'een teken dat hier niet kan staan');
    return cause(`invalid JSON: ${en}`, `Ongeldige JSON: ${nl}.`);
  },
  tooDeep: (most: number): Cause =>
    cause(`nested more than ${most} levels deep`, `Meer dan ${most} niveaus diep genest.`),
  keyTwice: (key: string): Cause =>
    cause(`the key ${quoted(key)} appears twice`, `De sleutel ${quoted(key)} staat er twee keer.`),
  twoPartLists: cause('there is a parts.csv too; keep one', 'Er is ook een parts.csv. Houd er één over.'),
  unusedGrid: cause(
    'no price rule uses this grid and it states no unit, so it is left out',
    'Geen prijsregel gebruikt deze tabel en er staat geen eenheid in. De tabel is overgeslagen.',
  ),
  widthInRows: cause(
    "the file labels its axes, so its widths are the columns; swap 'rows' and 'columns'",
    'In het bestand staan de assen benoemd, dus de breedtes zijn de kolommen. Verwissel rows en columns.',
  ),
  notAnImage: cause(
    'this is not a PNG, JPEG, WebP or SVG picture',
    'Dit is geen PNG-, JPEG-, WebP- of SVG-afbeelding.',
  ),
  imageTooLarge: (bytes: number): Cause =>
    cause(`the picture is larger than ${bytes / 1e6} MB`, `De afbeelding is groter dan ${bytes / 1e6} MB.`),
  imagesTooLarge: (bytes: number): Cause =>
    cause(
      `the pictures together are larger than ${bytes / 1e6} MB`,
      `De afbeeldingen zijn samen groter dan ${bytes / 1e6} MB.`,
    ),
};

export const BOOK = {
  noHeader: cause(
    'no row of headings found: a table has a heading over each of its columns, and at least two columns',
    'Geen rij met kolomkoppen gevonden. Een tabel heeft ten minste twee kolommen, met elk een kop.',
  ),
  remark: (cell: string): Cause =>
    cause(
      `${quoted(cell)} has no values beside it, and was left out`,
      `Naast ${quoted(cell)} staan geen waarden. De regel is overgeslagen.`,
    ),
  dashedPrice: (count: number): Cause =>
    cause(
      `a dash under 'meerprijs' is read as no surcharge (${count}); empty it, or remove an option that cannot be had`,
      `Een streepje bij 'meerprijs' is gelezen als geen meerprijs (${count}). Maak de cel leeg, of verwijder wat niet leverbaar is.`,
    ),
  leftOut: ({ en, nl }: Cause): Cause =>
    cause(
      `${en}; nothing uses this file, so it is left out`,
      `${nl} Niets gebruikt dit bestand, dus het is overgeslagen.`,
    ),
};

export const PARTS = {
  codeTwice: (code: string, row: number): Cause =>
    cause(`the code ${quoted(code)} is in row ${row} too`, `De code ${quoted(code)} staat ook in rij ${row}.`),
  mangledCode: (code: string): Cause =>
    cause(
      `Excel has shortened the code to ${quoted(code)}; format the column as text`,
      `Excel heeft de code ingekort tot ${quoted(code)}. Maak de kolom op als tekst.`,
    ),
  unit: (cell: unknown): Cause =>
    cause(
      `${quoted(cell)} is not a unit; use stuk, mm, meter, m² or 'pak van 100'`,
      `${quoted(cell)} is geen eenheid. Gebruik stuk, mm, meter, m² of 'pak van 100'.`,
    ),
  per: (cell: unknown): Cause =>
    cause(
      `${quoted(cell)} does not say how many the price is for; use a whole number, such as 100`,
      `${quoted(cell)} zegt niet voor hoeveel de prijs geldt. Gebruik een heel aantal, zoals 100.`,
    ),
  perDiffers: cause(
    "the unit, the column 'per' and the heading of the price differ on what the price is for",
    "De eenheid, de kolom 'per' en de kop van de prijs spreken elkaar tegen over waar de prijs voor geldt.",
  ),
  withVat: cause(
    'the file says that its prices include VAT; list parts without VAT, or import it in the back office',
    'Volgens het bestand zijn de prijzen inclusief BTW. Lees het in bij Onderdelen, waar de BTW eraf gaat.',
  ),
  otherVat: (included: boolean): Cause =>
    cause(
      `the file says that its prices ${included ? 'include' : 'exclude'} VAT`,
      `Volgens het bestand zijn de prijzen ${included ? 'inclusief' : 'exclusief'} BTW. Kies dat, of pas het bestand aan.`,
    ),
  tooDeep: (most: number): Cause =>
    cause(`a category has at most ${most} levels`, `Een categorie heeft ten hoogste ${most} niveaus.`),
};
