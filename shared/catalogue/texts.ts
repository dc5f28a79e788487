import { type Cause, quoted } from '../text/cause.ts';

const cause = (en: string, nl: string): Cause => ({ en, nl });
const list = (names: readonly unknown[]): string => names.slice(0, 12).map(quoted).join(', ');

export const SHAPE = {
  text: cause('expected text in double quotes', 'Hier hoort tekst te staan.'),
  flag: cause('expected true or false', 'Hier hoort true of false te staan.'),
  list: cause('expected a list in [ ]', 'Hier hoort een lijst te staan.'),
  object: cause('expected an object in { }', 'Hier hoort een object te staan.'),
  missing: (key: string): Cause => cause(`${quoted(key)} is required`, 'Dit veld is verplicht.'),
  empty: cause('this must not be empty', 'Dit veld is verplicht.'),
  tooLong: (most: number): Cause => cause(`more than ${most} characters`, `Gebruik ten hoogste ${most} tekens.`),
  tooMany: (most: number): Cause => cause(`more than ${most} entries`, `Ten hoogste ${most} regels.`),
  number: (min: number, max: number, whole: boolean): Cause =>
    cause(
      `expected a ${whole ? 'whole ' : ''}number from ${min} to ${max}`,
      `Vul een ${whole ? 'heel ' : ''}getal in tussen ${min} en ${max}.`,
    ),
  oneOf: (values: readonly string[]): Cause => cause(`expected one of ${list(values)}`, `Kies uit ${list(values)}.`),
  misspelt: (key: string, meant: string): Cause =>
    cause(
      `unknown key ${quoted(key)}; did you mean ${quoted(meant)}?`,
      `Onbekende sleutel ${quoted(key)}. Bedoel je ${quoted(meant)}?`,
    ),
  unknown: (key: string): Cause =>
    cause(`unknown key ${quoted(key)} is left out`, `De onbekende sleutel ${quoted(key)} is overgeslagen.`),
  slug: cause(
    "use small letters, digits, - and _, and not the word 'part'",
    "Gebruik kleine letters, cijfers en streepjes, en niet het woord 'part'.",
  ),
  hex: cause("expected a colour such as '#383e42'", 'Vul een kleur in zoals #383e42.'),
  image: cause(
    'expected an https address, or a .png, .jpg, .webp or .svg file under images/',
    'Kies een afbeelding, of vul een adres in dat met https:// begint.',
  ),
  gridName: cause(
    'expected the name of a file in grids/, without a folder',
    'Gebruik letters, cijfers, spaties, punten en streepjes.',
  ),
  sheetName: cause(
    'name the file with at most 100 letters, digits, spaces, _ and -',
    'Geef het bestand een naam van ten hoogste 100 letters, cijfers, spaties en streepjes.',
  ),
  ruleKind: cause(
    "a price rule has exactly one of 'grid', 'amount' and 'percent', or else 'part' or 'on_request'",
    'Een prijsregel heeft een prijstabel, een bedrag, een percentage of een onderdeel, of is op aanvraag.',
  ),
};

