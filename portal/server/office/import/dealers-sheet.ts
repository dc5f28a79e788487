import type { Dealer } from '../../../../shared/api/accounts/dealers.ts';
import { isEmail, isPhone } from '../../../../shared/api/fields.ts';
import { readCountry, readPostcode } from '../../../../shared/text/address.ts';
import type { Cause } from '../../../../shared/text/cause.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { FIRST_ROLES } from '../../accounts/admin/manage-dealer.ts';
import type { CompanyChanges, StoredCompany } from '../../accounts/companies.ts';
import { toJson } from '../../core/db/values.ts';
import type { Cell, Sheet, SheetFault } from '../../core/sheets/sheet.ts';
import { readTable, type Table, type TableRow } from '../../core/sheets/table.ts';
import { discountReader, type GroupReader, groupReader, groupRows, limitRows, numberKey, plain } from './cells.ts';
import { discountColumns } from './discount-columns.ts';
import { CAUSES } from './texts.ts';

const MAX_ROWS = 5000;

export const CUSTOMER_NUMBER = [
  'klantnummer',
  'klantnr',
  'debiteurnummer',
  'debiteurnr',
  'dealernummer',
  'relatienummer',
];

const COLUMNS = {
  name: { names: ['bedrijfsnaam', 'bedrijf', 'dealer', 'dealernaam', 'naam', 'company'], required: true },
  // Required, since a dealer who silently got none would pay the list price.
  discount: { names: ['korting', 'kortingspercentage', 'standaardkorting', 'discount'], required: true, amounts: true },
  number: { names: CUSTOMER_NUMBER },
  street: { names: ['straat', 'straatnaam', 'adres', 'street'] },
  house: { names: ['huisnummer', 'huisnr'], codes: true },
  postcode: { names: ['postcode', 'zipcode'] },
  place: { names: ['plaats', 'woonplaats', 'vestigingsplaats', 'stad', 'city'] },
  country: { names: ['land', 'landcode', 'country'] },
  phone: { names: ['telefoon', 'telefoonnummer', 'tel', 'phone'] },
  email: { names: ['e-mail', 'e-mailadres', 'mail', 'mailadres'] },
  first: { names: ['voornaam', 'contactpersoon', 'first name'] },
  infix: { names: ['tussenvoegsel'] },
  last: { names: ['achternaam', 'last name'] },
  roles: { names: ['rol', 'rollen', 'role'] },
};

type Key = keyof typeof COLUMNS | `discount:${string}`;

export interface ImportedUser {
  first_name: string;
  last_name: string;
  email: string;
  phone_number: string;
  roles: string[];
}

export interface ImportedDealer {
  company: CompanyChanges & Pick<StoredCompany, 'name' | 'customer_number' | 'discount_basis_points' | AddressPart>;
  users: ImportedUser[];
}
type AddressPart = 'street_name' | 'house_number' | 'postcode' | 'place' | 'country';

/** What the installation holds already. */
export interface Present {
  companies: Pick<StoredCompany, 'name' | 'customer_number' | 'postcode'>[];
  emails: Set<string>;
  products: Dealer['products'];
}

function emailOf(cell: Cell): string | Cause {
  const email = plain(cell)
    .toLowerCase()
    .replace(/^mailto:|^[^<]*<|>$/g, '');
  return isEmail(email) ? email : CAUSES.email(cell);
}

