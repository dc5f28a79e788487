import { ROLES } from '../../../../shared/api/access.ts';
import { MAX_DISCOUNT } from '../../../../shared/api/accounts/dealers.ts';
import { MAX_LINES, MAX_QUANTITY } from '../../../../shared/api/limits.ts';
import { ORDER_STATUSES } from '../../../../shared/orders/status.ts';
import { type Cause, quoted } from '../../../../shared/text/cause.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';
import type { Cell } from '../../core/sheets/sheet.ts';
import type { OutputCell } from '../../core/sheets/write.ts';

/** A cause that starts with the cell's content. */
const about =
  (en: string, nl: string) =>
  (cell: Cell): Cause => ({ en: `${quoted(cell)} ${en}`, nl: `${quoted(cell)} ${nl}` });

export const CAUSES = {
  email: about('is not one e-mail address', 'is niet één geldig e-mailadres.'),
  emailTaken: about('already has an account', 'heeft al een account.'),
  phone: about('is not a phone number', 'is geen telefoonnummer.'),
  country: about('is not NL, BE or DE', 'is niet Nederland, België of Duitsland.'),
  postcode: about(
    "is not a postcode of the dealer's country, which is NL unless given",
    'is geen postcode van het land van de dealer. Zonder land geldt Nederland.',
  ),
  role: about(
    `is not one of ${ROLES.slice(0, 2).join(', ')}`,
    'is geen rol van een dealer. Kies Dealer, Verkoopadviseur of beide.',
  ),
  discount: about(
    `is not a percentage from 0 to ${MAX_DISCOUNT / 100} with at most two decimals`,
    `is geen percentage van 0 tot en met ${MAX_DISCOUNT / 100}, met ten hoogste twee decimalen.`,
  ),
  fraction: about(
    'can be a percentage or a fraction; write it with a % sign',
    'kan een percentage of een breuk zijn. Schrijf het met een procentteken, zoals 40%.',
  ),
  date: about('is not a date', 'is geen datum. Schrijf die als 31-12-2024.'),
  dateOrder: about(
    'can have its day or its month first; write dates as 31-12-2024',
    'kan met de dag of met de maand beginnen. Schrijf datums als 31-12-2024.',
  ),
  future: about('lies in the future', 'ligt in de toekomst.'),
  status: about(
    `is not one of ${ORDER_STATUSES.join(', ')}`,
    `is geen status. Kies uit: ${ORDER_STATUSES.join(', ')}.`,
  ),
  quantity: about(
    `is not a whole number from 1 to ${MAX_QUANTITY}`,
    `is geen heel aantal van 1 tot en met ${MAX_QUANTITY}.`,
  ),
  mangled: about(
    'is a number that Excel has shortened; format the column as text',
    'is een nummer dat Excel heeft afgekort. Geef de kolom de opmaak Tekst.',
  ),
  withVat: about('holds amounts with VAT; give them without', 'bevat bedragen met BTW. Geef ze zonder BTW.'),
  product: about('is not the quantity times the unit price', 'is niet het aantal maal de stukprijs.'),
  noDealer: about(
    'is not a known dealer; import the dealers first',
    'is geen bekende dealer. Lees eerst de dealers in.',
  ),
  twoDealers: about(
    'fits more than one dealer; use the customer number',
    'past bij meer dan één dealer. Gebruik het klantnummer.',
  ),
  otherDealer: about('was already imported for another dealer', 'is al ingelezen voor een andere dealer.'),
  tooManyLines: about(`has more than ${MAX_LINES} lines`, `heeft meer dan ${MAX_LINES} regels.`),
  whoseTotal: about(
    "is on every line of this order, so it may be the order's total; if it is the line's, head the column Regeltotaal",
    'staat op elke regel van deze bestelling, en kan dus het ordertotaal zijn. Is het per regel? Noem de kolom dan Regeltotaal.',
  ),
  noAmount: { en: 'the unit price or the total is missing', nl: 'De stukprijs of het totaal ontbreekt.' },
  twice: (cell: Cell, row: number): Cause => about(`is also in row ${row}`, `staat ook in rij ${row}.`)(cell),
  differs: (cell: Cell, row: number): Cause =>
    about(
      `differs from row ${row}, which is about the same`,
      `wijkt af van rij ${row}, die over hetzelfde gaat.`,
    )(cell),
  tooMany: (most: number): Cause => ({
    en: `the file has more than ${most} rows; split it`,
    nl: `Het bestand heeft meer dan ${formatNumber(most)} regels. Splits het.`,
  }),
};

export const texts = {
  keptChanging: 'Er worden nu ook andere dealers of gebruikers gewijzigd. Er is niets ingelezen; probeer het opnieuw.',
  dealerHeadings: ['Dealer', 'Klantnummer', 'Adres', 'Korting', 'Gebruikers'],
  orderHeadings: ['Nummer', 'Dealer', 'Datum', 'Status', 'Klantnaam', 'Totaal excl. BTW'],
  untitled: 'Bestelling uit het oude dealerportaal',
  exampleNames: { dealers: 'voorbeeld-dealers', orders: 'voorbeeld-bestellingen' },
};

// biome-ignore format: a row a line
export const EXAMPLES: Record<'dealers' | 'orders', OutputCell[][]> = {
  dealers: [
    ['Klantnummer', 'Bedrijfsnaam', 'Straat', 'Huisnummer', 'Postcode', 'Plaats', 'Land', 'Telefoon', 'Korting', 'Voornaam', 'Achternaam', 'E-mail', 'Rol'],
    ['V100', 'Voorbeeld Zonwering', 'Voorbeeldstraat', '1', '1234 AB', 'Utrecht', 'NL', '030 000 00 00', '40%', 'Vera', 'Voorbeeld', 'vera@example.com', 'Dealer'],
    ['V100', 'Voorbeeld Zonwering', '', '', '', '', '', '', '', 'Victor', 'Voorbeeld', 'victor@example.com', 'Verkoopadviseur'],
  ],
  orders: [
    ['Ordernummer', 'Klantnummer', 'Datum', 'Status', 'Klantnaam', 'Product', 'Referentie', 'Aantal', 'Stukprijs excl. BTW', 'Factuurnummer'],
    ['5001', 'V100', { date: '2024-03-14' }, 'Gefactureerd', 'Familie Voorbeeld', 'Rolluik', 'Keuken', 2, { cents: 32_331 }, 'F-2024-17'],
    ['5001', 'V100', { date: '2024-03-14' }, 'Gefactureerd', 'Familie Voorbeeld', 'Handzender', '', 1, { cents: 4500 }, 'F-2024-17'],
  ],
};
