import { type Cause, quoted } from '../../text/cause.ts';
import { MAX_TERMS, MAX_VALUE_DEPTH } from '../limits.ts';

const cause = (en: string, nl: string): Cause => ({ en, nl });
const list = (names: string[]): string => names.slice(0, 12).map(quoted).join(', ') + (names.length > 12 ? ', …' : '');
const only = (names: string[]): Cause =>
  names.length > 0 ? cause(`; there is ${list(names)}`, `, wel ${list(names)}`) : cause('', '');

/** Of one cell of a table or a list. */
export const CELLS = {
  emptyKey: cause('this key is empty; write * for any', 'Deze sleutel is leeg. Schrijf * voor alles.'),
  ambiguous: (cell: string): Cause =>
    cause(
      `${quoted(cell)} can be read as thousands or as decimals; write it without a thousands separator, or with four decimals`,
      `${quoted(cell)} kan een duizendtal zijn of drie decimalen hebben. Laat het scheidingsteken weg, of schrijf vier decimalen.`,
    ),
  noNumberKey: (cell: string): Cause =>
    cause(
      `${quoted(cell)} is no number, 't/m 1450', 'vanaf 40' or *; write sizes in the unit of the lookup's key`,
      `${quoted(cell)} is geen getal, 't/m 1450', 'vanaf 40' of *. Schrijf maten in de eenheid waarin wordt opgezocht.`,
    ),
  noNumber: (cell: string): Cause =>
    cause(
      `${quoted(cell)} is not a number, which makes its column text`,
      `${quoted(cell)} is geen getal, en maakt de kolom tot tekst.`,
    ),
  tie: (keys: string, other: string): Cause =>
    cause(
      `the row ${quoted(keys)} ties with the row ${quoted(other)}: for some keys neither is closer`,
      `De rij ${quoted(keys)} past soms even goed als de rij ${quoted(other)}.`,
    ),
  lacksProperty: (option: string, name: string): Cause =>
    cause(
      `option ${quoted(option)} lacks ${quoted(name)}; give it one, or a dash for no value`,
      `Bij ${quoted(option)} is ${quoted(name)} niet ingevuld. Vul het in, of zet een streepje voor geen waarde.`,
    ),
};

export const LOOKUP = {
  unknownTable: (name: string, names: string[]): Cause =>
    cause(`unknown table ${quoted(name)}${only(names).en}`, `De tabel ${quoted(name)} bestaat niet${only(names).nl}`),
  unknownColumn: (table: string, name: string, headings: string[], keys: number): Cause =>
    cause(
      `after its ${keys} key column(s), the table ${quoted(table)} has no column ${quoted(name)}${only(headings).en}`,
      `De tabel ${quoted(table)} heeft na ${keys} sleutelkolom(men) geen kolom ${quoted(name)}${only(headings).nl}`,
    ),
  noKeys: cause(
    'lookup takes a table, a column and at least one key',
    "'lookup' krijgt een tabel, een kolom en ten minste één sleutel",
  ),
  tooManyKeys: (table: string, keys: number): Cause =>
    cause(
      `${keys} keys are too many for the table ${quoted(table)}`,
      `${keys} sleutels zijn te veel voor de tabel ${quoted(table)}`,
    ),
  numberAsText: cause(
    'read a number step with fd(…) here, not as text',
    'Lees een getal hier met fd(…), niet als tekst',
  ),
  badKeys: (table: string, keys: number): Cause =>
    cause(
      `the first ${keys} column(s) of the table ${quoted(table)} cannot be read as these keys`,
      `De eerste ${keys} kolom(men) van de tabel ${quoted(table)} passen niet bij deze sleutels`,
    ),
  codesForNumber: (table: string, heading: string): Cause =>
    cause(
      `type mismatch: the column ${quoted(heading)} of the table ${quoted(table)} holds codes, and its key is a number`,
      `In de kolom ${quoted(heading)} van de tabel ${quoted(table)} staan codes, maar de sleutel is een getal`,
    ),
  tie: (table: string, keys: number): Cause =>
    cause(
      `two rows of the table ${quoted(table)} tie on ${keys} key(s)`,
      `Twee rijen van de tabel ${quoted(table)} passen even goed bij ${keys} sleutel(s)`,
    ),
  intricate: (table: string): Cause =>
    cause(
      `the bounds in the table ${quoted(table)} overlap in too many ways; split it, or let rows share their bounds`,
      `De grenzen in de tabel ${quoted(table)} overlappen op te veel manieren. Splits de tabel`,
    ),
  mixed: (cell: string): Cause =>
    cause(
      `type mismatch: this reads columns of numbers and of text, such as ${quoted(cell)}`,
      `Dit leest kolommen met getallen en met tekst, zoals ${quoted(cell)}`,
    ),
  because: ({ en, nl }: Cause, cell: string): Cause =>
    cause(`${en} (the cell ${quoted(cell)} is not a number)`, `${nl} (de cel ${quoted(cell)} is geen getal)`),
  attrForm: cause(
    'attr takes a choice and the name of a property',
    "'attr' krijgt een keuzestap en de naam van een eigenschap",
  ),
  unknownProperty: (step: string, name: string, names: string[]): Cause =>
    cause(
      `no option of ${quoted(step)} has the property ${quoted(name)}${only(names).en}`,
      `Geen optie van ${quoted(step)} heeft de eigenschap ${quoted(name)}${only(names).nl}`,
    ),
  lacksProperty: (option: string, step: string, name: string, more: number): Cause =>
    cause(
      `option ${quoted(option)} of ${quoted(step)} lacks the property ${quoted(name)}${more ? ` (and so do ${more} more)` : ''}`,
      `De optie ${quoted(option)} van ${quoted(step)} mist de eigenschap ${quoted(name)}${more ? ` (en nog ${more})` : ''}`,
    ),
};