export const PRICE = {
  none: cause('there is no price rule, so the product would cost nothing', 'Voeg ten minste één prijsregel toe.'),
  missingGrid: (name: string): Cause =>
    cause(`the grid ${quoted(name)} is missing from grids/`, `De prijstabel ${quoted(name)} bestaat niet.`),
  oneColumnKey: cause(
    "a grid rule has either 'columns' (a step) or 'column' (a heading)",
    'Kies de stap of de kolom die bij de prijstabel hoort.',
  ),
  needsColumn: (headings: unknown[]): Cause =>
    cause(
      `this grid has headings, not sizes, along the top; name one of ${list(headings)} as 'column'`,
      `Deze prijstabel heeft één as. Kies een van de kolommen ${list(headings)}.`,
    ),
  needsColumns: cause(
    "this grid has sizes on two axes; name a step as 'columns'",
    'Deze prijstabel heeft twee assen. Kies ook een stap voor de kolommen.',
  ),
  noHeading: (heading: string, headings: unknown[]): Cause =>
    cause(
      `the grid has no column ${quoted(heading)}, only ${list(headings)}`,
      `De prijstabel heeft geen kolom ${quoted(heading)}, alleen ${list(headings)}.`,
    ),
  unknownStep: (code: string): Cause => cause(`unknown step ${quoted(code)}`, `De stap ${quoted(code)} bestaat niet.`),
  noSizeStep: (code: string): Cause =>
    cause(
      `the step ${quoted(code)} is no size: an axis is a number, or a choice whose codes are millimetres`,
      `De stap ${quoted(code)} is geen maat. Kies een getal, of een keuze met millimeters als codes.`,
    ),
  sameStep: cause('rows and columns name the same step', 'Kies voor rijen en kolommen elk een andere stap.'),
  otherUnit: (name: string): Cause =>
    cause(
      `another rule reads ${quoted(name)} in another unit`,
      `Een andere prijsregel leest ${quoted(name)} in een andere eenheid.`,
    ),
  otherVat: (included: boolean): Cause =>
    cause(
      `the grid says that it ${included ? 'includes' : 'excludes'} VAT, and 'prices_include_vat' says otherwise`,
      `Deze prijstabel is ${included ? 'inclusief' : 'exclusief'} BTW, maar het product rekent ermee als ${included ? 'exclusief' : 'inclusief'} BTW. Dat scheelt 21%.`,
    ),
  unknownLabel: (label: string): Cause =>
    cause(`no earlier rule has the label ${quoted(label)}`, `Er is geen eerdere prijsregel ${quoted(label)}.`),
  belowMinimum: (size: number, step: string, min: number): Cause =>
    cause(
      `the grid ends at ${size} mm and ${quoted(step)} starts at ${min} mm; check the unit and the axes`,
      `De prijstabel loopt tot ${size} mm en ${quoted(step)} begint bij ${min} mm. Controleer de eenheid en de assen.`,
    ),
  aboveMaximum: (size: number, step: string, max: number): Cause =>
    cause(
      `the grid starts at ${size} mm and ${quoted(step)} ends at ${max} mm, so every size costs the same; check the unit`,
      `De prijstabel begint bij ${size} mm en ${quoted(step)} loopt tot ${max} mm, dus elke maat kost hetzelfde. Controleer de eenheid.`,
    ),
  unknownPart: (code: string): Cause =>
    cause(
      `the parts list has no part ${quoted(code)}`,
      `Het onderdeel ${quoted(code)} staat niet in de onderdelenlijst.`,
    ),
  noBase: (answers: string): Cause =>
    cause(`no base price applies to ${answers}`, `Er geldt geen basisprijs bij ${answers}.`),
  twoBases: (answers: string): Cause =>
    cause(`two base prices apply to ${answers}`, `Er gelden twee basisprijzen bij ${answers}.`),
  negative: (what: string, answers: string): Cause =>
    cause(`${quoted(what)} comes out below zero for ${answers}`, `${quoted(what)} komt onder nul uit bij ${answers}.`),
  noValue: (what: string, answers: string): Cause =>
    cause(`${quoted(what)} has no value for ${answers}`, `${quoted(what)} heeft geen waarde bij ${answers}.`),
  notForSale: (answers: string): Cause =>
    cause(
      `the price is 0 or less, so it cannot be sold, for ${answers}`,
      `De prijs is 0 of lager, en het product dus niet te bestellen, bij ${answers}.`,
    ),
};

export const CHARGE = {
  unknownProduct: (slug: string): Cause =>
    cause(`unknown product ${quoted(slug)}`, `Het product ${quoted(slug)} bestaat niet.`),
  inProduct: (slug: string, { en, nl }: Cause): Cause =>
    cause(`for ${quoted(slug)}: ${en}`, `Voor ${quoted(slug)}: ${nl}`),
};

export const WHOLE = {
  strayCode: (code: string, others: number): Cause =>
    cause(
      `no option, property or expression has the code ${quoted(code)}, so this key never matches${others ? ` (and ${others} more)` : ''}`,
      `Geen optie, eigenschap of formule kent de code ${quoted(code)}, dus deze sleutel past nooit${others ? ` (en nog ${others})` : ''}.`,
    ),
  unreadColumn: (heading: string, meant: string): Cause =>
    cause(
      `nothing reads the column ${quoted(heading)}; did you mean ${quoted(meant)}?`,
      `Niets leest de kolom ${quoted(heading)}. Bedoel je ${quoted(meant)}?`,
    ),
  nothing: cause('there are no products and no parts', 'Er zijn nog geen producten of onderdelen.'),
  twice: (value: string): Cause => cause(`${quoted(value)} is used twice`, `${quoted(value)} wordt al gebruikt.`),
  brokenGrid: cause(
    'the sizes do not ascend, or the cells do not match them',
    'De maten lopen niet op, of de cellen passen er niet bij.',
  ),
  suspect: (row: number, column: string, others: number): Cause =>
    cause(
      `the price at ${row} mm, ${column} is lower than that of a smaller size${others ? ` (and ${others} more)` : ''}`,
      `De prijs bij ${row} mm, ${column} is lager dan die van een kleinere maat${others ? ` (en nog ${others})` : ''}.`,
    ),
  missingImage: (name: string): Cause =>
    cause(`the image ${quoted(name)} is missing`, `De afbeelding ${quoted(name)} ontbreekt.`),
  partPrice: cause('the price must be more than 0', 'De prijs moet hoger zijn dan 0.'),
};