function phoneOf(cell: Cell): string | Cause {
  // Excel takes a number's leading zero, and guards a plus with an apostrophe.
  const phone = plain(cell)
    .replace(/^'/, '')
    .replace(/^[1-9]\d{8}$/, '0$&');
  return isPhone(phone) && phone.length <= 40 ? phone : CAUSES.phone(cell);
}

function rolesOf(cell: Cell): string | Cause {
  const names = fold(plain(cell)).split(/ ?[,;/+&|] ?| en /);
  const roles = names.map((name) =>
    name.includes('dealer') ? 'Dealer' : /^(verkoop)?adviseur$/.test(name) && 'Verkoopadviseur',
  );
  return roles.every(Boolean) ? roles.join() : CAUSES.role(cell);
}

function addressOf(table: Table<Key>, group: GroupReader<Key>): Pick<StoredCompany, AddressPart> {
  const country = group.value('country', (cell) => readCountry(plain(cell)) ?? CAUSES.country(cell)) ?? 'NL';
  const postcode = group.value('postcode', (cell) => {
    const typed = country === 'DE' ? plain(cell).replace(/^\d{4}$/, '0$&') : plain(cell);
    return readPostcode(typed, country) ?? CAUSES.postcode(cell);
  });
  const street = group.text('street', 100);
  const [, street_name = street, house] = (!table.columns.house && /^(.+) (\d+(?:[ -]?\w{1,4})?)$/.exec(street)) || [];
  const house_number = house ?? group.text('house', 20);
  return { street_name, house_number, postcode: postcode ?? '', place: group.text('place', 100), country };
}

/** A further user's row may leave the dealer's number out, as long as its name says enough. */
function rowsByDealer(table: Table<Key>): ReturnType<typeof groupRows<TableRow<Key>>> {
  const nameOf = ({ cells }: TableRow<Key>): string => fold(plain(cells.name));
  const numberOf = ({ cells }: TableRow<Key>): string => numberKey(cells.number);
  const numbers = new Map(
    groupRows(table.rows.filter(numberOf), nameOf).map((same) => [nameOf(same[0]), [...new Set(same.map(numberOf))]]),
  );
  return groupRows(table.rows, (row) => {
    const [number, other] = numberOf(row) ? [numberOf(row)] : (numbers.get(nameOf(row)) ?? []);
    if (other) table.fault(row, 'name', CAUSES.twoDealers(row.cells.name));
    return number ? `number ${number}` : `name ${nameOf(row) || row.number}`;
  });
}

/** The new dealers of a list with a row per user, or a `SheetError` with every fault. */
export function readDealers(
  sheets: Sheet[],
  present: Present,
  sheet?: string,
): { dealers: ImportedDealer[]; known: number; unread: SheetFault[] } {
  const table: Table<Key> = readTable<Key>(sheets, { ...COLUMNS, ...discountColumns(present.products) }, sheet);
  limitRows(table, MAX_ROWS);
  const discountKeys = (Object.keys(table.headings) as Key[]).filter((key) => key.startsWith('discount'));
  const discountOf = new Map(
    discountKeys.map((key) => [key, discountReader(table.rows.map(({ cells }) => cells[key] ?? ''))]),
  );
  const rowOfEmail = new Map<string, number>();

  function userOf(row: TableRow<Key>, companyName: string): ImportedUser | [] {
    const own = groupReader(table, [row]);
    const email = own.value('email', emailOf);
    const roles = own.value('roles', rolesOf)?.split(',') ?? FIRST_ROLES;
    const phone_number = own.value('phone', phoneOf) ?? '';
    const [first, last] = [own.text('first', 100), `${own.text('infix', 19)} ${own.text('last', 80)}`.trim()];
    if (!email) return [];
    const earlier = rowOfEmail.get(email);
    if (earlier) table.fault(row, 'email', CAUSES.twice(email, earlier));
    else if (present.emails.has(email)) table.fault(row, 'email', CAUSES.emailTaken(email));
    rowOfEmail.set(email, earlier ?? row.number);
    const [first_name = '', ...rest] = table.columns.last ? [first, last] : first.split(' ');
    const last_name = rest.join(' ');
    const name = first_name
      ? { first_name, last_name }
      : { first_name: last_name || companyName.slice(0, 100), last_name: '' };
    return { ...name, email, phone_number, roles };
  }

  const groups = rowsByDealer(table);
  const numbers = new Set(present.companies.map(({ customer_number }) => numberKey(customer_number)));
  const namesakes = new Map(
    groupRows(present.companies, ({ name }) => fold(name)).map((same) => [fold(same[0].name), same]),
  );

  const dealers = groups.flatMap((rows): ImportedDealer | [] => {
    const group = groupReader(table, rows);
    group.require('name');
    const [name, customer_number] = [group.text('name', 200), group.text('number', 50)];
    const address = addressOf(table, group);
    const isSame = (other: Present['companies'][number]): boolean =>
      !(customer_number && other.customer_number) &&
      (!other.postcode || !address.postcode || other.postcode === address.postcode);
    if ((customer_number && numbers.has(numberKey(customer_number))) || namesakes.get(fold(name))?.some(isSame))
      return [];

    group.require('discount');
    const discounts = Object.fromEntries(
      [...discountOf].map(([key, read]) => [key.replace(/^discount:?/, ''), group.value(key, read)]),
    );
    const { '': discount_basis_points = 0, ...own } = discounts;
    const users = rows.flatMap((row) => userOf(row, name));
    const phone = phoneOf(rows[0].cells.phone);
    const contact = { email: users[0]?.email, phone_number: typeof phone === 'string' ? phone : '' };
    const product_discounts = toJson(own as Record<string, number>);
    return {
      company: { name, customer_number, ...address, ...contact, discount_basis_points, product_discounts },
      users,
    };
  });
  table.finish();
  return { dealers, known: groups.length - dealers.length, unread: table.unread };
}