export const NAMES = {
  unknownValue: (code: string, codes: string[]): Cause =>
    cause(`unknown value ${quoted(code)}${only(codes).en}`, `De waarde ${quoted(code)} bestaat niet${only(codes).nl}`),
  faultyValue: (code: string): Cause =>
    cause(`the value ${quoted(code)} has an error`, `De waarde ${quoted(code)} heeft een fout`),
  circle: (code: string): Cause =>
    cause(`the value ${quoted(code)} needs itself`, `De waarde ${quoted(code)} verwijst naar zichzelf`),
  laterValue: (code: string, step: string): Cause =>
    cause(
      `the value ${quoted(code)} names ${quoted(step)}, which is this step or a later step`,
      `De waarde ${quoted(code)} gebruikt de stap ${quoted(step)}, en die komt niet eerder`,
    ),
  tooLarge: cause(
    `with its values written out, an expression has at most ${MAX_TERMS} terms and ${MAX_VALUE_DEPTH} levels`,
    `Met haar waarden uitgeschreven heeft een formule ten hoogste ${MAX_TERMS} delen en ${MAX_VALUE_DEPTH} niveaus`,
  ),
  ralHere: cause(
    "'ral' can be used only in prices, advice, charges and materials",
    "'ral' kan alleen in prijzen, adviezen, toeslagen en materialen",
  ),
  noRal: (step: string): Cause =>
    cause(`no option of ${quoted(step)} takes a RAL number`, `Geen optie van ${quoted(step)} vraagt een RAL-nummer`),
  sumHere: cause(
    "'sum' can be used only in a charge's amount, and not inside another",
    "'sum' kan alleen in het bedrag van een toeslag, en niet binnen een andere",
  ),
  dealerName: (name: string): Cause =>
    cause(
      `${quoted(name)} can be used only in the amount of a charge that is dealer_only, outside sum(…)`,
      `${quoted(name)} kan alleen in het bedrag van een toeslag voor dealers, buiten sum(…)`,
    ),
  outsideSum: (name: string): Cause =>
    cause(
      `a charge's amount can name ${quoted(name)} only inside sum(…)`,
      `Het bedrag van een toeslag kan ${quoted(name)} alleen binnen sum(…) gebruiken`,
    ),
  needsProducts: (name: string): Cause =>
    cause(
      `this charge counts parts or every line, so it cannot name ${quoted(name)}; list its 'products'`,
      `Deze toeslag telt onderdelen of elke regel, en kan ${quoted(name)} dus niet gebruiken. Kies de producten`,
    ),
};

/** Warnings: the expression is valid, and may not mean what its author thinks. */
export const DOUBTS = {
  neverEqual: (text: string): Cause => cause(`this is never ${quoted(text)}`, `Hier komt nooit ${quoted(text)} uit`),
  thousands: (written: string): Cause => {
    const [decimal, thousands] = [Number(written), written.replace('.', '')];
    return cause(
      `${quoted(written)} is read as ${decimal}; write ${thousands} for thousands, or ${written}0 for decimals`,
      `${quoted(written)} wordt gelezen als ${String(decimal).replace('.', ',')}. Schrijf ${thousands} voor een duizendtal, of ${written}0 voor decimalen`,
    );
  },
  comma: (before: string, after: string): Cause =>
    cause(
      `'${before},${after}' is read as two values; write ${before}.${after} for one, or put a space after the comma`,
      `'${before},${after}' wordt gelezen als twee waarden. Schrijf ${before}.${after} voor één, of zet een spatie na de komma`,
    ),
};
